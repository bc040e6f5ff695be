"""The two steps of an action: dispatch it once, then ask for its outcome until the page has settled."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, cast

from ..errors import BridgeError, Dispatched
from ..generated.wire import FIRST_POLLS_MS
from ..model.checking import known_part, malformed
from ..model.generated import shapes
from ..model.generated.messages import Outcome, outcome_from_wire
from ..model.generated.options import LIMIT_MS
from .entering import entry_in, keeping_secrets, with_entry
from .host import needs_browser
from .session import Session, StartedAction
from .sightings import Sightings
from .transport import Operation, T, pause
from .windows import has_closed

Dispatch = Callable[[Session, str, Mapping[str, Any]], Operation[dict[str, Any]]]

LOST = ("navigated", "no_reply", "not_installed")
REFUSED_BEFORE_DISPATCH = ("bad_request", "stale_ref", "not_installed")
_POLL = 0.03
_PAUSE_AFTER_LOSS = 0.1
_MAX_LOSSES = 20
_NAVIGATION_GRACE = 5
_CLOSED = {
    "done": True,
    "effect": "navigated",
    "quiet": True,
    "closed": True,
    "text": "-- The window closed --",
    "reply": {"head": "navigated"},
}


@contextmanager
def dispatched(answer: Dispatched) -> Iterator[None]:
    """Set `dispatched` to this answer on any error from the block that doesn't have one yet."""
    try:
        yield
    except BridgeError as error:
        error.dispatched = error.dispatched or answer
        raise


@contextmanager
def resumable(session: Session, started: StartedAction) -> Iterator[None]:
    """Keep an action that a dialog interrupts, so that `handle_dialog` can give its outcome."""
    try:
        yield
    except BridgeError as error:
        if error.code == "dialog_open" and error.dispatched != "no":
            session.interrupted = lambda: finish(session, started)
        raise


def prepare(session: Session) -> Operation[None]:
    """Refuse to act behind a dialog, and forget what the last action left."""
    with dispatched("no"):
        try:
            yield from session.ask(lambda host: host.check_no_dialog(session.timeout))
        except BridgeError as error:
            if error.code != "navigated":
                raise
    session.interrupted = None
    (yield from _sightings(session)).clear()


def in_turn(session: Session, operation: Operation[dict[str, Any]]) -> Operation[dict[str, Any]]:
    """Run an action once each earlier one has its outcome or its error. The page settles one action at a time."""
    session.turns.append(operation)
    try:
        with dispatched("no"):
            while session.turns[0] is not operation:
                yield from session.ask(pause(_POLL))
        result = yield from operation
        session.has_opened = "opened" in result
        return result
    except BridgeError as error:
        # A pop-up that closes has done its job, so that is an outcome and no failure.
        was_cut_off = error.code in ("gone", "no_reply") and error.dispatched != "no"
        if was_cut_off and (yield from has_closed(session, after_failure=True)):
            return dict(_CLOSED)
        raise
    finally:
        session.turns.remove(operation)


def act(session: Session, method: str, params: Mapping[str, Any], send: Dispatch | None = None) -> Operation[Outcome]:
    given = {key: value for key, value in params.items() if value is not None}
    if session.drives_browser:
        given["canTap"] = True
    elif given.get("native"):
        with dispatched("no"):
            raise needs_browser("a native click")
    return outcome_from(
        (yield from keeping_secrets(given, in_turn(session, (send or dispatch)(session, method, given))))
    )


def dispatch(
    session: Session, method: str, params: Mapping[str, Any], *, hold: bool = False
) -> Operation[dict[str, Any]]:
    """Send an action at most once, and give the result that ends it. With `hold`, that may only say `ready`."""
    yield from prepare(session)
    session.secrets.entering = entry = entry_in(params)
    adds = method == "type" or params.get("arguments", {}).get("append") is True
    if entry:
        with dispatched("no"):
            params = yield from with_entry(session, params, entry)
    try:
        result = yield from session.call(method, {**session.secrets.params, **session.settling, **params}, acts=True)
        if method == "tool" and "reply" in result:
            return result
        first_step = known_part(result, shapes.STARTED, "result")
    except BridgeError as error:
        refused = error.code in REFUSED_BEFORE_DISPATCH or params.get("native")
        error.dispatched = error.dispatched or ("no" if refused else "unknown")
        if entry and error.dispatched != "no":
            session.secrets.remember(entry, None, adds=adds)
        return (yield from _without_reply(session, error))
    if entry:
        entry.is_secret = bool(entry.origins) or first_step.get("secret", True)
        if entry.is_secret:
            session.secrets.remember(entry, session.document_id, adds=adds)
        else:
            session.secrets.plain.append(entry.text)
    started = StartedAction(first_step["id"], session.document_id, owes_tap=bool(params.get("native")))
    try:
        return (yield from finish(session, started, hold=hold))
    except BridgeError as error:
        # A dialog may stand between two of the action's events.
        if error.code == "dialog_open" and error.dispatched == "yes":
            error.dispatched = "unknown"
        raise


def finish(session: Session, started: StartedAction, *, hold: bool = False) -> Operation[dict[str, Any]]:
    """Wait for the outcome of an action that was dispatched."""
    with dispatched("yes"), resumable(session, started):
        try:
            result = yield from settle(session, started, session.settling, hold=hold)
        except BridgeError as error:
            if started.owes_tap:
                error.dispatched = "no"
            raise
    session.secrets.entering = None
    return result


def arrive(session: Session) -> Operation[dict[str, Any]]:
    """Wait for the new page to settle, after an action that is known to have navigated."""
    with dispatched("yes"):
        started = yield from watch(session, {**session.settling, "arrived": True})
    return (yield from finish(session, started))


def outcome_from(result: dict[str, Any]) -> Outcome:
    with dispatched("yes"):
        return outcome_from_wire(known_part(result, shapes.OUTCOME, "result"), result.get("documentId"))


def watch(session: Session, params: Mapping[str, Any], method: str = "watch") -> Operation[StartedAction]:
    """Start an action that sends no events, and so is safe to repeat."""
    result = yield from with_retries(session, method, {**session.secrets.params, **params})
    return StartedAction(known_part(result, shapes.STARTED, "result")["id"], session.document_id)


def settle(
    session: Session, started: StartedAction, settling: Mapping[str, Any], *, hold: bool = False
) -> Operation[dict[str, Any]]:
    known = {"id": started.id, "startedIn": started.document_id, "maxTokens": session.max_tokens, "hold": hold or None}
    params = {key: value for key, value in known.items() if value is not None}
    allowed = settling.get("limitMs", LIMIT_MS) / 1000 + _NAVIGATION_GRACE + session.timeout
    deadline = time.monotonic() + allowed
    sightings = yield from _sightings(session)
    pauses = _pauses()
    while time.monotonic() < deadline:
        yield pause(next(pauses))
        result = yield from with_retries(session, "settle", params | ({} if session.frame else sightings.as_params()))
        step = known_part(result, shapes.OUTCOME.part("done", "quiet", "tapNow", "point", "visualViewport"), "result")
        if started.owes_tap and session.document_id != started.document_id:
            raise BridgeError("stale_ref", "the page navigated before the tap. Take a new snapshot.")
        if step["done"]:
            sightings.expect_echoes(result)
            return result
        if hold and result.get("ready") is True:
            return result
        if started.owes_tap and step.get("tapNow"):
            yield from _tap(session, started, step)
            pauses, deadline = _pauses(), time.monotonic() + allowed
    raise BridgeError("timeout", f"the page did not settle in {allowed:g} s. Take a snapshot to see where it stands.")


def with_retries(session: Session, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    """Call a method that is safe to repeat, and try again if a navigation loses the reply."""
    return repeated(lambda: session.call(method, params))


def repeated(call: Callable[[], Operation[T]]) -> Operation[T]:
    for _ in range(_MAX_LOSSES):
        try:
            return (yield from call())
        except BridgeError as error:
            if error.code not in LOST:
                raise
        yield pause(_PAUSE_AFTER_LOSS)
    return (yield from call())


def _without_reply(session: Session, error: BridgeError) -> Operation[dict[str, Any]]:
    """If an action's reply was lost because the page navigated, give that outcome. Otherwise raise the error."""
    before = session.document_id
    lost = error.dispatched == "unknown" and error.code in LOST
    if lost and (error.code == "navigated" or (yield from _has_left(session, before))):
        return (yield from arrive(session))
    with resumable(session, StartedAction(None, before)):
        raise error


def _has_left(session: Session, document_id: str | None) -> Operation[bool]:
    for _ in range(3):
        yield pause(_PAUSE_AFTER_LOSS)
        try:
            yield from session.install()
        except BridgeError as error:
            if error.code not in LOST:
                break
        if document_id is not None and session.document_id != document_id:
            return True
    return False


def _pauses() -> Iterator[float]:
    return itertools.chain((ms / 1000 for ms in FIRST_POLLS_MS), itertools.repeat(_POLL))


def _sightings(session: Session) -> Operation[Sightings]:
    return cast(Sightings, (yield from session.ask(lambda host: host.sightings)))


def _tap(session: Session, started: StartedAction, step: Mapping[str, Any]) -> Operation[None]:
    if "point" not in step:
        raise malformed("it has no point to tap")
    corner = step.get("visualViewport", {"x": 0, "y": 0})
    x, y = (step["point"][axis] - corner[axis] for axis in "xy")
    started.owes_tap = False
    with dispatched("unknown"):
        yield from session.ask(lambda host: host.tap(x, y, session.timeout))
