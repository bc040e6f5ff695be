"""What the app's owner decides about a model's tools."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..generated.tools import Profile


@dataclass(frozen=True)
class Proposal:
    """An action that a model has asked for, and that has not been done yet."""

    tool: str
    arguments: Mapping[str, Any] = field(repr=False)
    summary: str
    """One line for a person, such as `click button "Pay"`. Its words come from the page."""
    url: str
    """Of the document that holds the target or, for `navigate`, of the page to open."""
    guess: str | None
    """`pay`, `delete`, `send`, `submit` or `confirm`, if the action looks like one of those."""


def looks_consequential(proposal: Proposal) -> bool:
    return proposal.guess is not None


@dataclass(frozen=True)
class ToolOptions:
    profile: Profile = "full"
    confirm: Callable[[Proposal], bool] | None = None
    rule: Callable[[Proposal], bool] = looks_consequential
    dry_run: bool = False
    first_screen: bool = True
