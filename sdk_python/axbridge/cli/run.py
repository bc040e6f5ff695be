"""`axbridge run`."""

from __future__ import annotations

import json
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from ..agent import Agent, Endpoint
from ..agent.loop import MAX_TURNS
from ..browser.target import Target
from ..errors import BridgeError
from ..secrets.secret import take_secrets
from ..testing.traces import trace
from ..tools.options import Proposal
from .driving import allowed_origins, tab_opener, with_driving_flags
from .exits import NOT_REACHED
from .flags import typed_text
from .output import printable, write_result

_FILE = click.Path(dir_okay=False, path_type=Path)


def _param(text: str) -> tuple[str, Any]:
    key, _, value = text.partition("=")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        raise ValueError("write KEY=JSON, as in temperature=0 or reasoning_effort='\"low\"'") from None


@with_driving_flags
@click.command("run")
@click.argument("goal", type=typed_text)
@click.argument("location", metavar="[URL|FILE]", required=False)
@click.option("--endpoint", envvar="OPENAI_BASE_URL", metavar="URL", help="Such as http://127.0.0.1:8080/v1.")
@click.option("--model", metavar="NAME", help="The model's name there. The key comes from OPENAI_API_KEY.")
@click.option("--param", multiple=True, type=_param, metavar="KEY=JSON", help="Add this to each request.")
@click.option("--no-tool-calling", is_flag=True, help="Have the model answer in JSON, held to a schema.")
@click.option("--no-pictures", is_flag=True, help="Never send a screenshot.")
@click.option("--max-steps", type=click.IntRange(1), default=MAX_TURNS, show_default=True, help="The model's turns.")
@click.option("--confirm", is_flag=True, help="Ask here before what looks like paying, sending or deleting.")
@click.option("--trace", type=_FILE, help="Save the run as an HTML trace.")
@click.option("--test", type=_FILE, help="Save a run that succeeds as a pytest file, which needs no model.")
def command(goal: str, location: str | None, **flags: Any) -> None:
    """Let a model work towards GOAL, in a headless browser or an app's WebView."""
    if flags["model"] and not flags["endpoint"]:
        raise BridgeError("bad_request", "--model needs --endpoint or OPENAI_BASE_URL")
    if not flags["model"] and flags["endpoint"] != (os.environ.get("OPENAI_BASE_URL") or None):
        raise BridgeError("bad_request", "--endpoint needs --model")
    if not location and flags["appium"] is None:
        raise BridgeError("bad_request", "give a URL or a file, or --appium")
    endpoint = Endpoint(flags["endpoint"], flags["model"], params=dict(flags["param"])) if flags["model"] else None
    origins, url = allowed_origins(flags), location and Target.parse(location).url
    if url:
        origins.check(url)
    with ExitStack() as stack:
        view = stack.enter_context(tab_opener(origins, take_secrets(os.environ), flags)()).view
        traced = flags["trace"] and stack.enter_context(trace(view, flags["trace"], title=goal))

        def tell(line: str) -> None:
            click.echo(printable(view._session.secrets.hidden(line)), err=True)
            if traced and line.endswith(": refused"):  # The trace has the other steps from the tools.
                traced.note(line)

        result = Agent(
            view,
            endpoint,
            profile=flags["profile"],
            tool_calling=not flags["no_tool_calling"],
            pictures=not flags["no_pictures"],
            max_steps=flags["max_steps"],
            on_step=tell,
            confirm=_ask if flags["confirm"] else None,
            allowed_origins=flags["allow_origin"],
            allow_file=flags["allow_file"],
            offered_files=flags["offer_file"],
        ).run(goal, url, test=flags["test"])
        summary = f"{result.status}: {result.answer}" + (f"\nEvidence: {result.evidence}" if result.evidence else "")
        if traced:
            traced.note(summary)
        if endpoint:
            tell(f"Model calls: {endpoint.calls}. Tokens: {endpoint.tokens:,}.")
        write_result(printable(view._session.secrets.hidden(summary)), None)
    click.get_current_context().exit(0 if result.status == "done" else NOT_REACHED)


def _ask(proposal: Proposal) -> bool:
    return click.confirm(printable(f"Allow this on {proposal.url}?\n  {proposal.summary}"), err=True)
