"""`axbridge snapshot`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..browser.launch import PRESETS, launched_page
from ..browser.load import load
from ..browser.target import Target
from ..check.visit import Visit, without_credentials
from ..hosts.attach import attach
from ..hosts.session import DEFAULT_TIMEOUT, checked_timeout
from ..options import SNAPSHOT_OPTIONS, to_wire
from ..saved_pages import read_page
from .agent import Agent, reporting_failure, with_agent_flags
from .flags import given, with_flags
from .output import output_option, warn, write_snapshot


@with_flags(SNAPSHOT_OPTIONS)
@with_agent_flags
@click.command("snapshot")
@click.argument("location", metavar="URL|FILE")
@output_option
@click.option("--device", default="phone", show_default=True, help=f"{', '.join(PRESETS)}, or a Playwright device.")
@click.option("--browser", metavar="PATH", help="A Chromium or Chrome. Else AXBRIDGE_BROWSER, else one is found.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds to load, and again to read.")
@click.option("--offline", is_flag=True, help="Block every request outside the page's own origin or folder.")
def command(
    location: str, output: Path | None, device: str, browser: str | None, timeout: float, offline: bool, **flags: Any
) -> None:
    """Load a page in a headless browser and print its snapshot."""
    agent = Agent.take(flags, output)
    options = given(flags)
    target = Target.parse(location)
    # Refuse bad input before paying for a browser.
    to_wire(options)
    checked_timeout(timeout)
    if target.file:
        read_page(target.file)

    visit = replace(agent.visit if agent else Visit(), url=without_credentials(target.url))
    visit = replace(visit, file=str(target.file) if target.file else None)
    args = target.offline_args() if offline else ()
    with reporting_failure(agent, visit), launched_page(device, browser, args) as page:
        page.on("dialog", lambda dialog: dialog.dismiss())  # Nobody is there to answer it.
        load(page, target, timeout=timeout, offline=offline, warn=warn)
        view = attach(page, timeout=timeout, redact=options.get("redact"))
        if agent:
            agent.report(view._check_page(visit))
        snapshot = view.snapshot(**options)
    write_snapshot(snapshot, options, output)
