"""One option, and the check of its value."""

from __future__ import annotations

import difflib
from collections.abc import Collection
from dataclasses import dataclass

from ..errors import BridgeError, excerpt

MAX_INTEGER = 2**31 - 1  # Kotlin's Int: the narrowest type that carries an option.


@dataclass(frozen=True)
class Option:
    name: str
    kind: type
    default: object
    help: str
    choices: tuple[str, ...] = ()
    minimum: int = 1

    def checked(self, value: object) -> object:
        """Return the value as the wire carries it, or raise an error that names the option."""
        if value is None and self.default is None:
            return None
        if self.kind is list:
            items = [value] if isinstance(value, str) else value
            if isinstance(items, (list, tuple)) and all(_is_text(item) for item in items):
                return list(items) or None
        elif self._accepts(value):
            return value
        advice = suggestion(value, self.choices) if isinstance(value, str) else ""
        raise BridgeError("bad_request", f"option {self.name} must be {self._wanted()}, not {excerpt(value)}{advice}")

    def _accepts(self, value: object) -> bool:
        if self.kind is bool:
            return isinstance(value, bool)
        if self.kind is int:
            return type(value) is int and self.minimum <= value <= MAX_INTEGER
        if self.kind is float:
            return isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) <= MAX_INTEGER
        return _is_text(value) and (not self.choices or value in self.choices)

    def _wanted(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        wanted: dict[type, str] = {
            bool: "True or False",
            int: f"a whole number from {self.minimum} to {MAX_INTEGER}",
            float: "a number",
            str: "a non-empty string",
            list: "a selector or a list of selectors",
        }
        return wanted[self.kind]


def suggestion(word: str, known: Collection[str]) -> str:
    """The end of an error message that offers the near miss, if there is one."""
    near = difflib.get_close_matches(word[:100].lower(), known, n=1)
    return f"; did you mean {near[0]!r}?" if near else ""


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
