"""Take a page that outlives a test back to how a new user finds it."""

from __future__ import annotations

import json
import time
from contextlib import suppress

from ..basics.origins import origin_of
from ..errors import BridgeError
from ..scripts.templating import render
from .actor import LOST
from .browsing import evaluate, navigate
from .session import Session
from .transport import Operation, pause

BLANK = "about:blank"
_POLL = 0.03
_IS_CLEARED = "String(window.__AXBRIDGE_CLEARED__)"


def reset(session: Session, home: str) -> Operation[None]:
    """Clear cookies and storage, and load `home` anew."""
    with suppress(BridgeError):
        yield from session.ask(lambda host: host.handle_dialog(False, None, session.timeout))
    was_away = origin_of((yield from evaluate(session, "location.href"))) != origin_of(home)
    yield from _clear(session)
    if home == BLANK or was_away:
        yield from navigate(session, home)
        if home == BLANK:
            yield from _clear_by_driver(session)  # The app can no longer store anything.
            return
        yield from _clear(session)
    # Going to an address that differs only in its fragment would load nothing.
    yield from evaluate(
        session, f"(history.replaceState(null, '', {json.dumps(home)}), setTimeout(() => location.reload()), '')"
    )
    yield from _until(session, f"{_IS_CLEARED} + document.readyState", "undefinedcomplete", "load again")


def _clear(session: Session) -> Operation[None]:
    yield from evaluate(session, render("reset.js"))
    yield from _until(session, f"String({_IS_CLEARED} != 'false')", "true", "clear its storage")
    yield from _clear_by_driver(session)


def _clear_by_driver(session: Session) -> Operation[None]:
    yield from session.ask(lambda host: host.clear_site_data(session.timeout))


def _until(session: Session, expression: str, wanted: str, deed: str) -> Operation[None]:
    deadline = time.monotonic() + session.timeout
    while time.monotonic() < deadline:
        try:
            if (yield from evaluate(session, expression)) == wanted:
                return
        except BridgeError as error:
            if error.code not in LOST:
                raise
        yield pause(_POLL)
    raise BridgeError("timeout", f"the page did not {deed} in {session.timeout:g} s")
