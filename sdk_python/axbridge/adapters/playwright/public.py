"""An adapter for a sync page that uses Playwright's public API alone.

`evaluate` and the mouse have no timeout, and wait behind a dialog forever. So scripts run through `wait_for_function`,
and taps through an element, which both have one.
"""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from ...errors import BridgeError
from ...session.host import HostFrame, dialog_open, timed_out
from ..frames import FRAME_ELEMENT
from .base import DIALOG_GRACE, PageHost, check_origin, translated

# Playwright runs a function again after a navigation, and so do we after each short wait. To run a script at most once,
# a first step marks the document, and the second runs only there and keeps its result with the mark.
_CALL = 'document[Symbol.for("axbridge.call")]'
_MARK = f"token => {{ if ({_CALL}?.token !== token) {_CALL} = {{ token }}; return true; }}"
_ELEMENT_AT = """([x, y]) => document.elementFromPoint(x + visualViewport.offsetLeft, y + visualViewport.offsetTop)
  ?? document.documentElement"""
_POINT_IN = """([element, x, y]) => {
  const box = element.getBoundingClientRect(), style = getComputedStyle(element);
  const left = box.left + parseInt(style.borderLeftWidth), top = box.top + parseInt(style.borderTopWidth);
  return `${x + visualViewport.offsetLeft - left} ${y + visualViewport.offsetTop - top} ${navigator.maxTouchPoints}`;
}"""
_POLL = 0.05


def _run_once(script: str) -> str:
    """Its result is `true` in an unmarked document, and else the script's after an equals sign, so never falsy."""
    return f"""token => {_CALL}?.token !== token ||
      ({_CALL}.result ??= (async () => "=" + await (() => {{ return {script.strip()}\n}})())())"""


class PublicApiHost(PageHost):
    def evaluate(self, script: str, timeout: float) -> object:
        return self._evaluate(self._target, script, timeout)

    def find_frame(self, parent: HostFrame | None, route: Sequence[str], timeout: float) -> object:
        frame, deadline = parent.handle if parent else self._target, time.monotonic() + timeout
        for selector in route:
            handle = self._wait_for(f"selector => ({FRAME_ELEMENT})(selector) || 1", selector, deadline, timeout, frame)
            with translated():
                frame = handle.as_element() and handle.as_element().content_frame()
                handle.dispose()
            if not frame:
                return None
        return self._host_frame(frame, self._evaluate_in)

    def _evaluate_in(self, frame: Any, origin: str, script: str, timeout: float) -> object:
        check_origin(frame, origin)
        answer = self._evaluate(frame, script, timeout)
        check_origin(frame, origin)
        return answer

    def _evaluate(self, frame: Any, script: str, timeout: float) -> object:
        deadline, token = time.monotonic() + timeout, secrets.token_hex(8)
        if seen := self._dialog:
            for each in self._frames_in_use():
                self._wait_for("() => true", None, deadline, timeout, each)
            if self._dialog is seen:
                self._dialog = None
        self._wait_for(_MARK, token, deadline, timeout, frame)
        answer = self._wait_for(_run_once(script), token, deadline, timeout, frame)
        with translated():
            value = answer.json_value()
            answer.dispose()
        if not isinstance(value, str):
            raise BridgeError("navigated", "the page navigated before it answered")
        return value.removeprefix("=")

    def sleep(self, seconds: float) -> None:
        self._before_sleep()
        # Unlike time.sleep, this lets the caller's route and event handlers run. The next call reports a closed page.
        with suppress(BridgeError), translated():
            self._page.wait_for_timeout(seconds * 1000)

    def tap(self, x: float, y: float, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        element = self._wait_for(_ELEMENT_AT, [x, y], deadline, timeout).as_element()
        point = self._wait_for(_POINT_IN, [element, x, y], deadline, timeout)

        def press(limit: float) -> None:
            left, top, touch_points = map(float, point.json_value().split())
            command = element.tap if touch_points else element.click
            command(position={"x": left, "y": top}, force=True, no_wait_after=True, timeout=limit)

        self._timed(press, timeout)

    def navigate(self, url: str, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        self._once(lambda limit: self._page.goto(url, wait_until="commit", timeout=limit), timeout)
        self._wait_for('() => document.readyState !== "loading"', None, deadline, timeout)

    def back(self, timeout: float) -> None:
        self._once(lambda limit: self._page.go_back(wait_until="commit", timeout=limit), timeout)

    def screenshot(self, timeout: float) -> object:
        # Hiding the caret, the default, would change the page's styles.
        return self._once(lambda limit: self._page.screenshot(type="png", caret="initial", timeout=limit), timeout)

    def handle_dialog(self, accept: bool, text: str | None, timeout: float) -> None:
        if self._dialog is None:
            with suppress(BridgeError):  # The news of a dialog may still be on its way.
                self.check_no_dialog(timeout)
        dialog = self._take_dialog(accept)
        with translated():
            if accept:
                dialog.accept(dialog.default_value if text is None else text)
            else:
                dialog.dismiss()

    def run_at_document_start(self, script: str, timeout: float) -> None:
        if self._is_first_to_add_early_script():
            self._once(lambda _: self._page.add_init_script(script), timeout)

    def close_window(self, timeout: float) -> None:
        with translated():
            self._page.close()

    def ask_devtools(self, method: str, params: Mapping[str, object], timeout: float) -> Any:
        self.check_no_dialog(timeout)  # A command has no timeout, so first see that the page answers.
        with translated():
            self._devtools = self._devtools or self._page.context.new_cdp_session(self._page)
            return self._devtools.send(method, dict(params))

    def _wait_for(self, function: str, argument: object, deadline: float, timeout: float, frame: Any = None) -> Any:
        """Wait in short rounds that double in length, because a dialog can be noticed only between two rounds."""

        def wait(limit: float) -> object:
            target = frame or self._target
            return self._abandoning(
                lambda: target.wait_for_function(function, arg=argument, timeout=limit, polling=_POLL * 1000),
                limit / 1000 + DIALOG_GRACE,
                timeout,
            )

        spell = DIALOG_GRACE
        while (left := deadline - time.monotonic()) > 0:
            seen = self._dialog
            try:
                return self._timed(wait, min(spell, left))
            except BridgeError as error:
                held_up = error.code == "dialog_open" and self._dialog is seen
                if held_up or error.code not in ("timeout", "dialog_open"):
                    raise
            spell = DIALOG_GRACE if self._dialog else spell * 2
        raise self._late(timeout)

    def _abandoning(self, command: Callable[[], object], seconds: float, timeout: float) -> object:
        """Give up on the command after so many seconds. Like a listener, it runs in a greenlet of its own.

        When `wait_for_function` times out, it first tells the page to stop. Behind a dialog that has just opened, that
        never ends.
        """
        import asyncio

        from greenlet import greenlet

        outcome: Future[object] = Future()

        def run() -> None:
            try:
                outcome.set_result(command())
            except Exception as error:
                outcome.set_exception(error)

        asyncio.get_running_loop().call_soon(lambda: greenlet(run).switch())
        deadline = time.monotonic() + seconds
        while not outcome.done():
            if time.monotonic() > deadline:
                raise self._late(timeout)
            self._page.wait_for_timeout(1)
        return outcome.result()

    def _once(self, command: Callable[[float], object], timeout: float) -> object:
        if self._dialog:
            self.check_no_dialog(timeout)
        return self._timed(command, timeout)

    def _timed(self, command: Callable[[float], object], timeout: float) -> object:
        """`command` takes the timeout in milliseconds, of which 0 would mean none."""
        with translated():
            try:
                return command(max(timeout * 1000, 1))
            except Exception as error:
                if type(error).__name__ == "TimeoutError":
                    raise self._late(timeout) from None
                raise

    def _late(self, timeout: float) -> BridgeError:
        return dialog_open(self._dialog.message) if self._dialog else timed_out(timeout)
