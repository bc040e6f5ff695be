"""The page that the tools drive, with its other windows."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..views.view import View
from .windows import Windows


@dataclass
class Tab:
    windows: Windows
    guarded: bool = False
    """The browser itself refuses pages and frames that are not allowed."""
    acting: bool = False
    refused: str | None = None
    """The URL of a whole page that it has refused while `acting`."""
    tend: Callable[[], None] = lambda: None
    """To be called between tool calls, so that the page's requests and windows don't wait for the next."""

    @property
    def view(self) -> View:
        return self.windows.current.view
