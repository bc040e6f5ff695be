"""The `axbridge` command. Each subcommand is a module with a `command`, loaded only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import cast

import click

from ..errors import BridgeError
from .exits import INTERRUPTED, exit_status
from .output import fail

_COMMANDS = ("script", "extract", "snapshot", "inspect", "compare", "index-ai", "mcp", "run", "doctor")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        return cast(click.Command, import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BridgeError as error:
            fail(exit_status(error), str(error))
        except KeyboardInterrupt:
            fail(INTERRUPTED, "interrupted")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="axbridge", prog_name="axbridge")
def main() -> None:
    """A compact semantic tree of the page in a mobile WebView."""
