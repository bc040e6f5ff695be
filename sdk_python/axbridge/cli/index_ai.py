"""`axbridge index-ai`."""

from __future__ import annotations

import json
import logging
from pathlib import Path
from typing import Any

import click

from ..basics.timeouts import DEFAULT_TIMEOUT
from ..errors import BridgeError, excerpt
from . import exits
from .flags import typed_text
from .output import output_option, write_json


@click.command("index-ai")
@click.argument("url", type=typed_text)
@output_option
@click.option("--nodes", is_flag=True, help="Print the index: each node's summary and relations.")
@click.option("--read", metavar="ID", type=typed_text, help="Print a node's text, checked against its hash.")
@click.option("--tools", is_flag=True, help="List the tools of the site's MCP server.")
@click.option("--call", metavar="TOOL", type=typed_text, help="Call one of those tools.")
@click.option("--arguments", metavar="JSON", type=typed_text, help="The call's arguments, as an object.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds for each request.")
def command(
    url: str,
    output: Path | None,
    nodes: bool,
    read: str | None,
    tools: bool,
    call: str | None,
    arguments: str | None,
    timeout: float,
) -> None:
    """Print a site's index-ai manifest, or what it points to."""
    from ..index_ai import discover

    if nodes + tools + (read is not None) + (call is not None) > 1:
        raise BridgeError("bad_request", "give only one of --nodes, --read, --tools and --call")
    if arguments is not None and call is None:
        raise BridgeError("bad_request", "--arguments needs --call")
    values = _object("{}" if arguments is None else arguments)
    # The SDK logs a traceback, with the site's text in it, for failures that it also raises.
    logging.getLogger().addHandler(logging.NullHandler())
    site = discover(url, timeout=timeout)
    result: dict[str, Any]
    if nodes:
        result = {"nodes": [node.data for node in site.nodes()]}
    elif read is not None:
        result = {"text": site.read(read)}
    elif tools:
        result = {"tools": site.tools()}
    elif call is not None:
        result = {"result": site.call(call, values)}
    else:
        result = {"url": site.manifest.url, "manifest": site.manifest.data}
    write_json({"v": 1, **result}, output)
    if result.get("result", {}).get("isError"):
        click.get_current_context().exit(exits.OTHER)


def _object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BridgeError("bad_request", f"--arguments must be a JSON object, not {excerpt(text)}")
    return value
