"""Adapters for a Selenium or Appium driver."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from ..basics.origins import origin_of
from ..errors import BridgeError
from ..scripts.templating import render
from ..session.host import Host, HostFrame, dialog_open, frame_gone, no_early_script
from .driver_errors import translated, within
from .frames import FRAME_ELEMENT

_DEVTOOLS = "executeCdpCommand"
_WAIT_TO_SWITCH_BACK = 5
_LONGEST_HOLD = 2


class WebDriverHost(Host):
    drives_browser = True

    def __init__(self, driver: Any, window: str | None = None, known: set[str] | None = None) -> None:
        """With a `window`, each operation goes there and comes back. Else it works in the driver's current one."""
        self._driver = driver
        self._window = window
        self._way_back: str | None = None
        self._is_inside = False
        self._known = known or set()
        """The windows from before the first action, and those that have been given out."""

    def evaluate(self, script: str, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._execute(script, timeout)), timeout)

    def sleep(self, seconds: float) -> object:
        time.sleep(seconds)
        return None

    def check_no_dialog(self, timeout: float) -> object:
        return self._run(self._before_action, timeout)

    def find_frame(self, parent: HostFrame | None, route: Sequence[str], timeout: float) -> object:
        whole = [*(parent.handle if parent else ()), *route]

        def find() -> HostFrame | None:
            origin = origin_of(str(self._guarded(lambda: self._in_frame(whole, "location.origin"))))
            return HostFrame(origin, partial(self._evaluate_in, whole, origin), whole) if origin else None

        return self._run(find, timeout)

    def tap(self, x: float, y: float, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._tap(x, y)), timeout)

    def navigate(self, url: str, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._driver.get(url)), timeout)

    def back(self, timeout: float) -> object:
        return self._run(lambda: self._guarded(self._driver.back), timeout)

    def screenshot(self, timeout: float) -> object:
        return self._run(lambda: self._guarded(self._screenshot), timeout)

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> object:
        return self._run(lambda: self._answer(accept, text), timeout)

    def run_at_document_start(self, script: str, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._add_script(script)), timeout)

    def clear_site_data(self, timeout: float) -> object:
        return self._run(self._clear_site_data, timeout)

    def take_new_window(self, timeout: float) -> object:
        return self._run(self._new_window, timeout)

    def has_closed(self, timeout: float) -> object:
        return self._outside(lambda: self._window not in self._driver.window_handles, timeout)

    def close_window(self, timeout: float) -> object:
        return self._run(self._driver.close, timeout)

    def release(self) -> object:
        return self._outside(self._switch_back, _WAIT_TO_SWITCH_BACK) if self._is_inside else None

    def _run(self, work: Callable[[], object], timeout: float) -> object:
        return self._bounded(work, timeout)

    def _bounded(self, work: Callable[[], object], timeout: float) -> object:
        def inside() -> object:
            if self._window and not self._is_inside:
                self._switch_in(self._window)
            return work()

        return within(inside, timeout)

    def _outside(self, work: Callable[[], object], timeout: float) -> object:
        """Run work that needs no window. If it fails, give None."""
        with suppress(BridgeError):
            return within(work, timeout)
        return None

    def _switch_in(self, window: str) -> None:
        self._way_back = None
        with suppress(Exception):  # The current window may have closed.
            self._way_back = self._driver.current_window_handle
        self._driver.switch_to.window(window)
        self._is_inside = True

    def _switch_back(self) -> None:
        self._is_inside = False
        if self._way_back:
            self._driver.switch_to.window(self._way_back)

    def _before_action(self) -> None:
        self._refuse_dialog()
        if not self._known:
            self._known.update(self._driver.window_handles)

    def _new_window(self) -> Host | None:
        handles = self._driver.window_handles
        if not self._known:
            self._known.update(handles)
        fresh = [handle for handle in handles if handle not in self._known]
        if not fresh:
            return None
        self._known.add(fresh[-1])
        return type(self)(self._driver, fresh[-1], self._known)

    def _add_script(self, script: str) -> None:
        if self._devtools("Page.addScriptToEvaluateOnNewDocument", source=script) is None:
            raise no_early_script("this driver")

    def _clear_site_data(self) -> None:
        history = self._devtools("Page.getNavigationHistory")
        if history is None:
            self._driver.delete_all_cookies()  # Only those of the page's own address.
            return
        self._devtools("Network.clearBrowserCookies")
        for origin in filter(None, {origin_of(entry["url"]) for entry in history["entries"]}):
            self._devtools("Storage.clearDataForOrigin", origin=origin, storageTypes="all")

    def _devtools(self, command: str, **params: object) -> dict[str, Any] | None:
        """Send a DevTools command, or give None if the driver is not Chromium's.

        Selenium knows the command only for a local browser, so it is added for a remote one.
        """
        connection = self._driver.command_executor
        try:
            if not connection.get_command(_DEVTOOLS):
                connection.add_command(_DEVTOOLS, "POST", "/session/$sessionId/goog/cdp/execute")
            return self._driver.execute(_DEVTOOLS, {"cmd": command, "params": params})["value"] or {}
        except Exception as error:
            if translated(error).code == "no_reply":
                return None
            raise

    def _execute(self, script: str, timeout: float) -> object:
        """The script lasts while an action sends its events, so that a dialog which they open is not dismissed."""
        if str(self._capability("platformName")).lower() == "ios":  # XCUITest dismisses none.
            return self._driver.execute_script(f"return {script}")
        ms = int(min(_LONGEST_HOLD, timeout / 2) * 1000)
        answer = self._driver.execute_script(render("held.js", script=script, ms=ms))
        return answer.get("reply", answer) if isinstance(answer, dict) else answer

    def _guarded(self, command: Callable[[], object]) -> object:
        # By default, a driver dismisses an open dialog at any command but those for dialogs. So ask first.
        self._refuse_dialog()
        try:
            answer = command()
        except Exception as error:
            if translated(error).code == "dialog_open":  # XCUITest leaves the dialog open, and omits its text.
                self._refuse_dialog()
            raise
        if answer is None:  # As when a dialog interrupts a script.
            self._refuse_dialog()
        return answer

    def _evaluate_in(self, route: Sequence[str], origin: str, script: str, timeout: float) -> object:
        deadline = time.monotonic() + timeout

        def on_origin(expression: str) -> object:
            # No page can redefine `location` or its origin.
            answer = self._in_frame(route, f"location.origin === {json.dumps(origin)} && {expression}")
            if answer is False:
                raise frame_gone()
            return answer

        def evaluate() -> object:
            try:
                return on_origin(script)
            except Exception as error:
                # chromedriver also says "script timeout", at once, when the frame is removed under the script.
                if translated(error).code == "timeout" and time.monotonic() < deadline:
                    on_origin("true")
                raise

        return self._run(lambda: self._guarded(evaluate), timeout)

    def _in_frame(self, route: Sequence[str], expression: str) -> object:
        """XCUITest refuses to enter a frame of another origin, which then stays unavailable."""
        with ExitStack() as way_back:
            for selector in route:
                element = self._driver.execute_script(f"return ({FRAME_ELEMENT})(arguments[0])", selector)
                if not element:
                    raise frame_gone()
                self._driver.switch_to.frame(element)
                way_back.callback(self._leave_frame)
            return self._driver.execute_script(f"return {expression}")

    def _leave_frame(self) -> None:
        self._refuse_dialog()
        self._driver.switch_to.parent_frame()

    def _refuse_dialog(self) -> None:
        if (text := self._dialog_text()) is not None:
            raise dialog_open(text)

    def _dialog_text(self) -> str | None:
        try:
            text = self._driver.switch_to.alert.text
        except Exception as error:
            if (failure := translated(error)).code == "gone":
                raise failure from error  # Here, an action can still say that it was not dispatched.
            return None  # There is none, or the driver can't tell. The next command reports any other trouble.
        return None if text is None else str(text)  # With no dialog, XCUITest answers null instead of an error.

    def _capability(self, name: str) -> Any:
        capabilities = self._driver.capabilities
        return capabilities.get(name) or capabilities.get(f"appium:{name}")

    def _screenshot(self) -> object:
        if self._capability("nativeWebScreenshot"):
            raise BridgeError(
                "unsupported",
                "with appium:nativeWebScreenshot, a browser's screenshot is not of the page's viewport. Leave it out",
            )
        return self._driver.get_screenshot_as_png()

    def _answer(self, accept: bool, text: str | None) -> None:
        dialog = self._driver.switch_to.alert
        if text is not None:
            dialog.send_keys(text)
        if accept:
            dialog.accept()
        else:
            dialog.dismiss()

    def _tap(self, x: float, y: float) -> None:
        kind = "touch" if self._driver.execute_script("return navigator.maxTouchPoints") else "mouse"
        steps = [
            {"type": "pointerMove", "origin": "viewport", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        pointer = {"type": "pointer", "id": f"axbridge-{kind}", "parameters": {"pointerType": kind}, "actions": steps}
        self._driver.execute("actions", {"actions": [pointer]})


class AsyncWebDriverHost(WebDriverHost):
    def sleep(self, seconds: float) -> object:
        return asyncio.sleep(seconds)

    def _run(self, work: Callable[[], object], timeout: float) -> object:
        return asyncio.to_thread(self._bounded, work, timeout)

    def _outside(self, work: Callable[[], object], timeout: float) -> object:
        return asyncio.to_thread(super()._outside, work, timeout)
