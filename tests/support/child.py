"""A child process that answers requests, one line of JSON each way."""

import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, Any

START_TIMEOUT = 90.0


class EngineError(Exception):
    """A script threw, a load failed, or the engine died or did not answer."""


class Child:
    """Starts on the first request, and again on the next one after it died or hung."""

    def __init__(self, command: Sequence[str], env: Mapping[str, str], timeout: float) -> None:
        self.timeout = timeout
        self._command = command
        self._env = env
        self._run: _Run | None = None
        self._lock = threading.Lock()

    @property
    def pid(self) -> int | None:
        return self._run.process.pid if self._run else None

    def request(self, op: str, **params: object) -> Any:
        with self._lock:
            try:
                reply = self._running().exchange({"op": op, **params}, self.timeout)
            except BaseException:
                # A late answer would be taken for the next request's.
                self.close()
                raise
        if "error" in reply:
            raise EngineError(reply["error"])
        return reply["result"]

    def close(self) -> None:
        if self._run:
            self._run.kill()
            self._run = None

    def _running(self) -> "_Run":
        if self._run and self._run.process.poll() is not None:
            self.close()
        if not self._run:
            self._run = _Run(self._command, self._env)
            self._run.read(START_TIMEOUT)
        return self._run


class _Run:
    def __init__(self, command: Sequence[str], env: Mapping[str, str]) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self._lines: queue.Queue[bytes] = queue.Queue()
        # A process group of its own lets one signal end the engine's helper processes too.
        self.process = subprocess.Popen(
            command,
            env={**os.environ, **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        threading.Thread(target=self._pump, args=(self.process.stdout,), daemon=True).start()

    def exchange(self, request: Mapping[str, object], timeout: float) -> Any:
        assert self.process.stdin
        with suppress(BrokenPipeError):
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
        return self.read(timeout)

    def read(self, timeout: float) -> Any:
        try:
            line = self._lines.get(timeout=timeout)
        except queue.Empty:
            raise EngineError(f"The engine gave no answer in {timeout:g} s.\n{self._log_tail()}") from None
        if not line:
            raise EngineError(f"The engine died.\n{self._log_tail()}")
        return json.loads(line)

    def kill(self) -> None:
        assert self.process.stdin
        # SIGTERM first, so that a virtual display removes its socket.
        for number in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
        with suppress(BrokenPipeError):
            self.process.stdin.close()
        self._log.close()

    def _pump(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                self._lines.put(line)
        self._lines.put(b"")

    def _log_tail(self) -> str:
        self._log.seek(0)
        return self._log.read()[-2000:].decode(errors="replace")
