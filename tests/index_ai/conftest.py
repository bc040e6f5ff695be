"""A site on loopback: documents that each test may change, and a real MCP server."""

import hashlib
import json
import socket
import threading
import unicodedata

import anyio
import pytest
import uvicorn
from mcp.server.mcpserver import MCPServer
from starlette.responses import Response

from axbridge import index_ai

TEXTS = {"menu": "Tea and cake.", "tea": "Green tea, 3 €.\r\n", "cake": "Cafe\u0301 cake 🍰, 4 €."}


def make_node(name, **relations):
    text = unicodedata.normalize("NFC", TEXTS[name])
    content = {
        "llm_summary": f"About {name}",
        "llm_url": f"/text/{name}",
        "content_chars": len(text),
        "content_chars_mode": "exact",
        "content_sha256": hashlib.sha256(text.encode()).hexdigest(),
    }
    return {"id": name, "type": "page", "content": content, "relations": relations}


class Cafe:
    """`routes` maps a path with its query to JSON, a text or a Response."""

    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        server = MCPServer("cafe", log_level="CRITICAL")

        @server.tool()
        def price(item: str) -> str:
            """What an item costs."""
            return TEXTS[item]

        @server.tool(structured_output=False)
        def flood() -> str:
            return "x" * 9 * 2**20

        @server.tool()
        async def stall() -> str:
            await anyio.sleep(5)
            return ""

        self.mcp = server.streamable_http_app(json_response=True)

    def reset(self):
        head = {"spec_version": "1.0-rc2", "generated": "2026-01-02T03:04:05Z", "limit": 2}
        self.manifest = {
            "spec_version": "1.0-rc2",
            "identity": {"name": "Café", "description": "Tea and cake"},
            "freshness": {"content_updated_at": "2026-01-02T03:04:05Z"},
            "access": {"agent_index": "/index?lang=en", "mcp_server": "/mcp"},
        }
        first = [make_node("menu", children=["tea", "cake"]), make_node("tea", parent="menu", related=["cake"])]
        self.pages = [
            {**head, "nodes": first, "next_offset": 2},
            {**head, "nodes": [make_node("cake", parent="menu")], "next_offset": None},
        ]
        self.routes = {
            "/": Response("<h1>Café</h1>", media_type="text/html"),
            "/.well-known/index-ai.json": self.manifest,
            "/index?lang=en": self.pages[0],
            "/index?lang=en&offset=2": self.pages[1],
            **{f"/text/{name}": text for name, text in TEXTS.items()},
        }
        self.asked, self.hosts = [], set()

    def discover(self, path="/", **options):
        return index_ai.discover(self.url + path, resolver=lambda host: ["127.0.0.1"], **options)

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return await self.mcp(scope, receive, send)
        path = f"{scope['path']}?{scope['query_string'].decode()}".rstrip("?")
        self.asked.append(path)
        self.hosts.add(dict(scope["headers"])[b"host"].decode())
        reply = self.routes.get(path, self.mcp if path == "/mcp" else Response(status_code=404))
        if isinstance(reply, dict):
            reply = Response(json.dumps(reply), media_type="application/json")
        elif isinstance(reply, (str, bytes)):
            reply = Response(reply, media_type="text/plain")
        return await reply(scope, receive, send)


@pytest.fixture(scope="session")
def running_cafe():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        cafe = Cafe(listener.getsockname()[1])
        server = uvicorn.Server(uvicorn.Config(cafe, log_config=None, ws="none", timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield cafe
        server.should_exit = True
        thread.join(5)


@pytest.fixture
def cafe(running_cafe):
    running_cafe.reset()
    return running_cafe
