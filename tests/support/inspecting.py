"""A running `axbridge inspect`, and the replay of what it has recorded."""

import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import httpx

from axbridge.appium.driver import free_port
from support.child import START_TIMEOUT
from support.toolchain import LOOPBACK_ONLY

PHONE = "<!doctype html><meta name=viewport content='width=device-width'><link rel=icon href=data:,>"
PASSWORD = "kumquat-41-tango"

State = dict[str, Any]


class Client:
    """Asks the inspector's server as its page does."""

    def __init__(self, address: str) -> None:
        self.address = address
        url = httpx.URL(address)
        self.origin, self.token = f"http://{url.host}:{url.port}", url.params["token"]

    def send(self, method: str, path: str, query: Mapping[str, object] | None = None, **more: Any) -> httpx.Response:
        params = {"token": self.token, **(query or {})}
        return httpx.request(method, self.origin + path, params=params, trust_env=False, timeout=START_TIMEOUT, **more)

    def ask(self, do: str, **more: object) -> dict[str, Any]:
        return self.send("POST", "/do", json={"do": do, **more}).json()

    def state(self, is_wanted: Callable[[State], object] = bool) -> State:
        state, deadline = self.send("GET", "/state").json(), time.monotonic() + START_TIMEOUT
        while not is_wanted(state):
            assert time.monotonic() < deadline, state
            state = self.send("GET", "/state", {"after": state["version"]}).json()
        return state

    def wait_for_line(self, words: str) -> None:
        self.state(lambda state: any(words in line["code"] for line in state["test"]["lines"]))

    def stop_recording(self, name: str = "") -> Path:
        assert self.ask("stop", name=name) == {}
        return Path(self.state()["test"]["file"])


class Inspection(Client):
    """The command, in a process of its own."""

    def __init__(self, folder: Path, *args: object, env: Mapping[str, str] | None = None) -> None:
        self._log = folder / "inspect.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "axbridge", "inspect", "--no-open", f"--tests={folder}", *map(str, args)],
                env={**os.environ, **(env or {})},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert self.process.stdout
        with self.process.stdout as output:
            address = output.readline().strip()
        assert address, self.said
        super().__init__(address)

    @property
    def said(self) -> str:
        return self._log.read_text()

    def close(self) -> None:
        """As Ctrl-C does."""
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(START_TIMEOUT)
        finally:
            self.process.kill()


class ReachableChromium:
    """A program for `--browser` that starts Chromium with a DevTools port, through which a test can touch it."""

    def __init__(self, folder: Path, chromium_path: str) -> None:
        port, self._pid = free_port(), folder / "chromium.pid"
        self.program, self.url = folder / "chromium", f"http://127.0.0.1:{port}"
        command = shlex.join([chromium_path, LOOPBACK_ONLY, f"--remote-debugging-port={port}"])
        self.program.write_text(f'#!/bin/sh\necho $$ > {shlex.quote(str(self._pid))}\nexec {command} "$@"\n')
        self.program.chmod(0o755)

    def kill(self) -> None:
        os.kill(int(self._pid.read_text()), signal.SIGKILL)


def replay(file: Path, *options: str, env: Mapping[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pytest", file.name, "--tb=long", *options]
    settings = {**os.environ, **(env or {})}
    return subprocess.run(command, cwd=file.parent, env=settings, capture_output=True, text=True, check=False)
