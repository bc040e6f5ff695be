"""HTTP under a consumer's rules: the guard and robots.txt at every hop, and only to addresses that were checked."""

from __future__ import annotations

import ssl
from contextlib import suppress

import httpx
from protego import Protego

from ..errors import BridgeError, FetchError, excerpt
from ..loading.fetch import Fetched, fetch
from ..loading.text import decode
from .guard import Guard, origin_of

MAX_REDIRECTS = 3
MAX_BYTES = 8 * 2**20
_MAX_ROBOTS_BYTES = 512 * 1024
_ROBOT = "axbridge"


class Web:
    def __init__(self, guard: Guard, timeout: float) -> None:
        self.guard = guard
        self.timeout = timeout
        self._robots: dict[str, Protego] = {}
        try:
            self._tls = httpx.create_ssl_context()
        except OSError as error:
            raise FetchError("unsupported", f"check the certificate variables: {excerpt(str(error), 200)}") from None

    def admit(self, url: str) -> list[str]:
        """The addresses at which a URL may be asked for."""
        addresses, origin = self.guard.addresses(url), origin_of(url)
        if origin not in self._robots:
            self._robots[origin] = self._read_robots(origin)
        if not self._robots[origin].can_fetch(url, _ROBOT):
            raise FetchError("origin_denied", f"robots.txt disallows {excerpt(url, 200)}")
        return addresses

    def get(self, url: str, max_bytes: int = MAX_BYTES) -> Fetched:
        if not origin_of(url):
            self.guard.addresses(url)  # Refuses it as the site's fault, where `fetch` would blame the caller.
        return self._fetch(url, max_bytes, obey_robots=True)

    def _fetch(self, url: str, max_bytes: int, *, obey_robots: bool) -> Fetched:
        return fetch(
            url,
            timeout=self.timeout,
            max_bytes=max_bytes,
            max_redirects=MAX_REDIRECTS,
            accept="*/*",
            guard=self.admit if obey_robots else self.guard.addresses,
            transport=_Pinned(self.guard, self._tls),
        )

    def _read_robots(self, origin: str) -> Protego:
        """RFC 9309, 2.3.1: a missing file allows everything, and a failing server nothing."""
        got = self._fetch(f"{origin}/robots.txt", _MAX_ROBOTS_BYTES, obey_robots=False)
        if got.status >= 500 or got.status == 429:
            raise FetchError("gone", f"robots.txt of {excerpt(origin, 200)} gave HTTP {got.status}, so nothing is read")
        try:
            return Protego.parse(decode(got.body, "robots.txt") if got.status < 300 else "")
        except BridgeError:
            raise FetchError("gone", f"robots.txt of {excerpt(origin, 200)} is not text, so nothing is read") from None


class _Pinned(httpx.HTTPTransport):
    """Connects to a checked address. The Host header and the certificate check keep the URL's name."""

    def __init__(self, guard: Guard, tls: ssl.SSLContext) -> None:
        # The pool knows only the address, so a kept connection could serve a name that its certificate lacks.
        super().__init__(verify=tls, limits=httpx.Limits(max_keepalive_connections=0))
        self._guard = guard

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        *others, last = self._guard.addresses(str(request.url))
        for address in others:
            with suppress(httpx.ConnectError):
                return self._send(request, address)
        return self._send(request, last)

    def _send(self, request: httpx.Request, address: str) -> httpx.Response:
        extensions = {**request.extensions, "sni_hostname": request.url.raw_host.decode()}
        url = request.url.copy_with(host=address)
        return super().handle_request(httpx.Request("GET", url, headers=request.headers, extensions=extensions))
