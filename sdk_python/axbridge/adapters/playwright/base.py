"""What the adapters for Playwright share: the page's dialog, and the meaning of Playwright's errors."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from weakref import WeakSet

from ...basics.origins import origin_of
from ...errors import BridgeError, first_line
from ...session.host import Host, HostFrame, frame_gone, no_dialog
from .departures import Departures

_CAUSES = {
    "context was destroyed": "navigated",
    "Cannot find context": "navigated",
    "has been closed": "gone",
    "loop is closed": "gone",
    "Connection closed": "gone",
    "crashed": "gone",
    "detached": "gone",
    "already handled": "not_found",
    "No dialog is showing": "not_found",
}
# The caller may have a dialog handler too. A dialog counts as open once it has held the page up for this long.
DIALOG_GRACE = 0.4
# If the caller's handler lets the page go, the request follows within this long.
_LEAVING_GRACE = 1
_with_early_script: WeakSet[Any] = WeakSet()


class PageHost(Host):
    def __init__(self, target: Any, before_sleep: Callable[[], None] = lambda: None) -> None:
        """`target` is a page or a frame. `before_sleep` can end an operation's wait by raising a BridgeError."""
        self._target = target
        # A frame's coordinates and history are not its page's.
        self.drives_browser = hasattr(target, "main_frame")
        self._page = target if self.drives_browser else target.page
        self._before_sleep = before_sleep
        self._dialog: Any = None
        self._devtools: Any = None
        self._joined: WeakSet[Any] = WeakSet()
        frame = target.main_frame if self.drives_browser else target
        self._departures = Departures(frame, self.sightings)
        self._listeners = {"dialog": self._on_dialog, **self._departures.listeners}

    @abstractmethod
    def ask_devtools(self, method: str, params: Mapping[str, object], timeout: float) -> Any:
        """Send a command of Chromium's DevTools protocol."""

    def open(self) -> None:
        # With no listener, Playwright dismisses every dialog.
        with suppress(RuntimeError):  # Its loop has closed, which the first call reports.
            for event, listener in self._listeners.items():
                self._page.on(event, listener)

    def close(self) -> None:
        with suppress(KeyError, RuntimeError):
            for event, listener in self._listeners.items():
                self._page.remove_listener(event, listener)

    def check_no_dialog(self, timeout: float) -> object:
        return self.evaluate("0", timeout)

    def _host_frame(self, frame: Any, evaluate: Callable[[Any, str, str, float], object]) -> HostFrame | None:
        origin = frame and origin_of(frame.url)
        if not origin:
            return None
        self._joined.add(frame)
        return HostFrame(origin, partial(evaluate, frame, origin), frame)

    def _frames_in_use(self) -> list[Any]:
        """A dialog holds up only its own frame's process, so it has closed only if all of these answer."""
        return [self._target, *(frame for frame in self._joined if not frame.is_detached())]

    def take_new_window(self, timeout: float) -> object:
        page = self._departures.take_window()
        return page and self._host_of(page)

    def has_closed(self, timeout: float) -> object:
        # When the browser ends, all its pages close. That doesn't count as this window closing.
        return self._page.is_closed() and any(not page.is_closed() for page in self._page.context.pages)

    def _host_of(self, page: Any) -> PageHost:
        return type(self)(page, self._before_sleep)

    def _is_first_to_add_early_script(self) -> bool:
        """Playwright can't take a script back, so a page gets it only once."""
        is_first = self._page not in _with_early_script
        _with_early_script.add(self._page)
        return is_first

    def _on_dialog(self, dialog: Any) -> None:
        self._dialog = dialog
        if dialog.type == "beforeunload":
            self.sightings.stay(after=_LEAVING_GRACE)

    def _take_dialog(self, accept: bool) -> Any:
        """The open dialog, which is about to be answered."""
        dialog, self._dialog = self._dialog, None
        if dialog is None:
            raise no_dialog()
        if dialog.type == "beforeunload":
            if accept:
                self.sightings.leave()
            else:
                self.sightings.stay()
        return dialog


def check_origin(frame: Any, origin: str) -> None:
    """Check the frame's origin by the address that the browser reports, which the frame can't forge."""
    if frame.is_detached() or origin_of(frame.url) != origin:
        raise frame_gone()


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except BridgeError:
        raise
    except Exception as error:
        message = first_line(error)
        code = next((code for words, code in _CAUSES.items() if words in message), "no_reply")
        raise BridgeError(code, message) from error
