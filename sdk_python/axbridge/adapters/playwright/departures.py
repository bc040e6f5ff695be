"""Follow a page's events, to tell where an action led when the page itself can't know."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...session.sightings import Sightings

# As Chromium, Firefox and WebKit say that a navigation ended without a new page.
_GIVEN_UP = re.compile("abort|cancel|interrupt", re.IGNORECASE)
_NO_CONTENT = (204, 205)
# The browser gives up the navigation before it announces the download.
_DOWNLOAD_GRACE = 2


class Departures:
    def __init__(self, frame: Any, sightings: Sightings) -> None:
        self._frame = frame
        self._sightings = sightings
        self._navigation: Any = None
        self._has_content = False
        self._windows: list[Any] = []
        self.listeners: dict[str, Callable[[Any], None]] = {
            "popup": self._on_popup,
            "download": self._on_download,
            "request": self._on_request,
            "response": self._on_response,
            "requestfailed": self._on_failure,
        }

    def take_window(self) -> Any:
        """The latest new window that is still open and has not been taken, or None."""
        self._windows = [page for page in self._windows if not page.is_closed()]
        return self._windows.pop() if self._windows else None

    def _on_popup(self, page: Any) -> None:
        self._sightings.see("opened", page.url or "about:blank")
        self._windows.append(page)

    def _on_download(self, download: Any) -> None:
        self._sightings.see("download", download.suggested_filename)
        if self._navigation and self._navigation.url == download.url:
            self._sightings.stay()

    def _on_request(self, request: Any) -> None:
        with suppress(Exception):  # A request of a new window has no frame yet.
            if request.is_navigation_request() and request.frame is self._frame:
                self._navigation, self._has_content = request, False
                self._sightings.leave()

    def _on_response(self, response: Any) -> None:
        if response.request is self._navigation:
            self._has_content = response.status not in _NO_CONTENT

    def _on_failure(self, request: Any) -> None:
        if request is self._navigation and _GIVEN_UP.search(request.failure or ""):
            self._sightings.stay(after=_DOWNLOAD_GRACE if self._has_content else 0)
