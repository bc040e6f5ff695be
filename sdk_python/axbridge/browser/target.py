"""What to load, and what counts as its own when the rest of the world is blocked."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ..basics.origins import DEFAULT_PORTS
from ..errors import BridgeError, excerpt


@dataclass(frozen=True)
class Target:
    url: str
    file: Path | None = None

    @classmethod
    def parse(cls, text: str) -> Target:
        if re.match(r"https?://", text, re.IGNORECASE):
            if _origin(text) is None:
                raise BridgeError("bad_request", f"{excerpt(text)} is not a valid URL")
            return cls(text)
        file = local_file(text)
        if file is None and re.match(r"\w[\w+.-]+://", text):
            raise BridgeError("bad_request", f"can't load {excerpt(text)}: give an http or https URL, or a local file")
        fragment = urlsplit(text).fragment if file else ""
        file = Path(os.path.realpath(file or text))
        return cls(file.as_uri() + (fragment and f"#{fragment}"), file)

    def owns(self, url: str) -> bool:
        """Whether the URL is in the page's own origin or, for a file, its folder."""
        if self.file is None:
            return _origin(url) == _origin(self.url)
        file = local_file(url)
        return file is not None and Path(os.path.realpath(file)).is_relative_to(self.file.parent)

    def offline_args(self) -> list[str]:
        """Chromium switches that stop what request routing can't see: redirects, sockets, preconnects and WebRTC."""
        rules = ["MAP * ~NOTFOUND"]
        if origin := _origin(self.url):
            _, address = origin
            rules.insert(0, f"MAP {address} {address}")
        return [
            f"--host-resolver-rules={', '.join(rules)}",
            "--no-proxy-server",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        ]


def local_file(url: str) -> Path | None:
    """The path of a `file:` URL, unless it names another machine, as `//cdn.example/a.js` does in a saved page."""
    match = re.match(r"file:(?://(?:localhost)?)?(/(?!/)[^?#]*)", url, re.IGNORECASE)
    return Path(url2pathname(match[1])) if match and "%00" not in match[1] else None


def _origin(url: str) -> tuple[str, str] | None:
    """The scheme and `host:port` of a web URL."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    if parts.scheme not in DEFAULT_PORTS or not re.fullmatch(r"[\w.:-]+", host):
        return None
    return parts.scheme, f"{f'[{host}]' if ':' in host else host}:{port or DEFAULT_PORTS[parts.scheme]}"
