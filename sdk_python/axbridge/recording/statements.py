"""What a recorded test does, one line at a time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..model.path import Path


@dataclass(frozen=True)
class SecretName:
    """Stands for a secret's value, which a test file never holds."""

    name: str
    origin: str | None
    """Of the page that takes it. A `file:` page has none."""


@dataclass(frozen=True)
class Statement:
    """A call such as `Statement("fill", email, ("kim@example.org",))` or `Statement("navigate", None, (url,))`."""

    method: str
    """An action as Python names it, or an assertion of `expect`, such as `to_be_visible`."""
    subject: Path | None = None
    """The locator to call it on. Without one, it is the view."""
    args: tuple[object, ...] = ()
    """Strings, numbers, booleans, patterns, locators and lists of these, or the SecretName for `fill` or `type`."""
    kwargs: Mapping[str, object] = field(default_factory=dict)
    note: str = ""
    """A comment for the line above."""

    @property
    def is_check(self) -> bool:
        return self.method.startswith(("to_", "not_to_"))
