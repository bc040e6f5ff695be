"""Adapters for a Playwright page.

Both drive the coroutines that Playwright's sync and async APIs wrap. The public `evaluate` has no timeout and waits
behind a dialog, and `wait_for_function`, which has one, runs its script again after a navigation.
"""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from ..errors import BridgeError, first_line
from ..model.options import camel_case
from ..session.host import Host, dialog_open, no_dialog, timed_out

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
_DIALOG_GRACE = 0.4
_TICK = 0.05


class AsyncPlaywrightHost(Host):
    def __init__(self, target: Any) -> None:
        self._target = target._impl_obj
        # A frame's coordinates and history are not its page's.
        self.drives_browser = hasattr(target, "main_frame")
        self._page = self._target if self.drives_browser else self._target.page
        self._dialog: Any = None

    def open(self) -> None:
        # With no listener, Playwright dismisses every dialog.
        with suppress(RuntimeError):  # Its loop has closed, which the first call reports.
            self._page.on("dialog", self._on_dialog)

    def close(self) -> None:
        with suppress(KeyError, RuntimeError):
            self._page.remove_listener("dialog", self._on_dialog)

    def evaluate(self, script: str, timeout: float) -> object:
        return self.bounded(lambda: self._target.evaluate(script, None), timeout)

    def sleep(self, seconds: float) -> object:
        # Unlike time.sleep, this lets the caller's route and event handlers run.
        return self._run(asyncio.sleep(seconds))

    def check_no_dialog(self, timeout: float) -> object:
        return self.evaluate("0", timeout)

    def tap(self, x: float, y: float, timeout: float) -> object:
        return self.bounded(lambda: self._tap(x, y), timeout)

    def navigate(self, url: str, timeout: float) -> object:
        go = partial(_call, self._page.goto, url=url, timeout=0, wait_until="domcontentloaded")
        return self.bounded(go, timeout)

    def back(self, timeout: float) -> object:
        return self.bounded(lambda: _call(self._page.go_back, timeout=0, wait_until="commit"), timeout)

    def screenshot(self, timeout: float) -> object:
        # Hiding the caret, the default, would change the page's styles.
        return self.bounded(lambda: _call(self._page.screenshot, type="png", caret="initial"), timeout)

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> object:
        return self._run(self._answer(accept, text, timeout))

    def bounded(self, start: Callable[[], Awaitable[object]], timeout: float) -> object:
        """Run a coroutine on Playwright's loop, until it ends, a dialog holds it up, or the time is over."""
        return self._run(self._guarded(start, timeout))

    def _run(self, work: Coroutine[Any, Any, object]) -> object:
        return work

    def _on_dialog(self, dialog: object) -> None:
        self._dialog = dialog

    async def _tap(self, x: float, y: float) -> None:
        try:
            await self._page.touchscreen.tap(x, y)
        except Exception as error:
            if "hasTouch" not in str(error):
                raise
            await _call(self._page.mouse.click, x=x, y=y)

    async def _answer(self, accept: bool, text: str | None, timeout: float) -> None:
        if self._dialog is None:
            with suppress(BridgeError):  # The news of a dialog may still be on its way.
                await self._guarded(lambda: self._target.evaluate("0", None), timeout)
        dialog, self._dialog = self._dialog, None
        if dialog is None:
            raise no_dialog()
        answer = dialog.accept(dialog.default_value if text is None else text) if accept else dialog.dismiss()
        with _translated():
            await self._unless_held_up(answer, timeout)

    async def _guarded(self, start: Callable[[], Awaitable[object]], timeout: float) -> object:
        with _translated():
            if seen := self._dialog:
                await self._unless_held_up(self._target.evaluate("0", None), timeout)
                if self._dialog is seen:
                    self._dialog = None
            return await self._unless_held_up(start(), timeout)

    async def _unless_held_up(self, work: Awaitable[object], timeout: float) -> object:
        task = asyncio.ensure_future(work)
        clock = asyncio.get_running_loop().time
        deadline = clock() + timeout
        try:
            while not task.done() and self._dialog is None and clock() < deadline:
                await asyncio.wait([task], timeout=_TICK)
            if not task.done() and self._dialog is not None:
                await asyncio.wait([task], timeout=_DIALOG_GRACE)
            if task.done():
                return task.result()
            raise dialog_open(self._dialog.message) if self._dialog else timed_out(timeout)
        finally:
            task.cancel()


class PlaywrightHost(AsyncPlaywrightHost):
    def __init__(self, target: Any) -> None:
        super().__init__(target)
        self._sync = target._sync

    def _run(self, work: Coroutine[Any, Any, object]) -> object:
        with _translated():
            return self._sync(work)


def _call(method: Callable[..., Awaitable[object]], **given: object) -> Awaitable[object]:
    """Playwright's releases differ in how they spell these parameters, and in whether the others may be left out."""
    values = given | {camel_case(name): value for name, value in given.items()}
    return method(**{name: values.get(name) for name in inspect.signature(method).parameters})


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except BridgeError:
        raise
    except Exception as error:
        message = first_line(error)
        code = next((code for words, code in _CAUSES.items() if words in message), "no_reply")
        raise BridgeError(code, message) from error
