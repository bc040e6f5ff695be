"""Fetch a page over HTTP, within one deadline and one size limit."""

from __future__ import annotations

import ssl
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent import futures
from contextlib import closing
from dataclasses import dataclass

import httpx

from ..basics.background import within
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..errors import BridgeError, FetchError, excerpt, first_line
from .saved_pages import MAX_FILE_SIZE

USER_AGENT = "Mozilla/5.0 (compatible; axbridge)"
MAX_REDIRECTS = 20
_PAGES = "text/html,application/xhtml+xml;q=0.9,*/*;q=0.5"
_PIECE = 1 << 20


@dataclass(frozen=True)
class Fetched:
    url: str
    """After redirects, and with no user name or password."""
    requested: str
    status: int
    headers: Mapping[str, str]
    charset: str | None
    body: bytes


def fetch(
    url: str,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    user_agent: str = USER_AGENT,
    max_bytes: int = MAX_FILE_SIZE,
    max_redirects: int = MAX_REDIRECTS,
    accept: str = _PAGES,
    guard: Callable[[str], object] = lambda url: None,
    transport: httpx.BaseTransport | None = None,
) -> Fetched:
    """GET a URL, whatever status it answers. `guard` sees each hop's URL first, and refuses one by raising.

    A `transport` makes its own connections: no proxy is used.
    """
    deadline = time.monotonic() + checked_timeout(timeout)
    if not (user_agent.isascii() and user_agent.isprintable() and user_agent.strip()):
        raise BridgeError("bad_request", f"the user agent must be printable ASCII, not {excerpt(user_agent)}")
    with _client({"User-Agent": user_agent.strip(), "Accept": accept}, timeout, max_redirects, transport) as client:
        request = _first_request(client, url)
        shown = excerpt(_public(request.url), 200)
        try:
            # httpx times each read alone, so a slow resolver or a trickle of headers could outlast any timeout.
            return within(deadline - time.monotonic(), lambda: _follow(client, request, guard, max_bytes, deadline))
        except (futures.TimeoutError, httpx.TimeoutException):
            raise BridgeError("timeout", f"{shown} did not answer in full in {timeout:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL, zlib.error, UnicodeError, OverflowError) as error:
            raise FetchError("gone", f"can't fetch {shown}: {first_line(error)}") from None


def _client(
    headers: Mapping[str, str], timeout: float, max_redirects: int, transport: httpx.BaseTransport | None
) -> httpx.Client:
    headers = {**headers, "Accept-Encoding": "gzip, deflate"}
    try:
        return httpx.Client(headers=headers, timeout=timeout, max_redirects=max_redirects, transport=transport)
    except (ImportError, ValueError, OSError, ssl.SSLError, httpx.InvalidURL) as error:
        raise FetchError("unsupported", f"check the proxy and certificate variables: {first_line(error)}") from None


def _first_request(client: httpx.Client, url: str) -> httpx.Request:
    try:
        request = client.build_request("GET", url)
        if _is_web(request.url):
            return request
    except (httpx.InvalidURL, ValueError):
        pass
    raise BridgeError("bad_request", f"{excerpt(url)} is not a valid http or https URL")


def _follow(
    client: httpx.Client, request: httpx.Request, guard: Callable[[str], object], max_bytes: int, deadline: float
) -> Fetched:
    requested = _public(request.url)
    for _ in range(client.max_redirects + 1):
        guard(str(request.url))
        with closing(client.send(request, stream=True)) as response:
            if response.next_request is None:
                body = _body(response, max_bytes, deadline)
                url, charset = _public(response.url), response.charset_encoding
                return Fetched(url, requested, response.status_code, response.headers, charset, body)
            request = response.next_request
        if not _is_web(request.url):
            raise FetchError("gone", f"a redirect leads to {excerpt(str(request.url))}, which is not http or https")
    raise FetchError("limit", f"more than {client.max_redirects} redirects")


def _body(response: httpx.Response, max_bytes: int, deadline: float) -> bytes:
    size = f"{max_bytes / 2**20:g} MB" if max_bytes >= 2**20 else f"{max_bytes / 1024:g} KB"
    too_large = FetchError("limit", f"{excerpt(_public(response.url), 200)} is larger than {size}")
    length = response.headers.get("Content-Length", "")
    if length.isdecimal() and float(length) > max_bytes:
        raise too_large
    coding = response.headers.get("Content-Encoding", "").strip().lower()
    pieces = response.iter_raw()
    if coding in ("gzip", "x-gzip", "deflate"):
        pieces = _inflated(pieces)
    elif coding in ("br", "zstd", "compress") or "," in coding:
        raise FetchError("unsupported", f"the server used the content coding {excerpt(coding)}, unasked")
    body = bytearray()
    for piece in pieces:
        body += piece
        if len(body) > max_bytes:
            raise too_large
        if time.monotonic() > deadline:
            raise futures.TimeoutError
    return bytes(body)


def _inflated(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Unlike httpx's decoder, this never inflates more than a piece before the size is checked."""
    inflater = None
    for data in chunks:
        while data:
            if inflater and inflater.eof and data[0] != 0x1F:
                return  # Padding, not another gzip member.
            if inflater is None or inflater.eof:
                # Some servers send "deflate" without its zlib header.
                wrapped = data[0] == 0x1F or data[0] & 0x0F == zlib.DEFLATED
                inflater = zlib.decompressobj(32 + zlib.MAX_WBITS if wrapped else -zlib.MAX_WBITS)
            yield inflater.decompress(data, _PIECE)
            data = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
    if inflater:
        yield inflater.flush()
        if not inflater.eof:
            raise zlib.error("the compressed body is cut short")


def _is_web(url: httpx.URL) -> bool:
    return url.scheme in ("http", "https") and bool(url.host)


def _public(url: httpx.URL) -> str:
    return str(url.copy_with(userinfo=b""))
