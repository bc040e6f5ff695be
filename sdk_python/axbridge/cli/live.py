"""The flags that choose where a live page runs: in a local browser, or in a WebView through Appium."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from ..appium import read_capabilities
from ..appium.address import Address
from ..basics.origins import checked_origins
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..basics.urls import without_credentials
from ..browser.launch import PRESETS
from ..browser.target import Target
from ..errors import BridgeError, FetchError
from ..secrets.secret import Secret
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


def with_view_flags(command: click.Command) -> click.Command:
    """The flags of a command that keeps a view open. `view_settings` reads them."""
    for option in (
        frame_origin_option,
        click.option("--redact", multiple=True, metavar="SELECTOR", help="Treat this as secret too. May be repeated."),
        click.option("--reveal", multiple=True, metavar="SELECTOR", help="Show this field although it looks secret."),
        click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds to load, or to answer."),
    ):
        option(command)
    return with_live_flags(command)


def view_settings(flags: Mapping[str, Any], secrets: Mapping[str, Secret]) -> dict[str, Any]:
    """The arguments of `attach`. Bad flags are refused here, before a browser or a session is started."""
    check_live_flags(flags)
    settings: dict[str, Any] = {"timeout": checked_timeout(flags["timeout"]), "secrets": secrets}
    settings |= {name: list(flags[name]) or None for name in ("redact", "reveal")}
    settings["frame_origins"] = checked_origins(flags["frame_origin"])
    if flags["appium"] is not None:
        Address.parse(flags["appium"])
        settings |= {"url": flags["webview_url"], "title": flags["webview_title"]}
    return settings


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
