"""The two steps of an action: dispatch it once, then ask for its outcome until the page has settled."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..errors import BridgeError, Dispatched
from ..model import shapes
from ..model.options import LIMIT_MS
from ..model.outcome import Outcome, outcome_from
from ..scripts.create import create_runtime_script
from .host import Operation, needs_browser, pause
from .session import Begun, Session

LOST = ("navigated", "no_reply", "not_installed")
_REFUSED_AT_THE_DOOR = ("bad_request", "stale_ref", "not_installed")
_POLL = 0.03
_PAUSE_AFTER_LOSS = 0.1
_MAX_LOSSES = 20
_NAVIGATION_GRACE = 5


@contextmanager
def dispatched(answer: Dispatched) -> Iterator[None]:
    """Give this answer to each error that has none."""
    try:
        yield
    except BridgeError as error:
        error.dispatched = error.dispatched or answer
        raise


@contextmanager
def resumable(session: Session, begun: Begun) -> Iterator[None]:
    """Keep an action that a dialog interrupts, so that `handle_dialog` can give its outcome."""
    try:
        yield
    except BridgeError as error:
        if error.code == "dialog_open" and error.dispatched != "no":
            session.interrupted = begun
        raise


def prepare(session: Session) -> Operation[None]:
    with dispatched("no"):
        try:
            yield from session.ask(lambda host: host.check_no_dialog(session.timeout))
        except BridgeError as error:
            if error.code != "navigated":
                raise
    session.interrupted = None


def act(session: Session, method: str, params: Mapping[str, Any]) -> Operation[Outcome]:
    if params.get("native") and not session.drives_browser:
        with dispatched("no"):
            raise needs_browser("a native click")
    yield from prepare(session)
    try:
        result = yield from session.call(method, {**session.secrets, **session.settling, **params}, acts=True)
        started = shapes.known_part(result, shapes.STARTED, "result")
    except BridgeError as error:
        refused = error.code in _REFUSED_AT_THE_DOOR or params.get("native")
        error.dispatched = error.dispatched or ("no" if refused else "unknown")
        return (yield from _without_reply(session, error))
    begun = Begun(started["id"], session.document_id)
    if params.get("native"):
        with resumable(session, begun):
            yield from _tap(session, started)
    return (yield from finish(session, begun))


def finish(session: Session, begun: Begun) -> Operation[Outcome]:
    """The outcome of an action that was dispatched."""
    with dispatched("yes"), resumable(session, begun):
        result = yield from settle(session, begun, session.settling)
        if result.get("documentId") != begun.document_id and result.get("effect") != "navigated":
            result = _as_navigated(result)
        outcome = outcome_from(result)
    session.refs.remember_changes(result.get("documentId"), outcome.changes)
    session.refs.remember(result.get("documentId"), [outcome.node] if outcome.node else [])
    return outcome


def arrive(session: Session) -> Operation[Outcome]:
    """The outcome of an action that is known to have navigated."""
    with dispatched("yes"):
        begun = yield from watch(session, session.settling)
    return (yield from finish(session, Begun(begun.id, None)))


def watch(session: Session, settling: Mapping[str, Any]) -> Operation[Begun]:
    result = yield from _patiently(session, "watch", {**session.secrets, **settling})
    return Begun(shapes.known_part(result, shapes.STARTED, "result")["id"], session.document_id)


def settle(session: Session, begun: Begun, settling: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    allowed = settling.get("limitMs", LIMIT_MS) / 1000 + _NAVIGATION_GRACE + session.timeout
    deadline = time.monotonic() + allowed
    while time.monotonic() < deadline:
        yield pause(_POLL)
        result = yield from _patiently(session, "settle", {} if begun.id is None else {"id": begun.id})
        if shapes.known_part(result, shapes.OUTCOME, "result")["done"]:
            return result
    raise BridgeError("timeout", f"the page did not settle in {allowed:g} s. Take a snapshot to see where it stands.")


def _patiently(session: Session, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    """Call a method that is safe to repeat, through the replies that a navigation loses."""
    for _ in range(_MAX_LOSSES):
        try:
            return (yield from session.call(method, params))
        except BridgeError as error:
            if error.code not in LOST:
                raise
        yield pause(_PAUSE_AFTER_LOSS)
    return (yield from session.call(method, params))


def _without_reply(session: Session, error: BridgeError) -> Operation[Outcome]:
    """An action whose reply was lost with its document has navigated. Any other failure stands."""
    before = session.document_id
    lost = error.dispatched == "unknown" and error.code in LOST
    if lost and (error.code == "navigated" or (yield from _has_left(session, before))):
        return (yield from arrive(session))
    with resumable(session, Begun(None, before)):
        raise error


def _has_left(session: Session, document_id: str | None) -> Operation[bool]:
    for _ in range(3):
        yield pause(_PAUSE_AFTER_LOSS)
        try:
            yield from session.evaluate(create_runtime_script())
        except BridgeError as error:
            if error.code not in LOST:
                break
        if document_id is not None and session.document_id != document_id:
            return True
    return False


def _tap(session: Session, started: Mapping[str, Any]) -> Operation[None]:
    if "point" not in started:
        with dispatched("no"):
            raise shapes.malformed("it has no point to tap")
    corner = started.get("visualViewport", {"x": 0, "y": 0})
    x, y = (started["point"][axis] - corner[axis] for axis in "xy")
    with dispatched("unknown"):
        yield from session.ask(lambda host: host.tap(x, y, session.timeout))


def _as_navigated(result: Mapping[str, Any]) -> dict[str, Any]:
    kept = ("done", "url", "quiet", "documentId", "nextRef")
    return {**{key: result[key] for key in kept if key in result}, "effect": "navigated"}
