"""Adapters for an Appium session of an Android or iOS app."""

from __future__ import annotations

import asyncio
import base64
import json
import re
import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..errors import BridgeError
from .contexts import Contexts
from .driver_errors import within
from .pictures import check_shape, cropped
from .webdriver import AsyncWebDriverHost, WebDriverHost
from .webviews import Wanted

_NO_CONTEXTS = re.compile(r"unknown (command|method)|not (yet )?(been )?implemented", re.IGNORECASE)
_VIEWPORT = (
    "var v = visualViewport;"
    "return JSON.stringify("
    "[[v.offsetLeft, v.offsetTop, v.width, v.height], [innerWidth, innerHeight], scrollY > 0, performance.timeOrigin])"
)
_BOX = ("screenX", "screenY", "width", "height")
_WAIT_AFTER_TIMEOUT = 1.0


class _Viewport(NamedTuple):
    visual: list[float]
    """Left, top, width and height."""
    inner_size: list[float]
    scrolled: bool
    document: float
    """Tells one document from the next."""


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
    """Switches to the WebView once for each operation, so that its polls don't each pay for a switch of context."""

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

    def check_no_dialog(self, timeout: float) -> object:
        return self._run(self._refuse_dialog, timeout)

    def take_new_window(self, timeout: float) -> object:
        raise BridgeError("unsupported", "a new window is the app's to show. Attach to its WebView by url or title")

    def _leave(self) -> None:
        with self._lock:
            # A stuck server queues the switch behind the command that it is busy with.
            timeout = _WAIT_AFTER_TIMEOUT if self._stuck else self._timeout
            self._contexts.leave(timeout, lambda: self._dialog_text() is not None)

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

    def _screenshot(self) -> object:
        if self._platform == "ios":
            # XCUITest's ordinary screenshot is of the whole screen.
            png = base64.b64decode(self._driver.execute_script("mobile: viewportScreenshot"))
        elif self._capability("nativeWebScreenshot"):
            box = self._android_box("a picture of the screen would show something else")
            png = cropped(self._driver.get_screenshot_as_png(), *(box[key] for key in _BOX))
        else:
            return self._driver.get_screenshot_as_png()
        viewport = self._viewport()
        check_shape(png, [viewport.inner_size, viewport.visual[2:]])
        return png

    def _android_box(self, if_hidden: str) -> Mapping[str, Any]:
        # List the pages again, because the WebView moves with the keyboard and with the app's own scrolling.
        page = next((page for page in self._contexts.pages() if page == self._contexts.page), None)
        if page and page.visible is False:
            raise BridgeError("covered", f"the WebView is not on the screen, so {if_hidden}", "no")
        if not page or not page.box.keys() >= set(_BOX):
            raise BridgeError("unsupported", "the driver doesn't say where this WebView is on the screen", "no")
        return page.box

    def _on_android_screen(self, x: float, y: float) -> tuple[float, float]:
        box = self._android_box("a real tap would hit something else")
        scale = box["width"] / self._viewport().visual[2]
        return box["screenX"] + x * scale, box["screenY"] + y * scale

    def _on_ios_screen(self, x: float, y: float) -> tuple[float, float]:
        viewport = self._viewport()
        # What the driver's own calibration depends on. An app's bars may collapse once the page has scrolled.
        state = (self._contexts.page, viewport.visual, viewport.inner_size, viewport.scrolled)
        if not self._calibration or self._calibration[0] != state:
            self._calibration = state, self._driver.execute_script("mobile: calibrateWebToRealCoordinatesTranslation")
            if self._viewport().document != viewport.document:
                raise BridgeError(
                    "stale_ref", "the driver reloaded the page to calibrate taps. Take a new snapshot.", "no"
                )
        fit = self._calibration[1]
        # The driver fits clientX and clientY, which count from the layout viewport.
        x, y = x + viewport.visual[0], y + viewport.visual[1]
        return fit["offsetX"] + x * fit["pixelRatioX"], fit["offsetY"] + y * fit["pixelRatioY"]

    def _viewport(self) -> _Viewport:
        return _Viewport(*json.loads(self._driver.execute_script(_VIEWPORT)))


class AsyncAppiumHost(AppiumHost, AsyncWebDriverHost):
    def open(self) -> None:
        """Do nothing, because waiting here would block the event loop. The first call finds the page."""

    def release(self) -> object:
        return asyncio.to_thread(self._leave)
