"""Web origins: a scheme, a host and a port."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from ..errors import BridgeError, excerpt

DEFAULT_PORTS = {"http": 80, "https": 443}
_ORIGIN = re.compile(r"[a-z][a-z\d+.-]*://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?", re.ASCII | re.IGNORECASE)
# Android's content: URLs are files by another name.
FILE_URL = re.compile(r"(view-source:|blob:)*(file|content):", re.IGNORECASE)


def checked_origins(given: object) -> frozenset[str]:
    """Take one origin or several, and give them in their normal form."""
    return frozenset(map(_checked, given if isinstance(given, Iterable) and not isinstance(given, str) else [given]))


def _checked(entry: object) -> str:
    if (
        isinstance(entry, str)
        and _ORIGIN.fullmatch(entry)
        and not FILE_URL.match(entry)
        and (origin := origin_of(entry))
    ):
        return origin
    raise BridgeError(
        "bad_request",
        f"{excerpt(entry)} is not an origin: give a scheme, an ASCII host and maybe a port, as in https://shop.example",
    )


def origin_of(url: str) -> str | None:
    try:
        # To a browser, a backslash ends the host as a slash does.
        parts = urlsplit(url.removeprefix("blob:").replace("\\", "/"))
        host, port = parts.hostname, parts.port
    except ValueError:
        return None
    if not host:
        return None
    suffix = "" if port in (None, DEFAULT_PORTS.get(parts.scheme)) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{suffix}"
