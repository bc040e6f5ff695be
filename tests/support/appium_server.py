"""A real Appium server on loopback, with the Chromium driver."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from axbridge.appium.driver import free_port
from support.child import START_TIMEOUT
from support.toolchain import ROOT, missing

_PACKAGES = ROOT / "tests/appium_suite/node_modules"


def link_packages(home: Path) -> None:
    """Make a folder fit to be APPIUM_HOME."""
    (home / "node_modules").mkdir()  # Not a link itself: the list of drivers is kept in it.
    for package in ("appium", "appium-chromium-driver"):
        (home / "node_modules" / package).symlink_to(_PACKAGES / package)
    (home / "package.json").write_bytes((_PACKAGES.parent / "package.json").read_bytes())


class AppiumServer:
    def __init__(self) -> None:
        program = _PACKAGES / ".bin/appium"
        if not program.exists():
            missing("Appium", "test-appium")
        # Appium writes a list of drivers into its home, so servers that start together can't share one.
        self._home = tempfile.TemporaryDirectory()
        home = Path(self._home.name)
        link_packages(home)
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._log = home / "log"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [program, "--address", "127.0.0.1", "--port", str(port), "--log-level", "warn"],
                cwd=home,
                env={**os.environ, "APPIUM_HOME": str(home)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.pid = self._process.pid
        try:
            self._wait_until_ready()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Kill the server, with the chromedrivers and browsers that it started."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._home.cleanup()

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        with httpx.Client(trust_env=False) as client:
            while self._process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    client.get(f"{self.url}/status")
                    return
                time.sleep(0.1)
        raise RuntimeError(f"Appium did not start:\n{self._log.read_text(errors='replace')}")
