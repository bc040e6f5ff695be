"""Where a site may send its reader: which origins, and which addresses."""

from __future__ import annotations

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeAlias

import httpx

from ..errors import FetchError, excerpt

Resolver: TypeAlias = Callable[[str], Sequence[str]]
_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")


def resolve(host: str) -> list[str]:
    return [str(entry[4][0]) for entry in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def origin_of(url: str) -> str:
    """Empty for anything but an http or https URL."""
    try:
        parts = httpx.URL(url)
        is_web = parts.scheme in ("http", "https") and parts.host and 0 <= (parts.port or 0) < 2**16
    except (httpx.InvalidURL, ValueError):
        return ""
    return f"{parts.scheme}://{parts.netloc.decode()}" if is_web else ""


def joined(base: str, reference: str) -> str:
    """Empty if the reference is malformed."""
    try:
        return str(httpx.URL(base).join(reference))
    except (httpx.InvalidURL, ValueError):
        return ""


class Guard:
    def __init__(self, home: str, resolver: Resolver) -> None:
        self._home = home
        self._resolver = resolver
        self._checked: dict[str, list[str]] = {}
        self.allowlist: Sequence[str] = ()

    def addresses(self, url: str) -> list[str]:
        """The addresses to connect to.

        An origin is resolved only once, so that a later answer can't point to a private one.
        """
        origin = origin_of(url)
        if not origin:
            raise FetchError("origin_denied", f"{excerpt(url, 200)} is not an http or https URL")
        if origin != self._home and origin not in self.allowlist:
            raise FetchError("origin_denied", f"{excerpt(origin, 200)} is not the site or in its fetch_allowlist")
        if httpx.URL(url).userinfo:
            raise FetchError("origin_denied", f"a URL on {excerpt(origin, 200)} holds a user name or password")
        if origin not in self._checked:
            found = self._look_up(httpx.URL(url).raw_host.decode())
            private = [str(address) for address in found if not _is_public(address)]
            if private and origin != self._home:
                raise FetchError("origin_denied", f"{excerpt(origin, 200)} is at {private[0]}, which is not public")
            self._checked[origin] = [str(address) for address in found]
        return self._checked[origin]

    def _look_up(self, host: str) -> list[IPv4Address | IPv6Address]:
        try:
            found = [ip_address(address) for address in dict.fromkeys(self._resolver(host))]
        except (OSError, ValueError):
            found = []
        if not found:
            raise FetchError("gone", f"can't resolve {excerpt(host, 200)}")
        return found


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(int(address) & 0xFFFFFFFF) if address in _NAT64 else None
        if carried := address.ipv4_mapped or address.sixtofour or translated:
            return _is_public(carried)
        if address not in _GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast
