"""A model's windows. A new one becomes the current page, and its opener is again when it closes."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import dataclass

from ..errors import BridgeError
from ..session.session import Session
from ..session.transport import Operation
from ..session.windows import has_closed
from ..views.view import View, perform

# A window that takes longer to appear becomes the current page at a later call.
_LONGEST_WAIT = 15
_SPELL = 0.25


@dataclass
class Window:
    number: int
    view: View
    opener: Window | None = None


class Windows:
    def __init__(self, first: View) -> None:
        self.current = Window(1, first)
        self.open = [self.current]
        self._count = 1

    def follow_new(self) -> None:
        """Go to a window that the current one has opened, if there is one."""
        with suppress(BridgeError):
            self._enter(self.current.view.new_window(0))

    def await_new(self) -> None:
        """The page has said that it opened a window. The browser shows none for a download, or for status 204."""
        view, deadline = self.current.view, time.monotonic() + _LONGEST_WAIT
        while time.monotonic() < deadline and not perform(view, _is_downloading, None):
            try:
                self._enter(view.new_window(_SPELL))
                return
            except BridgeError as error:
                if error.code == "origin_denied":
                    raise
                if error.code != "timeout":
                    return  # The app keeps the window. The next call reports any other trouble.

    def _enter(self, view: View) -> None:
        self._count += 1
        self.current = Window(self._count, view, self.current)
        self.open.append(self.current)

    def drop_closed(self, *, after_failure: bool = False) -> bool:
        """Tells whether the current window was among them."""
        before = self.current
        self.open = [window for window in self.open if not _has_closed(window, after_failure and window is before)]
        while self.current.opener and all(window is not self.current for window in self.open):
            self.current = self.current.opener
        return self.current is not before

    def close_current(self) -> None:
        perform(self.current.view, _close_window, None)
        self.open = [window for window in self.open if window is not self.current]
        self.drop_closed()

    def switch(self, number: int) -> None:
        found = next((window for window in self.open if window.number == number), None)
        if found is None:
            numbers = ", ".join(str(window.number) for window in self.open)
            raise BridgeError("not_found", f"there is no window {number}. Open: {numbers}")
        self.current = found


def _has_closed(window: Window, after_failure: bool) -> bool:
    with suppress(BridgeError):
        return perform(window.view, lambda session, _: has_closed(session, after_failure=after_failure), None)
    return False


def _is_downloading(session: Session, _: None) -> Operation[object]:
    return (yield from session.ask(lambda host: "download" in host.sightings.as_params()))


def _close_window(session: Session, _: None) -> Operation[None]:
    yield from session.ask(lambda host: host.close_window(session.timeout))
