"""Adapters for a Selenium or Appium driver."""

from __future__ import annotations

import asyncio
import threading
import time
from concurrent import futures
from typing import Protocol

from ..errors import BridgeError
from .base import first_line, timed_out

# By name, so that neither Selenium nor urllib3 has to be imported.
_CODES_BY_CLASS = {
    "UnexpectedAlertPresentException": "dialog_open",
    "TimeoutException": "timeout",
    "ReadTimeoutError": "timeout",
    "InvalidSessionIdException": "gone",
    "NoSuchWindowException": "gone",
    "MaxRetryError": "gone",
    "ProtocolError": "gone",
    "ConnectionError": "gone",
}
_CODES_BY_WORDS = {
    "document unloaded": "navigated",
    "context was destroyed": "navigated",
    "aborted by navigation": "navigated",
    "no such execution context": "navigated",
    "disconnected": "gone",
    "not reachable": "gone",
    "crashed": "gone",
}


class Driver(Protocol):
    def execute_script(self, script: str) -> object: ...


class WebDriverHost:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver

    def evaluate(self, script: str, timeout: float) -> object:
        # The driver's own timeouts are the caller's settings, and a stuck server honours none of them.
        # A daemon thread, unlike a pool's, can't keep the process from ending.
        answer: futures.Future[object] = futures.Future()
        threading.Thread(target=self._execute, args=(script, answer), daemon=True).start()
        try:
            return answer.result(timeout)
        except futures.TimeoutError:
            raise timed_out(timeout) from None

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def _execute(self, script: str, answer: futures.Future[object]) -> None:
        try:
            answer.set_result(self._driver.execute_script(f"return {script}"))
        except Exception as error:
            answer.set_exception(_translated(error))


class AsyncWebDriverHost:
    def __init__(self, driver: Driver) -> None:
        self._host = WebDriverHost(driver)

    async def evaluate(self, script: str, timeout: float) -> object:
        return await asyncio.to_thread(self._host.evaluate, script, timeout)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def _translated(error: Exception) -> BridgeError:
    message = first_line(getattr(error, "msg", None) or error)
    codes = [_CODES_BY_CLASS.get(kind.__name__) for kind in type(error).__mro__]
    codes += [code for words, code in _CODES_BY_WORDS.items() if words in message.lower()]
    translated = BridgeError(next(filter(None, codes), "no_reply"), message)
    translated.__cause__ = error
    return translated
