"""Adapters for an Appium session of an Android or iOS app."""

from __future__ import annotations

import asyncio
import json
import re
import threading
from collections.abc import Callable
from typing import Any

from ..errors import BridgeError
from .contexts import Contexts
from .driver_errors import within
from .webdriver import AsyncWebDriverHost, WebDriverHost
from .webviews import Wanted

_NO_CONTEXTS = re.compile(r"unknown (command|method)|not (yet )?(been )?implemented", re.IGNORECASE)
_VIEWPORT = (
    "var v = visualViewport;"
    "return JSON.stringify([[v.offsetLeft, v.offsetTop, v.width, v.height], performance.timeOrigin])"
)
_WAIT_AFTER_TIMEOUT = 1.0


def app_platform(driver: Any, timeout: float) -> str | None:
    """`android` or `ios` if the session has WebView contexts to choose from. A browser's has none."""
    if not hasattr(type(driver), "current_context"):
        return None
    platform = str(driver.capabilities.get("platformName")).lower()
    if platform not in ("android", "ios"):
        return None
    try:
        return None if within(lambda: driver.current_context, timeout) == "CHROMIUM" else platform
    except BridgeError as error:
        if _NO_CONTEXTS.search(error.message):
            return None
        raise


class AppiumHost(WebDriverHost):
    """Enters the page at an operation's first command and leaves after its last, so that polls pay for no switch."""

    def __init__(self, driver: Any, platform: str, wanted: Wanted, timeout: float) -> None:
        super().__init__(driver)
        self._platform = platform
        self._contexts = Contexts(driver, platform, wanted, timeout)
        self._timeout = timeout
        self._stuck = False
        self._lock = threading.Lock()
        self._calibration: tuple[object, dict[str, float]] | None = None

    def open(self) -> None:
        try:
            self._bounded(lambda: None, self._timeout)
        finally:
            self._leave()

    def release(self) -> object:
        self._leave()
        return None

    def _leave(self) -> None:
        with self._lock:
            # A stuck server queues the switch behind the command that it is busy with.
            self._contexts.leave(_WAIT_AFTER_TIMEOUT if self._stuck else self._timeout)

    def _bounded(self, work: Callable[[], object], timeout: float) -> object:
        with self._lock:
            self._stuck = False
            try:
                self._contexts.enter()
                return within(work, timeout)
            except BridgeError as error:
                self._stuck = error.code == "timeout"
                raise

    def _tap(self, x: float, y: float) -> None:
        if self._platform == "android":
            command, (x, y) = "mobile: clickGesture", self._on_android_screen(x, y)
        else:
            command, (x, y) = "mobile: tap", self._on_ios_screen(x, y)
        self._driver.execute_script(command, {"x": round(x), "y": round(y)})

    def _on_android_screen(self, x: float, y: float) -> tuple[float, float]:
        # Listed anew, because the WebView moves with the keyboard and with the app's own scrolling.
        page = next((page for page in self._contexts.pages() if page == self._contexts.page), None)
        if page and page.visible is False:
            raise BridgeError(
                "covered", "the WebView is not on the screen, so a real tap would hit something else", "no"
            )
        if not page or not page.box.keys() >= {"screenX", "screenY", "width"}:
            raise BridgeError("unsupported", "the driver doesn't say where this WebView is on the screen", "no")
        (_, _, width, _), _ = self._viewport()
        scale = page.box["width"] / width
        return page.box["screenX"] + x * scale, page.box["screenY"] + y * scale

    def _on_ios_screen(self, x: float, y: float) -> tuple[float, float]:
        viewport, document = self._viewport()
        state = (self._contexts.page, viewport)
        if not self._calibration or self._calibration[0] != state:
            self._calibration = state, self._driver.execute_script("mobile: calibrateWebToRealCoordinatesTranslation")
            if self._viewport()[1] != document:
                raise BridgeError(
                    "stale_ref", "the driver reloaded the page to calibrate taps. Take a new snapshot.", "no"
                )
        fit = self._calibration[1]
        # The driver fits clientX and clientY, which count from the layout viewport.
        x, y = x + viewport[0], y + viewport[1]
        return fit["offsetX"] + x * fit["pixelRatioX"], fit["offsetY"] + y * fit["pixelRatioY"]

    def _viewport(self) -> tuple[list[float], float]:
        """The visual viewport's box, and a number that tells one document from the next."""
        box, document = json.loads(self._driver.execute_script(_VIEWPORT))
        return box, document


class AsyncAppiumHost(AppiumHost, AsyncWebDriverHost):
    def open(self) -> None:
        """Waiting here would block the event loop, so the first call does."""

    def release(self) -> object:
        return asyncio.to_thread(self._leave)
