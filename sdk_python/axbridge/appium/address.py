"""A server's URL, with its credentials kept apart so that no message can show them."""

from __future__ import annotations

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from ..errors import BridgeError


@dataclass(frozen=True)
class Address:
    url: str
    user: str | None = field(default=None, repr=False)
    password: str | None = field(default=None, repr=False)

    @classmethod
    def parse(cls, text: str) -> Address:
        try:
            parts = urlsplit(text.strip())
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        # An unescaped / ? or # in a key moves the rest of it out of the credentials.
        if not valid or "@" in parts.path or parts.query or parts.fragment:
            raise BridgeError(
                "bad_request",
                "the server's URL must look like http://127.0.0.1:4723 or https://USER:KEY@HOST/wd/hub, "
                "with any / ? or # in the key percent-encoded",
            )
        url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
        if parts.username is None:
            return cls(url)
        return cls(url, unquote(parts.username), unquote(parts.password or ""))
