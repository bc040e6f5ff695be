"""agent-browser's native program, attached to a running Chromium."""

import os
import platform
import subprocess
import sys
from pathlib import Path

from ..command import MeasurementError

_MACHINE = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
# npm's own launcher would add the start of Node to every call.
PINNED = Path(__file__).parent / f"node_modules/agent-browser/bin/agent-browser-{sys.platform}-{_MACHINE}"


class AgentBrowser:
    def __init__(self, program: Path, port: int) -> None:
        self._command = [str(program), "--session", f"axbridge-{os.getpid()}", "--cdp", str(port)]
        self.name = self.run("--version").strip()
        self.run("snapshot")  # Starts its daemon, which no timed call should pay for.

    def run(self, *words: str) -> str:
        try:
            done = subprocess.run([*self._command, *words], capture_output=True, encoding="utf-8", timeout=120)
        except subprocess.TimeoutExpired:
            raise MeasurementError(f"agent-browser {words[0]} gave no answer") from None
        if done.returncode:
            raise MeasurementError(f"agent-browser {words[0]} failed: {done.stderr[:200]!a}")
        return done.stdout

    def close(self) -> None:
        self.run("close")
