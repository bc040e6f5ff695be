"""`axbridge doctor`."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

import click
import httpx

from ..appium import appium_driver, read_capabilities
from ..appium.address import Address
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..browser.find import find_browser
from ..browser.launch import launched_page
from ..errors import BridgeError, first_line, missing_extra
from ..views.attach import attach
from . import exits
from .live import browser_option
from .output import printable, write_result

_Check = tuple[str, bool, Callable[[], str]]
"""A name, whether a failure counts, and a function that says what it found or raises BridgeError."""


@click.command("doctor")
@click.option("--appium", "url", metavar="URL", help="Also check this Appium server or Selenium Grid.")
@click.option("--caps", type=click.Path(path_type=Path), metavar="FILE", help="Also read a page on each device in it.")
@browser_option
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds to wait for each answer.")
def command(url: str | None, caps: Path | None, browser: str | None, timeout: float) -> None:
    """Check the browser, the Appium server and its drivers."""
    if caps and not url:
        raise BridgeError("bad_request", "--caps needs --appium")
    checks = list(_checks(url, caps, browser, checked_timeout(timeout)))
    failed = False
    for name, needed, check in checks:
        try:
            status, found = "ok", check()
        except BridgeError as error:
            status, found = "FAIL" if needed else "note", error.message
            failed |= needed
        write_result(printable(f"{status:<4}  {name}: {found}"), None)
    click.get_current_context().exit(exits.OTHER if failed else 0)


def _checks(url: str | None, caps: Path | None, browser: str | None, timeout: float) -> Iterator[_Check]:
    yield "Browser", browser is not None or url is None, partial(_browser, browser, timeout)
    yield "Chromedriver", False, partial(_chromedriver, browser, timeout)
    yield "Appium client", url is not None, _client
    yield "Appium drivers on this machine", False, partial(_drivers, timeout)
    if url is not None:
        yield "Server", True, partial(_server, Address.parse(url), timeout)
        for number, device in enumerate(read_capabilities(caps) if caps else (), 1):
            yield f"Device {number}", True, partial(_device, url, device, timeout)


def _browser(chosen: str | None, timeout: float) -> str:
    with launched_page(browser=chosen) as page:
        attach(page, timeout=timeout).snapshot()
        running = page.context.browser
        return f"Chromium {running.version if running else ''} starts and gives a snapshot"


def _chromedriver(browser: str | None, timeout: float) -> str:
    advice = "Only Selenium and Appium's Chromium driver need it"
    ours = _version(_output("chromedriver", ["--version"], timeout, advice))
    theirs = _version(_output(find_browser(browser), ["--version"], timeout, advice))
    if ours.partition(".")[0] != theirs.partition(".")[0]:
        raise BridgeError("unsupported", f"{ours} can't drive the browser, {theirs}. Install a matching one")
    return f"{ours}, which matches the browser"


def _client() -> str:
    try:
        return metadata.version("Appium-Python-Client")
    except metadata.PackageNotFoundError:
        raise missing_extra("appium") from None


def _drivers(timeout: float) -> str:
    listing = _output("appium", ["driver", "list", "--installed", "--json"], timeout, "Run: npm install -g appium")
    try:
        drivers = [f"{name} {driver['version']}" for name, driver in json.loads(listing).items()]
    except (ValueError, LookupError, AttributeError, TypeError):
        raise BridgeError("no_reply", "'appium driver list' gave no list; it needs Appium 2 or later") from None
    if not drivers:
        raise BridgeError("unsupported", "none. Run: appium driver install uiautomator2 (or xcuitest)")
    return ", ".join(drivers)


def _server(address: Address, timeout: float) -> str:
    auth = None if address.user is None else (address.user, address.password or "")
    try:
        response = httpx.get(f"{address.url}/status", auth=auth, timeout=timeout)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise BridgeError("gone", f"{address.url} does not answer ({first_line(error)}). 'appium' starts one") from None
    if not response.is_success:
        advice = "the user name and the key" if response.status_code in (401, 403) else "the path: / or /wd/hub"
        raise BridgeError("gone", f"{address.url} answered {response.status_code}. Check {advice}")
    try:
        status = response.json()["value"]
        ready, version = status.get("ready", True), status.get("build", {}).get("version")
    except (ValueError, LookupError, AttributeError, TypeError):
        raise BridgeError("no_reply", f"{address.url} is not a WebDriver server") from None
    if not ready:
        raise BridgeError("gone", f"{address.url} is not ready: {first_line(str(status.get('message')))}")
    return f"{address.url} is ready" + (f", version {first_line(str(version))}" if version else "")


def _device(url: str, capabilities: dict[str, Any], timeout: float) -> str:
    with appium_driver(url, capabilities) as driver:
        nodes = attach(driver, timeout=timeout).snapshot().nodes()
        return f"a session starts on {driver.capabilities.get('platformName')}, and its page has {len(nodes)} nodes"


def _output(name: str, arguments: list[str], timeout: float, advice: str) -> str:
    program = shutil.which(name)
    if not program:
        raise BridgeError("unsupported", f"{name} is not on PATH. {advice}")
    try:
        done = subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BridgeError("no_reply", f"{name} did not run: {first_line(error)}") from None
    return done.stdout.decode(errors="replace")


def _version(output: str) -> str:
    match = re.search(r"\d+(\.\d+)+", output)
    return match[0] if match else "an unknown version"
