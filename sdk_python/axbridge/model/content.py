"""What `View.read` gives."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class PageContent:
    """The main content of a page, or one part of it."""

    text: str
    """Markdown. It is the page's untrusted text."""
    title: str
    left_out: int
    """How many characters come after this part."""
    next_cursor: str | None
    """The cursor for the next part."""

    def __str__(self) -> str:
        return self.text
