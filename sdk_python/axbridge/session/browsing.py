"""What the browser does, not the page: navigation and JavaScript dialogs."""

from __future__ import annotations

import re
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated.wire import APP_URL, NAVIGABLE_URL
from ..model.generated.messages import Outcome
from .actor import act, arrive, dispatched, finish, in_turn, outcome_from, prepare, resumable, watch
from .arguments import boolean
from .session import Session
from .transport import Operation

_NAVIGABLE, _OF_AN_APP = (re.compile(pattern, re.IGNORECASE | re.ASCII) for pattern in (NAVIGABLE_URL, APP_URL))
_NETWORK_ERROR = re.compile("net::ERR_(?!ABORTED)")


def navigate(session: Session, url: object) -> Operation[Outcome]:
    if not isinstance(url, str) or not (_NAVIGABLE.fullmatch(url) or (yield from _has_own_scheme(session, url))):
        message = (
            f"give a whole http, https or file URL, one of the app's own scheme, or about:blank, not {excerpt(url)}"
        )
        raise BridgeError("bad_request", message, "no")
    try:
        if not session.drives_browser:
            return (yield from act(session, "navigate", {"url": url}))
        return outcome_from((yield from in_turn(session, _load(session, url))))
    except BridgeError as error:
        if error.code == "load_failed":
            raise not_loaded(by_navigate=True) from None
        raise


def _has_own_scheme(session: Session, url: str) -> Operation[bool]:
    with dispatched("no"):
        return bool(_OF_AN_APP.fullmatch(url)) and url.lower().startswith(
            (yield from evaluate(session, "location.protocol")) + "//"
        )


def not_loaded(*, by_navigate: bool) -> BridgeError:
    """The error for a failed load. Release 0.1.0 gave `no_reply` for `navigate`, and programs rely on that."""
    return BridgeError(
        "no_reply" if by_navigate else "load_failed", "the page did not load. Go back, or navigate.", "yes"
    )


def _load(session: Session, url: str) -> Operation[dict[str, Any]]:
    # Nothing is asked of the old page, so that one that is stuck or breaks the runtime can be left.
    with dispatched("unknown"):
        try:
            yield from session.ask(lambda host: host.navigate(url, session.timeout))
        except BridgeError as error:
            if error.code == "no_reply":
                raise BridgeError("no_reply", f"the page did not load: {error.message}", error.dispatched) from error
            raise
    return (yield from arrive(session))


def back(session: Session) -> Operation[Outcome]:
    if not session.drives_browser:
        return (yield from act(session, "back", {}))
    return outcome_from((yield from in_turn(session, _go_back(session))))


def _go_back(session: Session) -> Operation[dict[str, Any]]:
    yield from prepare(session)
    with dispatched("no"):
        started = yield from watch(session, session.settling)
    with dispatched("unknown"), resumable(session, started):
        try:
            yield from session.ask(lambda host: host.back(session.timeout))
        except BridgeError as error:
            if error.code == "no_reply" and _NETWORK_ERROR.search(error.message):
                raise not_loaded(by_navigate=False) from error
            raise
    return (yield from finish(session, started))


def evaluate(session: Session, expression: str) -> Operation[str]:
    """Evaluate an expression directly, because a page can replace the runtime and forge its answers."""
    return str((yield from session.ask(lambda host: host.evaluate(expression, session.timeout))))


def handle_dialog(session: Session, accept: object, text: object) -> Operation[Outcome | None]:
    accepts = boolean("accept", accept, None)
    if text is not None and not (isinstance(text, str) and accepts):
        raise BridgeError("bad_request", "text must be a string, and goes with accept=True")
    yield from session.ask(lambda host: host.handle_dialog(accepts, text, session.timeout))
    resume, session.interrupted = session.interrupted, None
    return outcome_from((yield from in_turn(session, resume()))) if resume else None
