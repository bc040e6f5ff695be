"""`axbridge snapshot`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from ..browser.launch import PRESETS, launched_page
from ..browser.load import load
from ..browser.target import Target
from ..hosts.attach import attach
from ..hosts.session import DEFAULT_TIMEOUT, checked_timeout
from ..options import SNAPSHOT_OPTIONS, to_wire
from ..saved_pages import read_page
from .flags import given, with_flags
from .output import output_option, printable, warn, write_result


@with_flags(SNAPSHOT_OPTIONS)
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
    options = given(flags)
    target = Target.parse(location)
    # Refuse bad input before paying for a browser.
    to_wire(options)
    checked_timeout(timeout)
    if target.file:
        read_page(target.file)

    with launched_page(device, browser, target.offline_args() if offline else ()) as page:
        page.on("dialog", lambda dialog: dialog.dismiss())  # Nobody is there to answer it.
        load(page, target, timeout=timeout, offline=offline, warn=warn)
        snapshot = attach(page, timeout=timeout).snapshot(**options)
    as_text = options.get("format") == "text"
    text = snapshot.to_text() if as_text else json.dumps(snapshot.to_dict(), ensure_ascii=False, separators=(",", ":"))
    write_result(printable(text), output)
