"""Find a site's manifest, and read the levels that it offers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

import httpx

from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..check.advert import advertised_manifest
from ..errors import BridgeError, FetchError, excerpt
from ..loading.fetch import Fetched
from ..loading.text import decode
from ..static.document import Document
from .documents import MAX_MANIFEST_BYTES, IndexNode, Manifest, parse_index_page, parse_manifest, verified_text
from .guard import Guard, Resolver, origin_of, resolve
from .web import Web

_USUAL_PATHS = ("/.well-known/index-ai.json", "/index-ai.json")
_MOST_PAGES = 1000
_MOST_INDEX_BYTES = 64 * 2**20


def discover(url: str, *, timeout: float = DEFAULT_TIMEOUT, resolver: Resolver = resolve) -> Site:
    """`url` is a page of the site, or its manifest. `resolver` gives a host's IP addresses."""
    home = origin_of(url) if isinstance(url, str) else ""
    if not home:
        raise BridgeError("bad_request", f"{excerpt(url)} is not a valid http or https URL")
    web = Web(Guard(home, resolver), checked_timeout(timeout))
    manifest = _find_manifest(web, url, home)
    web.guard.allowlist = manifest.fetch_allowlist
    return Site(manifest, web)


class Site:
    """Made by `discover`. It keeps the pages of the index that it has read."""

    def __init__(self, manifest: Manifest, web: Web) -> None:
        self.manifest = manifest
        self._web = web
        self._nodes: list[IndexNode] = []
        self._next_offset: int | None = 0
        self._pages = self._index_bytes = 0
        self._ids: set[str] = set()

    def nodes(self) -> Iterator[IndexNode]:
        """Level 2. A page of the index is fetched only when the iteration reaches it."""
        for at in count():
            while at == len(self._nodes):
                if self._next_offset is None:
                    return
                self._read_page(self._next_offset)
            yield self._nodes[at]

    def node(self, id: str) -> IndexNode:
        for node in self.nodes():
            if node.id == id:
                return node
        raise BridgeError("not_found", f"the index has no node {excerpt(id)}")

    def read(self, node: IndexNode | str) -> str:
        """A node's whole text, checked against the length and hash in the index."""
        node = node if isinstance(node, IndexNode) else self.node(node)
        if node.url is None:
            raise BridgeError("not_found", f"the node {excerpt(node.id)} has a summary, but no llm_url")
        got = _successful(self._web.get(node.url))
        return verified_text(node, got.body, got.charset)

    def tools(self) -> list[dict[str, Any]]:
        """Level 3. The site's MCP tools, each with `name`, `description` and `inputSchema`."""
        from .tools import list_tools

        return list_tools(self._web, _offered(self.manifest.mcp_server, "mcp_server"))

    def call(self, tool: str, arguments: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """MCP's result: `content`, `isError` and maybe `structuredContent`."""
        from .tools import call_tool

        return call_tool(self._web, _offered(self.manifest.mcp_server, "mcp_server"), tool, dict(arguments or {}))

    def _read_page(self, offset: int) -> None:
        if self._pages == _MOST_PAGES or self._index_bytes > _MOST_INDEX_BYTES:
            raise FetchError("limit", f"the index is over {_MOST_PAGES} pages or {_MOST_INDEX_BYTES // 2**20} MB")
        url = _offered(self.manifest.agent_index, "agent_index")
        got = _successful(self._web.get(str(httpx.URL(url).copy_set_param("offset", offset)) if offset else url))
        nodes, following = parse_index_page(got.body, got.url)
        if following is not None and following <= offset:
            raise FetchError("unsupported", f"in the index, next_offset does not advance past {offset}")
        ids: set[str] = set()
        for node in nodes:
            if node.id in ids or node.id in self._ids:
                raise FetchError("unsupported", f"the index gives the id {excerpt(node.id)} twice")
            ids.add(node.id)
        self._ids |= ids
        self._nodes += nodes
        self._next_offset = following
        self._pages += 1
        self._index_bytes += len(got.body)


def _find_manifest(web: Web, url: str, home: str) -> Manifest:
    places = [home + path for path in _USUAL_PATHS]
    refusals: list[FetchError] = []
    if page := _get_if_allowed(web, url, refusals):
        if page.status == 200 and "json" in _media_type(page):
            return parse_manifest(page.body, page.url)
        if advertised := advertised_manifest(Document(_html(page), page.url), page.headers):
            places.insert(0, advertised)
    for place in dict.fromkeys(places):
        got = _get_if_allowed(web, place, refusals, max_bytes=MAX_MANIFEST_BYTES)
        # Many sites answer every path with their front page.
        if got and got.status == 200 and not got.body.lstrip().startswith(b"<"):
            return parse_manifest(got.body, got.url)
        if got and got.status >= 400 and got.status not in (404, 410):
            refusals.append(_http_error(got))
    raise refusals[0] if refusals else BridgeError("not_found", f"{excerpt(home, 200)} has no index-ai manifest")


def _get_if_allowed(web: Web, url: str, refusals: list[FetchError], **limits: int) -> Fetched | None:
    """One place that is closed or too large doesn't end the search."""
    try:
        return web.get(url, **limits)
    except FetchError as error:
        if error.code not in ("origin_denied", "limit"):
            raise
        refusals.append(FetchError(error.code, f"no manifest from {excerpt(url, 200)}: {error.message}"))
        return None


def _html(page: Fetched) -> str:
    try:
        return decode(page.body, "the page") if "html" in _media_type(page) else ""
    except BridgeError:
        return ""  # Its Link header, or a usual path, may still lead to the manifest.


def _media_type(got: Fetched) -> str:
    return got.headers.get("Content-Type", "").partition(";")[0].lower()


def _successful(got: Fetched) -> Fetched:
    if got.status != 200:
        raise _http_error(got)
    return got


def _http_error(got: Fetched) -> FetchError:
    return FetchError("gone", f"{excerpt(got.url, 200)} gave HTTP {got.status}")


def _offered(url: str | None, key: str) -> str:
    if url is None:
        raise BridgeError("unsupported", f"the manifest has no access.{key}")
    return url
