"""The page check's flags and output, which `extract` and `snapshot` share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import click

from ..check.report import PageCheck
from ..check.steps import failed_check
from ..check.visit import Visit, checked_queries
from ..errors import BridgeError, FetchError
from ..model.generated.options import SNAPSHOT_OPTIONS, STATIC_OPTIONS
from . import exits
from .flags import flag_of, given, typed_text
from .output import write_json

# What a suggested command keeps. The rest belongs to this run alone: its output file, its cursor, its search.
_KEPT = {
    "extract": {"timeout", "user_agent", *(option.name for option in STATIC_OPTIONS)} - {"cursor"},
    "snapshot": {"timeout", "device", "browser", "offline", *(option.name for option in SNAPSHOT_OPTIONS)} - {"cursor"},
}


def with_agent_flags(command: click.Command) -> click.Command:
    command.params += [
        click.Option(["--agent"], is_flag=True, help="Print a page check: what the page is, and what to do next."),
        click.Option(["--agent-brief"], is_flag=True, help="Print only the check's decision and its evidence."),
        click.Option(
            ["--find"],
            multiple=True,
            type=typed_text,
            metavar="TEXT",
            help="Look for this text; implies --agent. May be repeated.",
        ),
    ]
    return command


@dataclass(frozen=True)
class Agent:
    brief: bool
    visit: Visit
    output: Path | None

    @classmethod
    def take(cls, flags: dict[str, Any], output: Path | None) -> Agent | None:
        """Remove the check's flags, and give what they ask for."""
        whole, brief, find = flags.pop("agent"), flags.pop("agent_brief"), checked_queries(flags.pop("find"))
        if not (whole or brief or find):
            return None
        context = click.get_current_context()
        first = "--agent-brief" if brief else "--agent"
        arguments = {name: [first, *_words(given(context.params), kept)] for name, kept in _KEPT.items()}
        return cls(brief, Visit(find=find, program=str(context.command.name), arguments=arguments), output)

    def report(self, check: PageCheck, status: int | None = None) -> NoReturn:
        """Print the check, and end with its status."""
        write_json(check.to_dict(brief=self.brief), self.output)
        if status is None:
            is_empty = check.kind == "empty" and check.next["action"] != "run"
            status = exits.HTTP if (check.http_status or 0) >= 400 else exits.EMPTY if is_empty else 0
        click.get_current_context().exit(status)


def is_load_failure(error: BridgeError) -> bool:
    return isinstance(error, FetchError) or error.code == "timeout"


@contextmanager
def reporting_failure(agent: Agent | None, visit: Visit) -> Iterator[None]:
    """Print a page check even if the page failed to load, because an agent reads only standard output."""
    try:
        yield
    except BridgeError as error:
        if agent is None or not is_load_failure(error):
            raise
        agent.report(failed_check(error.code, error.message, visit), exits.exit_status(error))


def _words(values: Mapping[str, Any], kept: set[str]) -> Iterator[str]:
    for name, value in values.items():
        flag = flag_of(name)
        if name in kept and isinstance(value, bool):
            yield flag if value else flag_of(f"no_{name}")
        elif name in kept:
            yield from (f"{flag}={item}" for item in (value if isinstance(value, tuple) else (value,)))
