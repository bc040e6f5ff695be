"""Serve a shop on loopback as HTML and at each index-ai level, and record every body that is sent."""

import hashlib
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qs

import uvicorn
from mcp.server.mcpserver import MCPServer
from shops import Entry, Shop
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

VERSION = "1.0-rc2"
PAGE_SIZE = 20


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def manifest(shop: Shop) -> dict[str, object]:
    return {
        "spec_version": VERSION,
        "identity": {"name": shop.name, "description": shop.description},
        "freshness": {"content_updated_at": f"{shop.updated}T00:00:00Z"},
        "access": {"agent_index": "/agent-index.json", "mcp_server": "/mcp"},
    }


def index_page(shop: Shop, offset: int) -> dict[str, object]:
    end = offset + PAGE_SIZE
    return {
        "spec_version": VERSION,
        "generated": f"{shop.updated}T00:00:00Z",
        "next_offset": end if end < len(shop.entries) else None,
        "nodes": [_node(entry) for entry in list(shop.entries.values())[offset:end]],
    }


def _node(entry: Entry) -> dict[str, object]:
    content = {
        "llm_summary": entry.paragraphs[0][:120],
        "llm_url": f"/text/{slug(entry.name)}",
        "content_chars": len(entry.text),
        "content_chars_mode": "exact",
        "content_sha256": hashlib.sha256(entry.text.encode()).hexdigest(),
    }
    relations = {
        "parent": entry.section and slug(entry.section),
        "children": [slug(name) for name in entry.children],
        "related": [slug(entry.partner)] if entry.partner else [],
    }
    return {"id": slug(entry.name), "type": "page", "label": entry.name, "content": content, "relations": relations}


def _link(name: str) -> str:
    return f'<a class="link" href="/{slug(name)}">{name}</a>'


def _html(shop: Shop, entry: Entry) -> str:
    menu = "".join(f"<li>{_link(one.name)}</li>" for one in shop.entries.values() if one.section is None)
    body = "".join(f'<p class="copy">{paragraph}</p>' for paragraph in entry.paragraphs)
    if entry.children:
        body += "<ul>" + "".join(f'<li class="card">{_link(name)}</li>' for name in entry.children) + "</ul>"
    if entry.partner:
        body += f"<p>Goes with {_link(entry.partner)}.</p>"
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{entry.name}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="stylesheet" href="/site.css">'
        '<link rel="agent-manifest" href="/.well-known/index-ai.json"></head>'
        f'<body><header class="top"><nav><ul class="menu">{menu}</ul></nav></header>'
        f'<main><div class="container"><h1>{entry.name}</h1>{body}</div></main>'
        f'<footer class="bottom"><p>Updated {shop.updated}</p></footer></body></html>'
    )


class Publisher:
    def __init__(self) -> None:
        self.shop: Shop
        self.url = ""
        self.sent = bytearray()
        server = MCPServer("shop", log_level="ERROR")

        @server.tool(structured_output=False)
        def search(query: str) -> str:
            """The text of the page whose name best matches the query."""
            words = set(query.split())
            return max(self.shop.entries.values(), key=lambda entry: len(words & set(entry.name.split()))).text

        self._mcp = server.streamable_http_app(json_response=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def record(message: Message) -> None:
            self.sent += message.get("body", b"")
            await send(message)

        is_mcp = scope["type"] != "http" or scope["path"] == "/mcp"
        app = self._mcp if is_mcp else self._document(scope["path"], parse_qs(scope["query_string"].decode()))
        await app(scope, receive, record)

    def _document(self, path: str, query: dict[str, list[str]]) -> Response:
        shop = self.shop
        if path == "/":
            return HTMLResponse(_html(shop, Entry(shop.name, None, [shop.description])))
        if path == "/robots.txt":
            return PlainTextResponse("User-agent: *\nAllow: /\n")
        if path == "/.well-known/index-ai.json":
            return JSONResponse(manifest(shop))
        if path == "/agent-index.json":
            return JSONResponse(index_page(shop, int(query.get("offset", ["0"])[0])))
        for entry in shop.entries.values():
            if path == f"/{slug(entry.name)}":
                return HTMLResponse(_html(shop, entry))
            if path == f"/text/{slug(entry.name)}":
                return PlainTextResponse(entry.text)
        return Response(status_code=404)


@contextmanager
def publishing() -> Iterator[Publisher]:
    publisher = Publisher()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        publisher.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server = uvicorn.Server(uvicorn.Config(publisher, log_level="error", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield publisher
        finally:
            server.should_exit = True
            thread.join()
