"""Where the tools that `make engines` sets up are found."""

import os
import shutil
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "axbridge"

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)

# Keeps Chromium off the network, whatever a page or the browser itself asks for.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def missing(tool: str, target: str = "engines") -> NoReturn:
    """Skip the test for want of a tool, or fail it in CI."""
    reason = f"{tool} is not installed: run `make {target}`"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def installed_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)
