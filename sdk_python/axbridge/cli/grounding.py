"""The flags that print a grounding view in place of a snapshot, which `extract` and `snapshot` share."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import click

from ..errors import BridgeError
from ..grounding.annotated import WCI_VIEWS
from ..grounding.listing import DEFAULT_MAX_CHARS, check_budget
from ..grounding.ranked import check_goal
from ..model.generated.options import STATIC_OPTIONS
from ..snapshots.snapshot import Snapshot
from .flags import typed_text
from .output import printable, write_json, write_result

# A summary could drop the very row that the goal names.
UNSUMMARIZED = {option.name: False for option in STATIC_OPTIONS if option.name.startswith("summarize_")}


def with_grounding_flags(command: click.Command) -> click.Command:
    command.params += [
        click.Option(["--goal"], type=typed_text, metavar="TEXT", help="Print the controls, ranked for this goal."),
        click.Option(["--wci"], type=click.Choice(WCI_VIEWS), help="Print this view of the page's WCI annotations."),
    ]
    return command


@dataclass(frozen=True)
class GroundingRequest:
    goal: str | None
    wci: Literal["full", "grounding"]
    max_chars: int | None
    as_json: bool

    @classmethod
    def take(cls, options: dict[str, Any], checks_page: bool) -> GroundingRequest | None:
        """Take the grounding flags out of `options`.

        That includes `max_chars`, so that the page itself is read whole.
        """
        goal, wci = options.pop("goal", None), options.pop("wci", None)
        if goal is None and wci is None:
            return None
        if checks_page or (goal is not None and wci is not None):
            raise BridgeError("bad_request", "give only one of --goal, --wci and a page check (--agent, --find)")
        if goal is not None:
            check_goal(goal)
        check_budget(options.get("max_chars"))
        return cls(goal, wci, options.pop("max_chars", None), options.pop("format", None) == "json")

    def write(self, snapshot: Snapshot, output: Path | None) -> None:
        if self.goal is None:
            view = snapshot.wci_view(self.wci, max_chars=self.max_chars)
        else:
            view = snapshot.ground(self.goal, max_chars=self.max_chars or DEFAULT_MAX_CHARS)
        if self.as_json:
            write_json(view.to_dict(), output)
        else:
            write_result(printable(view.text), output)
