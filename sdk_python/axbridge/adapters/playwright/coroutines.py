"""Adapters that await Playwright's coroutines, so that a timeout or a dialog can end any wait."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ...errors import BridgeError
from ...model.options import camel_case
from ...session.host import HostFrame, dialog_open, timed_out
from ..frames import FRAME_ELEMENT
from .base import DIALOG_GRACE, PageHost, check_origin, translated

_TICK = 0.05


class AsyncPlaywrightHost(PageHost):
    def evaluate(self, script: str, timeout: float) -> object:
        return self._bounded(lambda: self._target.evaluate(script, None), timeout)

    def sleep(self, seconds: float) -> object:
        self._before_sleep()
        # Unlike time.sleep, this lets the caller's route and event handlers run.
        return self._run(asyncio.sleep(seconds))

    def find_frame(self, parent: HostFrame | None, route: Sequence[str], timeout: float) -> object:
        return self._bounded(lambda: self._find_frame(parent.handle if parent else self._target, route), timeout)

    def tap(self, x: float, y: float, timeout: float) -> object:
        return self._bounded(lambda: self._tap(x, y), timeout)

    def navigate(self, url: str, timeout: float) -> object:
        go = partial(_call, self._page.goto, url=url, timeout=0, wait_until="domcontentloaded")
        return self._bounded(go, timeout)

    def back(self, timeout: float) -> object:
        return self._bounded(lambda: _call(self._page.go_back, timeout=0, wait_until="commit"), timeout)

    def screenshot(self, timeout: float) -> object:
        # Hiding the caret, the default, would change the page's styles.
        return self._bounded(lambda: _call(self._page.screenshot, type="png", caret="initial"), timeout)

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> object:
        return self._run(self._answer(accept, text, timeout))

    def run_at_document_start(self, script: str, timeout: float) -> object:
        if not self._is_first_to_add_early_script():
            return None
        return self._bounded(lambda: _call(self._page.add_init_script, script=script), timeout)

    def close_window(self, timeout: float) -> object:
        self._dialog = None
        return self._bounded(lambda: _call(self._page.close), timeout)

    def ask_devtools(self, method: str, params: Mapping[str, object], timeout: float) -> Any:
        async def ask() -> object:
            self._devtools = self._devtools or await self._page.context.new_cdp_session(self._page)
            return await _call(self._devtools.send, method=method, params=dict(params))

        return self._bounded(ask, timeout)

    def _bounded(self, start: Callable[[], Awaitable[object]], timeout: float) -> object:
        """Run a coroutine on Playwright's loop, until it ends, a dialog holds it up, or the time is over."""
        return self._run(self._guarded(start, timeout))

    def _run(self, work: Coroutine[Any, Any, object]) -> object:
        return work

    async def _find_frame(self, frame: Any, route: Sequence[str]) -> HostFrame | None:
        for selector in route:
            handle = await frame.evaluate_handle(FRAME_ELEMENT, selector)
            frame = handle.as_element() and await handle.as_element().content_frame()
            await handle.dispose()
            if not frame:
                return None
        return self._host_frame(frame, self._evaluate_in)

    def _evaluate_in(self, frame: Any, origin: str, script: str, timeout: float) -> object:
        async def evaluate() -> object:
            check_origin(frame, origin)
            answer = await frame.evaluate(script, None)
            check_origin(frame, origin)
            return answer

        return self._bounded(evaluate, timeout)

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
        dialog = self._take_dialog(accept)
        answer = dialog.accept(dialog.default_value if text is None else text) if accept else dialog.dismiss()
        with translated():
            await self._unless_held_up(answer, timeout)

    async def _guarded(self, start: Callable[[], Awaitable[object]], timeout: float) -> object:
        with translated():
            if seen := self._dialog:
                for frame in self._frames_in_use():
                    await self._unless_held_up(frame.evaluate("0", None), timeout)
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
                await asyncio.wait([task], timeout=DIALOG_GRACE)
            if task.done():
                return task.result()
            raise dialog_open(self._dialog.message) if self._dialog else timed_out(timeout)
        finally:
            task.cancel()


class PrivateApiHost(AsyncPlaywrightHost):
    """For a sync page. Playwright has no public way to the coroutines that its sync API wraps."""

    def __init__(self, inner: Any, sync: Callable[[Any], object], before_sleep: Callable[[], None]) -> None:
        super().__init__(inner, before_sleep)
        self._sync = sync

    def _host_of(self, page: Any) -> PageHost:
        return PrivateApiHost(page, self._sync, self._before_sleep)

    def _run(self, work: Coroutine[Any, Any, object]) -> object:
        with translated():
            return self._sync(work)


def _call(method: Callable[..., Awaitable[object]], /, **given: object) -> Awaitable[object]:
    """Playwright's releases differ in how they spell these parameters, and in whether the others may be left out."""
    values = given | {camel_case(name): value for name, value in given.items()}
    return method(**{name: values.get(name) for name in inspect.signature(method).parameters})
