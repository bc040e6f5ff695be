"""Show a tool call as one step of its view's trace."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ..errors import excerpt
from ..generated.tools import KINDS, SECRET_PARAMS
from ..session.secrets import Entry
from ..tracing.steps import Step, entries_in
from ..views.enclosing import as_one_step
from ..views.view import View
from .replies import ToolReply

_NEVER_SECRET = ("tool", "ref", "secret")


def traced(view: View, name: str, arguments: Mapping[str, Any], call: Callable[[], ToolReply]) -> ToolReply:
    if not view._recorder.is_on:
        return call()
    choices: list[Entry] = []
    title = name if isinstance(name, str) and name in KINDS else excerpt(name)
    secrets = view._session.secrets
    secrets.plain.clear()
    with as_one_step(view, Step(title, _with_entries(title, arguments, choices), "tool")) as step:
        reply = call()
        step.failure, step.lines = (reply.text, "") if reply.failed else ("", reply.text)
        for entry in entries_in(step.arguments):
            if entry.text in secrets.plain:
                entry.is_secret = False
        for entry in choices:
            entry.is_secret = reply.failed or "filled" in reply.page.split()
    return reply


def _with_entries(tool: object, arguments: Mapping[str, Any], choices: list[Entry]) -> dict[str, Any]:
    """A model may put a text under a wrong name, so each argument of a tool that enters text may be a secret."""

    def wrapped(key: str, value: Any) -> Any:
        if key in _NEVER_SECRET or isinstance(value, bool | None):
            return value
        if isinstance(value, list):
            return [wrapped(key, item) for item in value]
        if tool == "batch" and isinstance(value, dict):
            return _with_entries(value.get("tool"), value, choices)
        if tool == "select" or (tool == "press" and len(str(value)) == 1):
            choices.append(entry := Entry(str(value)))
            return entry
        is_unknown = not (isinstance(tool, str) and tool in KINDS)
        return Entry(str(value)) if is_unknown or tool in (*SECRET_PARAMS, "handle_dialog") else value

    return {key: wrapped(key, value) for key, value in arguments.items()}
