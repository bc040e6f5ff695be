"""Wait for an app that draws its content after the page has loaded."""

from __future__ import annotations

import time

from ..errors import BridgeError
from ..scripts.create import serializer_script
from ..session.actor import LOST
from ..session.browsing import evaluate
from ..session.session import Session
from ..session.transport import Operation, pause
from ..session.waiting import wait_until_quiet
from ..static.document import Document
from .judge import judge
from .visit import Visit

_POLL, _SETTLING = 0.2, 2.0
# With so much text, a page is no empty shell, and need not be judged.
_HAS_TEXT = "String(!!document.body && document.body.innerText.length > 2000)"
_HAS_SCRIPTS = "String(document.scripts.length > 0)"


def wait_for_content(session: Session, seconds: float) -> Operation[bool]:
    """False if the page is still empty, or still a shell with a spinner, after that time."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            is_drawn = (yield from evaluate(session, _HAS_TEXT)) == "true" or (yield from _is_drawn(session))
            if (yield from evaluate(session, _HAS_SCRIPTS)) != "true":
                return is_drawn
            if is_drawn:
                yield from wait_until_quiet(session, None, min(seconds, _SETTLING))
                return True
        except BridgeError as error:
            if error.code not in LOST:  # The page never rests, or is one that the read itself will report on.
                return True
        if time.monotonic() >= deadline:
            return False
        yield pause(_POLL)


def _is_drawn(session: Session) -> Operation[bool]:
    html = (yield from session.evaluate(serializer_script(session.secrets.params))).get("text")
    return not isinstance(html, str) or judge(Document(html), Visit(rendered=True)).kind != "empty"
