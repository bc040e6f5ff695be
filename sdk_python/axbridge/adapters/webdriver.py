"""Adapters for a Selenium or Appium driver."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import Any

from ..session.host import Host, dialog_open
from .driver_errors import translated, within


class WebDriverHost(Host):
    drives_browser = True

    def __init__(self, driver: Any) -> None:
        self._driver = driver

    def evaluate(self, script: str, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._driver.execute_script(f"return {script}")), timeout)

    def sleep(self, seconds: float) -> object:
        time.sleep(seconds)
        return None

    def check_no_dialog(self, timeout: float) -> object:
        return self._run(self._refuse_dialog, timeout)

    def tap(self, x: float, y: float, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._tap(x, y)), timeout)

    def navigate(self, url: str, timeout: float) -> object:
        return self._run(lambda: self._guarded(lambda: self._driver.get(url)), timeout)

    def back(self, timeout: float) -> object:
        return self._run(lambda: self._guarded(self._driver.back), timeout)

    def screenshot(self, timeout: float) -> object:
        return self._run(lambda: self._guarded(self._driver.get_screenshot_as_png), timeout)

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> object:
        return self._run(lambda: self._answer(accept, text), timeout)

    def _run(self, work: Callable[[], object], timeout: float) -> object:
        return self._bounded(work, timeout)

    def _bounded(self, work: Callable[[], object], timeout: float) -> object:
        return within(work, timeout)

    def _guarded(self, command: Callable[[], object]) -> object:
        # By default, a driver dismisses an open dialog at any command but those for dialogs. So ask first.
        self._refuse_dialog()
        answer = command()
        if answer is None:  # As when a dialog interrupts a script.
            self._refuse_dialog()
        return answer

    def _refuse_dialog(self) -> None:
        try:
            text = self._driver.switch_to.alert.text
        except Exception as error:
            if (failure := translated(error)).code == "gone":
                raise failure from error  # Here, an action can still say that it was not dispatched.
            return  # There is none, or the driver can't tell. The next command reports any other trouble.
        raise dialog_open(str(text or ""))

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
