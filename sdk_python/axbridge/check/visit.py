"""How a page was got, which decides what is worth trying next."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from ..errors import BridgeError, excerpt

if TYPE_CHECKING:
    from lxml.html import HtmlElement

Locate: TypeAlias = Callable[["HtmlElement"], dict[str, str]]
"""Gives an element's `ref` or `selector`."""

LONGEST_URL = 2000
_WEB_URL = re.compile(r"https?://[^/?#\x00-\x20][^\x00-\x1f\x7f]*", re.IGNORECASE)


def is_web_url(url: str | None) -> bool:
    return bool(url and _WEB_URL.fullmatch(url))


def checked_queries(find: object) -> tuple[str, ...]:
    queries = (find,) if isinstance(find, str) else find
    if isinstance(queries, (list, tuple)) and all(isinstance(query, str) and query.strip() for query in queries):
        return tuple(dict.fromkeys(queries))
    raise BridgeError("bad_request", f"find must be a non-empty text or a list of them, not {excerpt(find)}")


@dataclass(frozen=True)
class Visit:
    url: str | None = None
    find: tuple[str, ...] = ()
    http_status: int | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    rendered: bool = False
    """A browser gave the HTML."""
    requested: str | None = None
    """The URL before any redirect."""
    file: str | None = None
    """The absolute path of a saved page."""
    program: str = "extract"
    arguments: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each subcommand, those of the user's options that it takes."""

    def command(self, location: str, program: str | None = None) -> list[str]:
        """No value can be read as an option: each is joined to its flag, and the location follows `--`."""
        program = program or self.program
        finds = [f"--find={query}" for query in self.find]
        return ["axbridge", program, *self.arguments.get(program, ["--agent"]), *finds, "--", location]

    def reading_command(self, location: str) -> list[str]:
        """The command that prints the page's text in place of its check."""
        kept = [word for word in self.arguments.get(self.program, ()) if not word.startswith(("--agent", "--format="))]
        return ["axbridge", self.program, *kept, "--format=text", "--", location]
