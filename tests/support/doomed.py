"""Kill or freeze a process that a test started, while a call is known to be in flight."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import axbridge
from support.server import Request, Response, Server

PATIENCE = 120
"""A timeout that is never reached: a death must be reported as one, not waited out."""

CALLS = {"snapshot": None, "click": "unknown", "settle": "yes", "find": None}
"""The runtime's methods behind a snapshot, the two steps of an action, and a wait; and `dispatched` if one is lost."""

_PAGE = """<button>Pay</button><script>{runtime};
const call = __AXBRIDGE__.call;
let clicked = false;
__AXBRIDGE__.call = (method, params) => {{
  const reply = call(method, params), request = new XMLHttpRequest();
  if (method === "tool") method = params.name.replace("wait_for", "find");
  clicked = clicked || method === "click";
  if (method === "{method}" && (clicked || method !== "settle")) {{
    request.open("GET", "/strike", false);
    request.send();
  }}
  return reply;
}}</script>"""


class Trap(Server):
    """Its pages hold back the reply to one method. Once `calls` of them do so, it strikes."""

    def __init__(self, strike: Callable[[], object], calls: int = 1) -> None:
        super().__init__()
        self._barrier = threading.Barrier(calls, strike, PATIENCE)

    def page(self, method: str) -> str:
        return self.add(_PAGE.format(runtime=axbridge.create_runtime_script(), method=method))

    def respond(self, request: Request) -> Response:
        if request.path == "/strike":
            self._barrier.wait()
        return super().respond(request)


class Doomed:
    """A program that starts Chromium, and notes its process id."""

    def __init__(self, chromium_path: str, folder: Path) -> None:
        self._note = folder / "pid"
        self.path = folder / "chromium"
        self.path.write_text(f'#!/bin/sh\necho $$ > "{self._note}"\nexec "{chromium_path}" "$@"\n')
        self.path.chmod(0o755)

    @property
    def pid(self) -> int:
        return int(self._note.read_text())

    def kill(self) -> None:
        os.kill(self.pid, signal.SIGKILL)


def reach(view, method: str):
    """Make the view call the runtime's method, on a trap's page. An async view gives an awaitable."""
    if method == "snapshot":
        return view.snapshot()
    return view.wait_for(text="Never", timeout=PATIENCE) if method == "find" else view.click("button")


@contextmanager
def fails(code: str, dispatched: str | None) -> Iterator[None]:
    with pytest.raises(axbridge.BridgeError) as caught:
        yield
    assert (caught.value.code, caught.value.dispatched) == (code, dispatched), caught.value


@contextmanager
def frozen_in_an_action(pid: int) -> Iterator[str]:
    """A page on which a click freezes the process, until the block ends."""
    trap = Trap(lambda: os.kill(pid, signal.SIGSTOP))
    try:
        yield trap.page("click")
    finally:
        trap.close()
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)


def check_a_freeze(target: object, pid: int) -> None:
    """Each call times out while the process is frozen, and a view works once it goes on."""
    patient, view, hasty = (axbridge.attach(target, timeout=seconds) for seconds in (PATIENCE, 2, 0.05))
    with frozen_in_an_action(pid) as url:
        patient.navigate(url)
        with fails("timeout", "unknown"):
            view.click("button")
        for method, dispatched in {"snapshot": None, "find": None, "click": "no"}.items():
            with fails("timeout", dispatched):
                reach(hasty, method)
        with fails("timeout", None):
            hasty.screenshot()
        hasty.close()
    assert patient.snapshot().find("button", "Pay")
