"""The flags that choose where a live page runs: in a local browser, or in a WebView through Appium."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from ..appium import read_capabilities
from ..basics.urls import without_credentials
from ..browser.launch import PRESETS
from ..browser.target import Target
from ..errors import BridgeError, FetchError
from ..views.view import View
from .flags import flag_of, given, typed_text
from .output import warn

LOCAL = ("device", "browser", "offline")
REMOTE = ("appium", "caps", "webview_url", "webview_title")

browser_option = click.option(
    "--browser", metavar="PATH", help="A Chromium or Chrome. Else AXBRIDGE_BROWSER, else one is found."
)
frame_origin_option = click.option(
    "--frame-origin", multiple=True, metavar="ORIGIN", help="Read frames of this origin too. May be repeated."
)


def with_live_flags(command: click.Command) -> click.Command:
    devices = f"{', '.join(PRESETS)}, or a Playwright device."
    chooses = "Take the WebView whose {} has this in it."
    for option in (
        click.option("--device", default="phone", show_default=True, help=devices),
        browser_option,
        click.option("--appium", metavar="URL", help="Use this Appium server or Selenium Grid. It needs --caps."),
        click.option("--caps", type=Path, metavar="FILE", help="The session's capabilities, as JSON."),
        click.option("--webview-url", type=typed_text, metavar="TEXT", help=chooses.format("URL")),
        click.option("--webview-title", type=typed_text, metavar="TEXT", help=chooses.format("title")),
    ):
        option(command)
    return command


def check_live_flags(flags: Mapping[str, Any]) -> None:
    """Refuse the flags of a browser beside those of Appium."""
    is_remote = flags["appium"] is not None
    reason = "can't go with --appium: the capabilities choose the device" if is_remote else "needs --appium"
    for name in given(flags):
        if name in ((*LOCAL, "headed") if is_remote else REMOTE):
            raise BridgeError("bad_request", f"{flag_of(name)} {reason}")
    if is_remote and flags["caps"] is None:
        raise BridgeError("bad_request", "--appium needs --caps")


def first_device(caps: Path) -> dict[str, Any]:
    first, *others = read_capabilities(caps)
    if others:
        warn(f"{caps} lists {len(others) + 1} devices; using the first")
    return first


def check_reachable(target: Target | None) -> None:
    if target and target.file:
        raise BridgeError(
            "bad_request", "a device can't open this machine's files: serve the page, and give its http URL"
        )


def navigate(view: View, url: str) -> None:
    try:
        view.navigate(url)
    except BridgeError as error:
        if error.code != "no_reply":
            raise
        raise FetchError("gone", f"can't load {without_credentials(url)}: {error.message}") from None
