"""The MCP SDK's own client, talking to `axbridge mcp` over standard input and output."""

import os
import re
import sys
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from support.shop import PASSWORD, SHOP

COMMAND = [sys.executable, "-m", "axbridge", "mcp"]


class Tools:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def listed(self):
        return self._portal.call(self._client.list_tools).tools

    def result(self, tool, /, **arguments):
        return self._portal.call(self._client.call_tool, tool, arguments)

    def __call__(self, tool, /, **arguments):
        """The reply's text."""
        result = self.result(tool, **arguments)
        text = result.content[0].text
        assert result.is_error == text.startswith("error ")
        return text

    def ref(self, role, name):
        return ref_in(self("find", role=role, name=name))


def ref_in(text, after=""):
    match = re.search(after + r".*? (e\d+)\b", text)
    assert match, text
    return match[1]


@contextmanager
def mcp_tools(*flags, **client_options):
    server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], *map(str, flags)], env=dict(os.environ))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, read_timeout_seconds=120, **client_options)) as client,
    ):
        yield Tools(portal, client)


def shop_through(tools, server):
    """The demo shop's whole flow, with nothing but the tools' replies to go on. The server must offer `photo`."""

    def act(tool, role, name, **arguments):
        return tools(tool, ref=tools.ref(role, name), **arguments)

    def in_row(product, control):
        # The last row of that name: the cart follows the catalogue.
        return ref_in(tools("snapshot"), rf'(?s:.*)"{product}"(?s:.*?){control}')

    assert tools("navigate", url=server.mount(SHOP) + "index.html").startswith("navigated\n")
    assert "1 product" in act("fill", "searchbox", "Search products", text="lamp")
    act("click", "button", "Add to cart")
    assert "4 products" in act("click", "button", "clear")
    added = tools("click", ref=in_row("Canvas tote", 'button "Add to cart"'))
    assert "Cart (2)" in added
    assert "Search products" not in added
    assert "$105" in tools("fill", ref=in_row("Canvas tote", 'spinbutton "Quantity"'), text="3")
    assert "$66" in tools("click", ref=in_row("Desk lamp", 'button "Remove"'))
    assert "$70" in act("select", "combobox", "Country", options=["Japan"])
    assert "$73" in act("check", "checkbox", "Gift wrap")

    assert "3 items to Japan for $73." in act("click", "button", "Checkout")
    tools("press", key="Escape")
    assert tools("wait_for", role="dialog", gone=True) == "gone"
    act("click", "button", "Checkout")
    act("click", "button", "Place order")
    assert tools("wait_for", text="Order 1 placed").startswith("found\n")
    assert act("click", "button", "Checkout").startswith("error disabled dispatched=no\n")

    act("fill", "textbox", "Email", text="kim@example.org")
    assert PASSWORD not in act("fill", "textbox", "Password", text=PASSWORD) + tools("snapshot") + tools("page_check")
    assert "Signed in as kim@example.org" in act("press", "textbox", "Password", key="Enter")
    act("click", "button", "Sign out")
    assert "demo-id.html" in act("click", "button", "Use Demo ID")
    tools("wait_for", role="textbox", timeout=30)
    act("fill", "textbox", "Your name", text="Kim")
    assert "index.html" in act("click", "button", "Continue to Demo Shop")
    assert tools("wait_for", text="Signed in as Kim").startswith("found\n")
    act("upload", "button", "Add a photo", files=["photo.png"])
    assert tools("wait_for", text="Added photo.png, 4 by 3 pixels.").startswith("found\n")
    assert tools("logs") == "logs 0"
    act("fill", "textbox", "Message", text="Where is it?")
    assert "You: Where is it?" in act("click", "button", "Send")
    assert " pressed" in act("click", "button", "Subscribe")
    assert tools.result("screenshot").content[1].mime_type == "image/png"
