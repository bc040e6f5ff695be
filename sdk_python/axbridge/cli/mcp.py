"""`axbridge mcp`."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..appium.address import Address
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..errors import missing_extra
from ..generated.tools import DEFAULT_BUDGET, MIN_BUDGET
from ..secrets.secret import Secret, take_secrets
from ..tools.definitions import tool_definitions
from ..tools.offers import Offers
from ..tools.origins import Origins
from ..tools.runner import ToolRunner
from ..tools.tabs import Tab, appium_tab, local_tab
from .live import check_live_flags, first_device, frame_origin_option, with_live_flags
from .output import write_json

_BUDGETS = click.IntRange(MIN_BUDGET, 200_000)


@with_live_flags
@click.command("mcp")
@click.option("--print-tools", is_flag=True, help="Print the tool definitions as JSON, and exit.")
@click.option("--allow-origin", multiple=True, metavar="ORIGIN", help="Allow only these origins. May be repeated.")
@frame_origin_option
@click.option("--allow-file", is_flag=True, help="Allow file: URLs, and so every file that the browser can read.")
@click.option("--offer-file", multiple=True, type=Path, metavar="FILE", help="A file to upload. May be repeated.")
@click.option("--max-tokens", type=_BUDGETS, default=DEFAULT_BUDGET, show_default=True, help="The budget of a reply.")
@click.option("--redact", multiple=True, metavar="SELECTOR", help="Keep this out of every reply. May be repeated.")
@click.option("--reveal", multiple=True, metavar="SELECTOR", help="Show this field although it looks secret.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds for the page to load or answer.")
def command(print_tools: bool, allow_origin: tuple[str, ...], allow_file: bool, max_tokens: int, **flags: Any) -> None:
    """Let a model drive a headless browser, or an app's WebView, as an MCP server on standard input and output."""
    if print_tools:
        write_json(tool_definitions(), None)
        return
    origins = Origins(allow_origin, files=allow_file, frames=flags["frame_origin"])
    secrets = take_secrets(os.environ)
    runner = ToolRunner(_opener(origins, secrets, flags), origins, max_tokens, Offers(flags["offer_file"]))
    try:
        from ..tools.server import serve
    except ImportError:
        raise missing_extra("mcp") from None
    serve(runner, secrets)


def _opener(
    origins: Origins, secrets: dict[str, Secret], flags: dict[str, Any]
) -> Callable[[], AbstractContextManager[Tab]]:
    settings: dict[str, Any] = {"timeout": checked_timeout(flags["timeout"]), "secrets": secrets}
    settings |= {name: list(flags[name]) or None for name in ("redact", "reveal")}
    settings["frame_origins"] = origins.frames
    check_live_flags(flags)
    if flags["appium"] is None:
        return partial(local_tab, origins, flags["device"], flags["browser"], settings)
    Address.parse(flags["appium"])
    settings |= {"url": flags["webview_url"], "title": flags["webview_title"]}
    return partial(appium_tab, flags["appium"], first_device(flags["caps"]), settings)
