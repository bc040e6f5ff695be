"""One step of a trace. It holds what it was given and what it saw, and secrets are taken out when it is written."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ..errors import excerpt
from ..model.generated.messages import Node
from ..model.path import Path
from ..secrets.copies import REDACTED
from ..session.masking import Capture
from ..session.secrets import Entry
from .sources import Source

_TARGETS = ("ref", "target", "within")
_UNNAMED = ("text", "key", "options", "files", "url")
_LONGEST_ARGUMENT = 200


@dataclass(repr=False, eq=False)
class Step:
    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """In the wire's form. One that may be a secret is an `Entry`."""
    kind: Literal["action", "check", "tool", "note", "end"] = "check"
    targets: list[str] = field(default_factory=list)
    """The refs or selectors to mark in the picture."""
    sources: list[Source] = field(default_factory=list)
    started: float = 0
    seconds: float = 0
    effect: str = ""
    lines: str = ""
    """What changed, a tool's reply, or the tree at the end."""
    failure: str = ""
    errors: list[str] = field(default_factory=list)
    picture: Capture | None = None
    is_picture_before: bool = False
    why_no_picture: str = ""

    def mark(self, *nodes: Node | None) -> None:
        self.targets = [node.ref for node in nodes if node and node.ref]

    def secrets(self) -> set[str]:
        """A text counts as a secret unless the runtime got as far as to say that it is none."""
        return {entry.text for entry in entries_in(self.arguments) if entry.text and entry.is_secret is not False}

    def title(self, hide: Callable[[str], str]) -> str:
        """The call, much as a person would write it."""
        if self.kind in ("note", "end"):
            return self.name
        given = {key: value for key, value in self.arguments.items() if value is not None}
        if given.get("native") is False:
            del given["native"]
        subject = given.pop("ref") if isinstance(given.get("ref"), Path) else None
        words = (_argument(key, value, hide, is_named=self.kind == "tool") for key, value in given.items())
        call = f"{self.name}({', '.join(words)})"
        if self.name.startswith(("to_", "not_to_")):
            return f"expect({subject or 'view'}).{call}"
        return f"{subject}.{call}" if subject else call

    def brief(self, hide: Callable[[str], str]) -> str:
        """For a narrow list: the verb, and then what it is about."""
        subject = self.arguments.get("ref")
        if not isinstance(subject, Path):
            return self.title(hide)
        last = subject.steps[-1]
        return f"{self.name} {next(map(excerpt, last.texts.values()), last.role or '')}"


def targets_in(arguments: Mapping[str, Any]) -> list[str]:
    steps = arguments.get("steps")  # A batch has these.
    calls = [step for step in steps if isinstance(step, dict)] if isinstance(steps, list) else [arguments]
    given = (call.get(key) for call in calls for key in _TARGETS)
    found = (each.get("ref") or each.get("selector") if isinstance(each, dict) else each for each in given)
    return [target for target in found if target and isinstance(target, str)]


def entries_in(value: object) -> Iterator[Entry]:
    if isinstance(value, Entry):
        yield value
    elif isinstance(value, (Mapping, list)):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from entries_in(item)


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


def _argument(key: str, value: object, hide: Callable[[str], str], *, is_named: bool) -> str:
    if isinstance(value, Entry) and value.name is not None:
        return f"secret={excerpt(value.name)}"
    if key in _TARGETS and isinstance(value, dict) and "role" in value:
        label = hide(value.get("name") or value.get("hint") or "")
        return f"<{' '.join(filter(None, (value['role'], label and excerpt(label), value.get('ref'))))}>"
    if key == "files" and not is_named and isinstance(value, list):
        value = [file["name"] for file in value]
    shown = _written(value, hide)
    return shown if not is_named and key in ("ref", *_UNNAMED) else f"{snake_case(key)}={shown}"


def _written(value: object, hide: Callable[[str], str]) -> str:
    if isinstance(value, Entry):
        value = value.text if value.is_secret is False else REDACTED
    if isinstance(value, list):
        return f"[{', '.join(_written(item, hide) for item in value)}]"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{excerpt(key)}: {_written(item, hide)}' for key, item in value.items())}}}"
    if isinstance(value, Path):
        return str(value)
    return excerpt(hide(value) if isinstance(value, str) else value, _LONGEST_ARGUMENT)
