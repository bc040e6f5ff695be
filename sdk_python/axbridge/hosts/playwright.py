"""Adapters for a Playwright page."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..errors import BridgeError
from .base import first_line, timed_out

if TYPE_CHECKING:
    from playwright import async_api, sync_api

_CAUSES = {
    "context was destroyed": "navigated",
    "Cannot find context": "navigated",
    "has been closed": "gone",
    "loop is closed": "gone",
    "Connection closed": "gone",
    "crashed": "gone",
    "detached": "gone",
}


class PlaywrightHost:
    def __init__(self, page: sync_api.Page) -> None:
        self._page = page

    def evaluate(self, script: str, timeout: float) -> object:
        page = self._page
        with _translated(timeout):
            if not hasattr(page, "_sync") or page._loop.is_closed():
                return page.evaluate(script)
            # `evaluate` has no timeout, and `wait_for_function`, which has, runs its script again after a
            # navigation. So put the deadline on the coroutine that the sync API wraps.
            return page._sync(asyncio.wait_for(page._impl_obj.evaluate(script, None), timeout))

    def sleep(self, seconds: float) -> None:
        # Unlike time.sleep, this lets the caller's route and event handlers run.
        with _translated(seconds):
            self._page.wait_for_timeout(seconds * 1000)


class AsyncPlaywrightHost:
    def __init__(self, page: async_api.Page) -> None:
        self._page = page

    async def evaluate(self, script: str, timeout: float) -> object:
        with _translated(timeout):
            return await asyncio.wait_for(self._page.evaluate(script), timeout)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


@contextmanager
def _translated(timeout: float) -> Iterator[None]:
    try:
        yield
    except asyncio.TimeoutError:
        raise timed_out(timeout) from None
    except Exception as error:
        message = first_line(error)
        code = next((code for words, code in _CAUSES.items() if words in message), "no_reply")
        raise BridgeError(code, message) from error
