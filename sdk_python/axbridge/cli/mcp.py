"""`axbridge mcp`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import Any

import click

from ..errors import missing_extra
from ..generated.tools import BUDGETS, DEFINITIONS, MIN_BUDGET, Profile
from ..secrets.secret import take_secrets
from ..tools.definitions import tool_definitions
from ..tools.offers import Offers
from ..tools.options import Proposal, ToolOptions, looks_consequential
from ..tools.runner import ToolRunner
from .driving import allowed_origins, tab_opener, with_driving_flags
from .output import write_json

_BUDGETS = click.IntRange(MIN_BUDGET, 200_000)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"it is no regular expression: {error}") from None


@with_driving_flags
@click.command("mcp")
@click.option("--print-tools", is_flag=True, help="Print the tool definitions as JSON, and exit.")
@click.option("--format", type=click.Choice(list(DEFINITIONS["full"])), default="mcp", help="For --print-tools.")
@click.option("--confirm", is_flag=True, help="Ask the user before what looks like paying, sending or deleting.")
@click.option("--confirm-matching", type=_pattern, metavar="REGEX", help="Ask before an action that matches.")
@click.option("--dry-run", is_flag=True, help="Say what each action would do, and do none.")
@click.option("--no-first-screen", is_flag=True, help="Don't answer a navigation with the start of the new page.")
@click.option("--max-tokens", type=_BUDGETS, help="The budget of a reply. By default, the profile's.")
def command(print_tools: bool, profile: Profile, **flags: Any) -> None:
    """Let a model drive a headless browser, or an app's WebView, as an MCP server on standard input and output."""
    if print_tools:
        write_json(tool_definitions(flags["format"], profile), None)
        return
    origins = allowed_origins(flags)
    secrets = take_secrets(os.environ)
    opener, offers, pattern = (
        tab_opener(origins, secrets, flags),
        Offers(flags["offer_file"]),
        flags["confirm_matching"],
    )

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
