"""The steps of a locator: checked, in the wire's form, and as a person would write them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol, runtime_checkable

from ..errors import BridgeError, excerpt
from .options import camel_case
from .query import Query, Text, checked_role

_FLAGS = {re.IGNORECASE: "i", re.MULTILINE: "m", re.DOTALL: "s"}
# What Python spells otherwise than JavaScript. Any other escape is matched too, so that it is skipped.
_PYTHONISMS = re.compile(r"^\(\?[a-z]+\)|\(\?P<|\\.", re.DOTALL)
_IN_JAVASCRIPT = {"(?P<": "(?<", "\\A": "^", "\\Z": "$"}


@dataclass(frozen=True)
class Step:
    role: str | None
    texts: Mapping[str, Text]
    """By term: name, text, hint, value and test_id."""
    state: Mapping[str, object] = field(default_factory=dict)
    index: int | None = None

    def __post_init__(self) -> None:
        if self.role is None and not self.texts and not self.state:
            raise BridgeError("bad_request", "a locator needs a role, a name, a text, a hint, a value or a test id")
        Query(checked_role(self.role), None, None, None, self.state)
        for term, text in self.texts.items():
            checked_text(term, text)

    def to_wire(self) -> dict[str, object]:
        texts = {camel_case(term): _text_to_wire(text) for term, text in self.texts.items()}
        return {"role": self.role, **texts, "state": dict(self.state) or None, "index": self.index}

    def __str__(self) -> str:
        return self.written(excerpt)

    def written(self, literal: Callable[[object], str]) -> str:
        terms: dict[str, object] = {**self.texts, **self.state}
        first = [self.role, *([terms.pop("name")] if "name" in terms else [])] if self.role else []
        words = [*map(literal, first), *(f"{term}={literal(value)}" for term, value in terms.items())]
        suffix = "" if self.index is None else {0: ".first", -1: ".last"}.get(self.index, f".nth({self.index})")
        return f"locate({', '.join(words)}){suffix}"


@dataclass(frozen=True)
class Path:
    steps: tuple[Step, ...] = ()
    timeout: float = 10.0
    """How long an action waits until it can be done, in seconds."""

    def at(self, index: int | None) -> Path:
        return replace(self, steps=(*self.steps[:-1], replace(self.steps[-1], index=index)))

    def __str__(self) -> str:
        return ".".join(map(str, self.steps))


@runtime_checkable
class Locating(Protocol):
    """A locator, wherever an action takes a node."""

    _path: Path


def checked_text(term: str, text: object) -> None:
    if not isinstance(text.pattern if isinstance(text, re.Pattern) else text, str):
        raise BridgeError("bad_request", f"{term} must be a string or a compiled pattern, not {excerpt(text)}")


def _text_to_wire(text: Text) -> object:
    if isinstance(text, str):
        return text
    if text.flags & re.VERBOSE:
        raise BridgeError("bad_request", "a locator's pattern runs in JavaScript, which has no verbose mode")
    source = _PYTHONISMS.sub(
        lambda found: _IN_JAVASCRIPT.get(found[0], "" if found[0][0] == "(" else found[0]), text.pattern
    )
    return {"pattern": source, "flags": "".join(letter for flag, letter in _FLAGS.items() if text.flags & flag)}
