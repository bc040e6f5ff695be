"""The public way to give a model the tools of a view."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated.tools import BUDGETS, MIN_BUDGET, Format, Profile
from ..views.view import View
from .definitions import checked_profile, step_schema, tool_definitions
from .offers import Offers
from .options import Proposal, ToolOptions, looks_consequential
from .origins import Origins
from .replies import error_reply
from .runner import ToolRunner
from .tab import Tab
from .tracing import traced
from .windows import Windows

_MAX_ARGUMENTS_LENGTH = 1_000_000


@dataclass(frozen=True)
class ToolResult:
    text: str
    """For the model."""
    is_error: bool = False
    png: bytes | None = field(default=None, repr=False)
    """Only `screenshot` has one."""


class Tools:
    """Runs a model's tool calls on a view. A mistake or a failure is a result for the model to read."""

    def __init__(
        self,
        view: View,
        *,
        profile: Profile = "full",
        max_tokens: int | None = None,
        confirm: Callable[[Proposal], bool] | None = None,
        rule: Callable[[Proposal], bool] = looks_consequential,
        dry_run: bool = False,
        first_screen: bool = True,
        allowed_origins: Iterable[str] = (),
        allow_file: bool = False,
        offered_files: Iterable[str | PathLike[str]] = (),
    ) -> None:
        if not isinstance(view, View):
            raise BridgeError("bad_request", "Tools takes the View that axbridge.attach gives")
        budget = BUDGETS[checked_profile(profile)] if max_tokens is None else max_tokens
        if type(budget) is not int or budget < MIN_BUDGET:
            raise BridgeError("bad_request", f"max_tokens must be {MIN_BUDGET} or more, not {excerpt(budget)}")
        if confirm is None and rule is not looks_consequential:
            raise BridgeError("bad_request", "rule says when to call confirm, so give confirm too")
        self._view = view
        self._profile: Profile = profile
        self._runner = ToolRunner(
            lambda: nullcontext(Tab(Windows(view))),
            Origins(allowed_origins, files=allow_file, frames=view._session.frame_origins),
            budget,
            Offers(map(Path, offered_files)),
            ToolOptions(profile, confirm, rule, dry_run, first_screen),
        )

    def definitions(self, format: Format = "mcp") -> list[dict[str, Any]]:
        return tool_definitions(format, self._profile)

    def step_schema(self, text: str) -> dict[str, Any]:
        """A JSON Schema of the next step, which allows only the refs that the replies in `text` offer."""
        return step_schema(text, self._profile)

    def run(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> ToolResult:
        """`arguments` is an object, or its JSON."""
        try:
            given = _parsed(arguments)
        except BridgeError as error:
            return ToolResult(error_reply(error).text, is_error=True)
        reply = traced(self._view, name, given, lambda: self._runner.call(name, given))
        return ToolResult(reply.text, reply.failed, reply.image)


def _parsed(arguments: object) -> Mapping[str, Any]:
    try:
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        if len(text) > _MAX_ARGUMENTS_LENGTH:
            raise BridgeError("bad_request", f"the arguments are longer than {_MAX_ARGUMENTS_LENGTH} characters")
        parsed = json.loads(text.strip() or "null")
    except (TypeError, ValueError, RecursionError):
        parsed = False
    if not isinstance(parsed, dict | None):
        raise BridgeError("bad_request", "the arguments must be one JSON object")
    return parsed or {}
