"""Which pages a model may see and act on."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..basics.origins import FILE_URL, checked_origins, origin_of
from ..errors import BridgeError, Dispatched, excerpt

ERROR_PAGE = "chrome-error:"
_EMPTY = re.compile(rf"about:(blank|srcdoc)([?#].*)?|data:,|{ERROR_PAGE}.*", re.IGNORECASE)


class Origins:
    """With no `allowed` origins, every page but files."""

    def __init__(self, allowed: Iterable[str] = (), *, files: bool = False, frames: Iterable[str] = ()) -> None:
        self.frames = checked_origins(frames)
        """Frames on these are read, though a whole page there may not be."""
        self._allowed = checked_origins(allowed)
        self._files = files

    @property
    def listed(self) -> bool:
        return bool(self._allowed)

    def allow(self, url: str) -> bool:
        if FILE_URL.match(url):
            return self._files
        return not self._allowed or bool(_EMPTY.fullmatch(url)) or origin_of(url) in self._allowed

    def check(self, url: str, dispatched: Dispatched | None = None) -> None:
        if not self.allow(url):
            raise self.denial(url, dispatched)

    def denial(self, url: str, dispatched: Dispatched | None) -> BridgeError:
        if FILE_URL.match(url):
            return BridgeError("origin_denied", "files are off: they need --allow-file, or allow_file=True", dispatched)
        message = f"{excerpt(origin_of(url) or url)} is not allowed. Allowed: {', '.join(sorted(self._allowed))}"
        return BridgeError("origin_denied", message, dispatched)
