"""`axbridge snapshot`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..appium import appium_driver
from ..appium.address import Address
from ..basics.origins import checked_origins
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..basics.urls import without_credentials
from ..browser.launch import launched_page
from ..browser.load import load
from ..browser.target import Target
from ..check.drawing import wait_for_content
from ..check.live import check_live
from ..check.visit import Visit
from ..errors import BridgeError
from ..loading.saved_pages import read_page
from ..model.generated.options import SNAPSHOT_OPTIONS
from ..model.options import to_wire
from ..scripts.create import create_early_script
from ..views.attach import add_early_script_if_possible, attach
from ..views.view import View, perform
from .agent import Agent, reporting_failure, with_agent_flags
from .flags import flag_of, given, with_flags
from .grounding import GroundingRequest, with_grounding_flags
from .live import (
    LOCAL,
    REMOTE,
    check_live_flags,
    check_reachable,
    first_device,
    frame_origin_option,
    navigate,
    with_live_flags,
)
from .output import output_option, warn, write_snapshot

_LONGEST_DRAWING = 10


@with_flags(SNAPSHOT_OPTIONS)
@with_agent_flags
@with_grounding_flags
@with_live_flags
@click.command("snapshot")
@click.argument("location", metavar="[URL|FILE]", required=False)
@output_option
@frame_origin_option
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds to load, and again to read.")
@click.option("--offline", is_flag=True, help="Block every request outside the page's own origin or folder.")
def command(
    location: str | None, output: Path | None, timeout: float, frame_origin: tuple[str, ...], **flags: Any
) -> None:
    """Print the snapshot of a page in a headless browser, or in an app's WebView through Appium."""
    agent = Agent.take(flags, output)
    check_live_flags(flags)
    local, remote = ({name: flags.pop(name) for name in names} for names in (LOCAL, REMOTE))
    options = given(flags)
    grounding = GroundingRequest.take(options, bool(agent))
    target = None if location is None else Target.parse(location)
    # Refuse bad input before paying for a browser.
    to_wire(options)
    checked_timeout(timeout)
    settings: dict[str, Any] = {"timeout": timeout, "frame_origins": checked_origins(frame_origin)}
    settings |= {name: options.get(name) for name in ("redact", "reveal")}
    visit = agent.visit if agent else Visit()
    if remote["appium"] is not None:
        opened = _through_appium(target, settings, **remote)
        visit = _suggesting(visit, given(remote))
    elif target:
        opened = _in_browser(target, settings, **local)
    else:
        raise BridgeError("bad_request", "give a URL or a file, or --appium")
    if target:
        visit = replace(visit, url=without_credentials(target.url), file=str(target.file) if target.file else None)

    with reporting_failure(agent, visit), opened as view:
        if not perform(view, wait_for_content, min(timeout, _LONGEST_DRAWING)):
            warn("the page shows no content; reading it as it is")
        if agent:
            agent.report(perform(view, check_live, visit))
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
        page.add_init_script(create_early_script())
        load(page, target, timeout=settings["timeout"], offline=offline, warn=warn)
        yield attach(page, **settings)


@contextmanager
def _through_appium(
    target: Target | None,
    settings: dict[str, Any],
    appium: str,
    caps: Path,
    webview_url: str | None,
    webview_title: str | None,
) -> Iterator[View]:
    check_reachable(target)
    with appium_driver(appium, first_device(caps)) as driver:
        add_early_script_if_possible(driver, settings["timeout"])
        view = attach(driver, url=webview_url, title=webview_title, **settings)
        if target:
            navigate(view, target.url)
        yield view


def _suggesting(visit: Visit, remote: dict[str, Any]) -> Visit:
    """A suggested command must go to the same device."""
    remote = {**remote, "appium": Address.parse(remote["appium"]).url}
    words = [*visit.arguments.get("snapshot", ()), *(f"{flag_of(name)}={value}" for name, value in remote.items())]
    return replace(visit, arguments={**visit.arguments, "snapshot": words})
