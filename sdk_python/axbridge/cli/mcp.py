"""`axbridge mcp`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..appium.address import Address
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..errors import missing_extra
from ..generated.tools import BUDGETS, DEFINITIONS, MIN_BUDGET, Profile
from ..secrets.secret import Secret, take_secrets
from ..tools.definitions import tool_definitions
from ..tools.offers import Offers
from ..tools.options import Proposal, ToolOptions, looks_consequential
from ..tools.origins import Origins
from ..tools.runner import ToolRunner
from ..tools.tabs import Tab, appium_tab, local_tab
from .live import check_live_flags, first_device, frame_origin_option, with_live_flags
from .output import write_json

_BUDGETS = click.IntRange(MIN_BUDGET, 200_000)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"it is no regular expression: {error}") from None


@with_live_flags
@click.command("mcp")
@click.option("--print-tools", is_flag=True, help="Print the tool definitions as JSON, and exit.")
@click.option("--format", type=click.Choice(list(DEFINITIONS["full"])), default="mcp", help="For --print-tools.")
@click.option("--profile", type=click.Choice(list(BUDGETS)), default="full", help="small: few tools, short replies.")
@click.option("--confirm", is_flag=True, help="Ask the user before what looks like paying, sending or deleting.")
@click.option("--confirm-matching", type=_pattern, metavar="REGEX", help="Ask before an action that matches.")
@click.option("--dry-run", is_flag=True, help="Say what each action would do, and do none.")
@click.option("--no-first-screen", is_flag=True, help="Don't answer a navigation with the start of the new page.")
@click.option("--allow-origin", multiple=True, metavar="ORIGIN", help="Allow only these origins. May be repeated.")
@frame_origin_option
@click.option("--allow-file", is_flag=True, help="Allow file: URLs, and so every file that the browser can read.")
@click.option("--offer-file", multiple=True, type=Path, metavar="FILE", help="A file to upload. May be repeated.")
@click.option("--max-tokens", type=_BUDGETS, help="The budget of a reply. By default, the profile's.")
@click.option("--redact", multiple=True, metavar="SELECTOR", help="Keep this out of every reply. May be repeated.")
@click.option("--reveal", multiple=True, metavar="SELECTOR", help="Show this field although it looks secret.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds for the page to load or answer.")
def command(print_tools: bool, allow_origin: tuple[str, ...], allow_file: bool, profile: Profile, **flags: Any) -> None:
    """Let a model drive a headless browser, or an app's WebView, as an MCP server on standard input and output."""
    if print_tools:
        write_json(tool_definitions(flags["format"], profile), None)
        return
    origins = Origins(allow_origin, files=allow_file, frames=flags["frame_origin"])
    secrets = take_secrets(os.environ)
    opener, offers, pattern = _opener(origins, secrets, flags), Offers(flags["offer_file"]), flags["confirm_matching"]

    def rule(proposal: Proposal) -> bool:
        is_named = bool(pattern and pattern.search(f"{proposal.summary} {proposal.url}"))
        return is_named or (flags["confirm"] and looks_consequential(proposal))

    def make_runner(ask: Callable[[Proposal], bool]) -> ToolRunner:
        confirm = ask if flags["confirm"] or pattern else None
        options = ToolOptions(profile, confirm, rule, flags["dry_run"], not flags["no_first_screen"])
        return ToolRunner(opener, origins, flags["max_tokens"] or BUDGETS[profile], offers, options)

    try:
        from ..tools.server import serve
    except ImportError:
        raise missing_extra("mcp") from None
    serve(make_runner, profile, secrets)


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
