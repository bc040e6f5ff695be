"""`axbridge snapshot`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..appium import appium_driver, read_capabilities
from ..appium.address import Address
from ..browser.launch import PRESETS, launched_page
from ..browser.load import load
from ..browser.target import Target
from ..check.visit import Visit, without_credentials
from ..errors import BridgeError, FetchError
from ..hosts.attach import attach
from ..hosts.session import DEFAULT_TIMEOUT, checked_timeout
from ..hosts.view import View
from ..options import SNAPSHOT_OPTIONS, to_wire
from ..saved_pages import read_page
from .agent import Agent, reporting_failure, with_agent_flags
from .flags import given, typed_text, with_flags
from .grounding import GroundingRequest, with_grounding_flags
from .output import output_option, warn, write_snapshot

_LOCAL = ("device", "browser", "offline")
_REMOTE = ("appium", "caps", "webview_url", "webview_title")


@with_flags(SNAPSHOT_OPTIONS)
@with_agent_flags
@with_grounding_flags
@click.command("snapshot")
@click.argument("location", metavar="[URL|FILE]", required=False)
@output_option
@click.option("--device", default="phone", show_default=True, help=f"{', '.join(PRESETS)}, or a Playwright device.")
@click.option("--browser", metavar="PATH", help="A Chromium or Chrome. Else AXBRIDGE_BROWSER, else one is found.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds to load, and again to read.")
@click.option("--offline", is_flag=True, help="Block every request outside the page's own origin or folder.")
@click.option("--appium", metavar="URL", help="Read through this Appium server or Selenium Grid. It needs --caps.")
@click.option("--caps", type=click.Path(path_type=Path), metavar="FILE", help="The session's capabilities, as JSON.")
@click.option("--webview-url", type=typed_text, metavar="TEXT", help="Take the WebView whose URL has this in it.")
@click.option("--webview-title", type=typed_text, metavar="TEXT", help="Take the WebView whose title has this in it.")
def command(location: str | None, output: Path | None, timeout: float, **flags: Any) -> None:
    """Print the snapshot of a page in a headless browser, or in an app's WebView through Appium."""
    agent = Agent.take(flags, output)
    local, remote = ({name: flags.pop(name) for name in names} for names in (_LOCAL, _REMOTE))
    options = given(flags)
    grounding = GroundingRequest.take(options, bool(agent))
    target = None if location is None else Target.parse(location)
    # Refuse bad input before paying for a browser.
    to_wire(options)
    checked_timeout(timeout)
    settings = {"timeout": timeout, "redact": options.get("redact")}
    visit = agent.visit if agent else Visit()
    if remote["appium"] is not None:
        _refuse(local, "can't go with --appium: the capabilities choose the device")
        opened = _through_appium(target, settings, **remote)
        visit = _suggesting(visit, given(remote))
    elif target:
        _refuse(remote, "needs --appium")
        opened = _in_browser(target, settings, **local)
    else:
        raise click.UsageError("give a URL or a file, or --appium")
    if target:
        visit = replace(visit, url=without_credentials(target.url), file=str(target.file) if target.file else None)

    with reporting_failure(agent, visit), opened as view:
        if agent:
            agent.report(view._check_page(visit))
        snapshot = view.snapshot(**options)
    if grounding:
        grounding.write(snapshot, output)
    else:
        write_snapshot(snapshot, options, output)


@contextmanager
def _in_browser(
    target: Target, settings: dict[str, Any], device: str, browser: str | None, offline: bool
) -> Iterator[View]:
    if target.file:
        read_page(target.file)
    with launched_page(device, browser, target.offline_args() if offline else ()) as page:
        page.on("dialog", lambda dialog: dialog.dismiss())  # Nobody is there to answer it.
        load(page, target, timeout=settings["timeout"], offline=offline, warn=warn)
        yield attach(page, **settings)


@contextmanager
def _through_appium(
    target: Target | None,
    settings: dict[str, Any],
    appium: str,
    caps: Path | None,
    webview_url: str | None,
    webview_title: str | None,
) -> Iterator[View]:
    if caps is None:
        raise click.UsageError("--appium needs --caps")
    if target and target.file:
        raise click.UsageError("a device can't open this machine's files: serve the page, and give its http URL")
    first, *others = read_capabilities(caps)
    if others:
        warn(f"{caps} lists {len(others) + 1} devices; using the first")
    with appium_driver(appium, first) as driver:
        view = attach(driver, url=webview_url, title=webview_title, **settings)
        if target:
            _navigate(view, target.url)
        yield view


def _navigate(view: View, url: str) -> None:
    try:
        if not (view.navigate(url).url or "").startswith("chrome-error:"):
            return
        cause = "the device's browser shows an error page"
    except BridgeError as error:
        if error.code != "no_reply":
            raise
        cause = error.message
    raise FetchError("gone", f"can't load {without_credentials(url)}: {cause}")


def _refuse(flags: dict[str, Any], reason: str) -> None:
    if name := next(iter(given(flags)), None):
        raise click.UsageError(f"{_flag(name)} {reason}")


def _suggesting(visit: Visit, remote: dict[str, Any]) -> Visit:
    """A suggested command must go to the same device."""
    remote = {**remote, "appium": Address.parse(remote["appium"]).url}
    words = [*visit.arguments.get("snapshot", ()), *(f"{_flag(name)}={value}" for name, value in remote.items())]
    return replace(visit, arguments={**visit.arguments, "snapshot": words})


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
