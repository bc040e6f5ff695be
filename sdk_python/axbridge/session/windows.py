"""Reach a window that the page has opened."""

from __future__ import annotations

import time
from typing import cast

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError
from .host import Host
from .session import Session
from .transport import Operation, pause

_POLL = 0.05
_TRIES = 6


def new_window(session: Session, timeout: object) -> Operation[tuple[Host, Session]]:
    seconds = checked_timeout(timeout, zero=True)
    deadline = time.monotonic() + seconds
    while not (opened := (yield from session.ask(lambda host: host.take_new_window(session.timeout)))):
        if time.monotonic() >= deadline:
            raise BridgeError("timeout", f"the page has opened no new window after {seconds:g} s")
        yield pause(_POLL)
    return cast(Host, opened), session.for_new_window()


def has_closed(session: Session, *, after_failure: bool = False) -> Operation[bool]:
    """Whether this is a new window that has closed while its browser lives on. A call can fail before that is known."""
    if not session.is_new_window:
        return False
    for tries_left in reversed(range(_TRIES if after_failure else 1)):
        if (yield from session.ask(lambda host: host.has_closed(session.timeout))):
            return True
        if tries_left:
            yield pause(_POLL)
    return False
