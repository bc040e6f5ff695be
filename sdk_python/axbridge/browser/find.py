"""Find a Chromium or Chrome on this machine."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..errors import BridgeError

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_MACOS_APPS = ("Chromium", "Google Chrome")
_WINDOWS_ROOTS = ("LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)")


def find_browser(chosen: str | None = None, fallback: str | None = None) -> str:
    """The chosen program, else AXBRIDGE_BROWSER, else an installed one, else `fallback` (Playwright's own)."""
    if named := chosen or os.environ.get("AXBRIDGE_BROWSER"):
        if path := shutil.which(Path(named).expanduser() if named.startswith("~/") else named):
            return str(path)
        source = "" if chosen else " (from AXBRIDGE_BROWSER)"
        raise BridgeError("bad_request", f"the browser {named}{source} is missing or is not a program")
    for candidate in filter(None, (*_COMMANDS, *_usual_places(), fallback)):
        if path := shutil.which(candidate):
            return path
    raise BridgeError(
        "unsupported",
        "found no Chromium or Chrome; install one, run 'playwright install chromium', or set AXBRIDGE_BROWSER",
    )


def _usual_places() -> Iterator[str]:
    for app in _MACOS_APPS:
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield str(folder / f"{app}.app" / "Contents" / "MacOS" / app)
    for root in filter(None, map(os.environ.get, _WINDOWS_ROOTS)):
        for product in ("Chromium", "Google/Chrome"):
            yield str(Path(root, product, "Application", "chrome.exe"))
