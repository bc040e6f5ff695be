"""What an adapter does, and the errors that adapters have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..errors import BridgeError
from ..render.line import quote
from .sightings import Sightings


@dataclass(frozen=True)
class HostFrame:
    """A frame of another origin, as the platform gives it."""

    origin: str
    evaluate: Callable[[str, float], object]
    """Raises `gone` once the frame has left the page or that origin."""
    handle: Any
    """Whatever the adapter needs to reach the frame again."""


class Host(ABC):
    """The interface of an adapter. It never retries, and raises only BridgeError. An async host gives awaitables."""

    drives_browser = False
    """Whether it has real input, and navigates without the page's help."""

    @cached_property
    def sightings(self) -> Sightings:
        """An adapter notes here what its platform tells it."""
        return Sightings()

    @abstractmethod
    def evaluate(self, script: str, timeout: float) -> object: ...

    @abstractmethod
    def sleep(self, seconds: float) -> object: ...

    def open(self) -> None:
        """Begin to listen for dialogs, windows and downloads."""
        return

    def close(self) -> None:
        return

    def release(self) -> object:
        """Called when an operation ends, to put the driver back as it was found. It never raises."""
        return None

    def check_no_dialog(self, timeout: float) -> object:
        """Raise `dialog_open` now, or an action could wait behind the dialog and run later."""
        return None

    def find_frame(self, parent: HostFrame | None, route: Sequence[str], timeout: float) -> object:
        """The HostFrame that a slot's route leads to from the parent or the top, if this host can enter it."""
        return None

    def tap(self, x: float, y: float, timeout: float) -> object:
        raise needs_browser("a native click")

    def navigate(self, url: str, timeout: float) -> object:
        raise needs_browser("navigation by the host")

    def back(self, timeout: float) -> object:
        raise needs_browser("navigation by the host")

    def screenshot(self, timeout: float) -> object:
        raise needs_browser("a screenshot")

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> object:
        raise needs_browser("handling a dialog")

    def run_at_document_start(self, script: str, timeout: float) -> object:
        """Run the script in each later document, before the page's own scripts."""
        raise no_early_script("a callable")

    def clear_site_data(self, timeout: float) -> object:
        """Clear the cookies and storage that a page's script can't reach, as far as this host is able."""
        return None

    def take_new_window(self, timeout: float) -> object:
        """A host for the latest window that the page has opened, or None. Each window is given once."""
        raise needs_browser("a new window")

    def has_closed(self, timeout: float) -> object:
        """Whether the window has closed, and its browser lives on."""
        return False

    def close_window(self, timeout: float) -> object:
        raise needs_browser("closing a window")


def no_early_script(target: str) -> BridgeError:
    advice = "Have the app run create_early_script() at document start, and attach without `early`"
    return BridgeError("unsupported", f"{target} can't run the early script. {advice}")


def needs_browser(what: str) -> BridgeError:
    return BridgeError("unsupported", f"{what} needs a Playwright page or a Selenium or Appium driver")


def timed_out(timeout: float) -> BridgeError:
    return BridgeError("timeout", f"the page did not answer in {timeout:g} s; it may be busy or showing a dialog")


def dialog_open(text: str) -> BridgeError:
    shown = quote(text[:300].encode(errors="replace").decode() + "…" * (len(text) > 300))
    return BridgeError("dialog_open", f"the page shows a dialog: {shown}. Answer it with handle_dialog")


def frame_gone() -> BridgeError:
    return BridgeError("gone", "the frame has left the page, or its origin")


def no_dialog() -> BridgeError:
    return BridgeError("not_found", "no alert, confirm or prompt is open")
