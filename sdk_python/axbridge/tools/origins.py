"""Which pages a model may see and act on."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from ..errors import BridgeError, Dispatched, excerpt

ERROR_PAGE = "chrome-error:"
_PORTS = {"http": 80, "https": 443}
_ORIGIN = re.compile(r"[a-z][a-z\d+.-]*://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?", re.ASCII | re.IGNORECASE)
# Android's content: URLs are files by another name.
_FILE = re.compile(r"(view-source:|blob:)*(file|content):", re.IGNORECASE)
_EMPTY = re.compile(rf"about:(blank|srcdoc)([?#].*)?|data:,|{ERROR_PAGE}.*", re.IGNORECASE)


class Origins:
    """With no `allowed` origins, every page but files."""

    def __init__(self, allowed: Iterable[str] = (), *, files: bool = False) -> None:
        self._allowed = frozenset(map(_checked, allowed))
        self._files = files

    @property
    def listed(self) -> bool:
        return bool(self._allowed)

    def allow(self, url: str) -> bool:
        if _FILE.match(url):
            return self._files
        return not self._allowed or bool(_EMPTY.fullmatch(url)) or _origin(url) in self._allowed

    def check(self, url: str, dispatched: Dispatched | None = None) -> None:
        if not self.allow(url):
            raise self.denial(url, dispatched)

    def denial(self, url: str, dispatched: Dispatched | None) -> BridgeError:
        if _FILE.match(url):
            return BridgeError("origin_denied", "files are off: the server runs without --allow-file", dispatched)
        message = f"{excerpt(_origin(url) or url)} is not allowed. Allowed: {', '.join(sorted(self._allowed))}"
        return BridgeError("origin_denied", message, dispatched)


def _checked(entry: str) -> str:
    if _ORIGIN.fullmatch(entry) and not _FILE.match(entry) and (origin := _origin(entry)):
        return origin
    raise BridgeError(
        "bad_request",
        f"{excerpt(entry)} is not an origin: give a scheme, an ASCII host and maybe a port, as in https://shop.example",
    )


def _origin(url: str) -> str | None:
    try:
        # To a browser, a backslash ends the host as a slash does.
        parts = urlsplit(url.removeprefix("blob:").replace("\\", "/"))
        host, port = parts.hostname, parts.port
    except ValueError:
        return None
    if not host:
        return None
    suffix = "" if port in (None, _PORTS.get(parts.scheme)) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{suffix}"
