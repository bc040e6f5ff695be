"""Level 3: a site's own MCP server, through the official SDK's client and under the same rules as any fetch."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, cast

from ..errors import BridgeError, FetchError, excerpt, missing_extra
from ..loading.fetch import USER_AGENT
from .web import MAX_BYTES, MAX_REDIRECTS, Web

try:
    import anyio
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client
except ImportError:
    raise missing_extra("mcp") from None

T = TypeVar("T")
_MOST_TOOL_PAGES = 20


def list_tools(web: Web, url: str) -> list[dict[str, Any]]:
    async def ask(client: Client) -> list[dict[str, Any]]:
        tools, cursor = [], None
        for _ in range(_MOST_TOOL_PAGES):
            page = await client.list_tools(cursor=cursor)
            tools += [tool.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in page.tools]
            if not (cursor := page.next_cursor):
                return tools
        raise FetchError("limit", f"the list of tools has more than {_MOST_TOOL_PAGES} pages")

    return _run(web, url, ask)


def call_tool(web: Web, url: str, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    result = _run(web, url, lambda client: client.call_tool(name, arguments))
    return result.model_dump(mode="json", by_alias=True, exclude_none=True)


def _run(web: Web, url: str, ask: Callable[[Client], Awaitable[T]]) -> T:
    transport = _Guarded(web)

    async def session() -> T:
        headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "identity"}
        http = httpx2.AsyncClient(transport=transport, headers=headers, timeout=None, max_redirects=MAX_REDIRECTS)
        with anyio.fail_after(web.timeout):
            # An output schema is the site's too, and its patterns could run for ever.
            async with (
                http,
                Client(streamable_http_client(url, http_client=http), validate_tool_results=False) as client,
            ):
                return await ask(client)

    web.admit(url)
    # The caller's thread may already run a loop, as it does under Playwright.
    with ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(asyncio.run, session()).result()
        except Exception as error:
            raise transport.refusal or _explained(error, web.timeout) from None


def _explained(error: BaseException, timeout: float) -> BridgeError:
    while grouped := getattr(error, "exceptions", None):
        error = grouped[0]
    if isinstance(error, BridgeError):
        return error
    if isinstance(error, TimeoutError):
        return BridgeError("timeout", f"the site's MCP server did not answer in {timeout:g} s")
    return FetchError("gone", f"the site's MCP server failed: {excerpt(str(error) or type(error).__name__, 200)}")


class _Guarded(httpx2.AsyncHTTPTransport):
    """Admits each request, connects to a checked address, and limits what one session may receive."""

    def __init__(self, web: Web) -> None:
        super().__init__()
        self._web = web
        self._received = 0
        self.refusal: BridgeError | None = None
        """Kept here because the SDK rewords or swallows what a transport raises."""

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        try:
            *others, last = await asyncio.to_thread(self._web.admit, str(request.url))
        except BridgeError as error:
            raise self._refuse(error) from None
        for address in others:
            with suppress(httpx2.ConnectError):
                return await self._send(request, address)
        return await self._send(request, last)

    async def _send(self, request: httpx2.Request, address: str) -> httpx2.Response:
        pinned = httpx2.Request(
            request.method,
            request.url.copy_with(host=address),
            headers=request.headers,
            stream=request.stream,
            extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode()},
        )
        response = await super().handle_async_request(pinned)
        if response.headers.get("Content-Encoding", "identity").lower() != "identity":
            await response.aclose()
            raise self._refuse(FetchError("unsupported", "the site's MCP server compressed its reply, unasked"))
        response.stream = _Counted(cast(httpx2.AsyncByteStream, response.stream), self._count)
        return response

    def _count(self, size: int) -> None:
        self._received += size
        if self._received > MAX_BYTES:
            raise self._refuse(FetchError("limit", f"the site's MCP server sent more than {MAX_BYTES // 2**20} MB"))

    def _refuse(self, error: BridgeError) -> BridgeError:
        self.refusal = error
        return error


class _Counted(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, count: Callable[[int], None]) -> None:
        self._stream = stream
        self._count = count

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            self._count(len(chunk))
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
