"""The files that the server's owner lets a model upload."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from ..errors import BridgeError, excerpt
from ..session import uploads


class Offers:
    """A model knows a file by its name alone, and never gives a path."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._paths: dict[str, Path] = {}
        for path in paths:
            uploads.to_wire([path])  # A file that can't be sent is refused at the start.
            if self._paths.setdefault(path.name, path) != path:
                raise BridgeError("bad_request", f"two offered files are named {excerpt(path.name)}")

    def chosen(self, names: object) -> list[dict[str, str]]:
        """Only the named files go to the page."""
        if isinstance(names, list) and names and all(isinstance(name, str) and name in self._paths for name in names):
            return uploads.to_wire([self._paths[name] for name in names])
        offered = ", ".join(self._paths) or "none"
        raise BridgeError("bad_request", f"files must be a list of offered names. On offer: {offered}", "no")
