"""A whole errand in the demo shop fits the context of a small on-device model."""

import json

from support.mcp_client import mcp_tools, ref_in
from support.shop import PASSWORD, SHOP
from support.tokens import tokens_in


def test_the_shop_takes_at_most_4000_tokens(server, chromium_path):
    def call(tool, **arguments):
        replies.append(tools(tool, **arguments))
        transcript.extend([json.dumps({"name": tool, "arguments": arguments}), replies[-1]])
        assert not replies[-1].startswith("error"), replies[-1]
        return replies[-1]

    def act(tool, line, **arguments):
        """On the latest control whose line a reply has shown."""
        return call(tool, ref=ref_in("\n".join(replies), f"(?s:.*){line}(?= )"), **arguments)

    with mcp_tools("--browser", chromium_path, "--profile", "small") as tools:
        listed = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools.listed()]
        transcript, replies = [json.dumps(listed, separators=(",", ":"))], []
        call("navigate", url=server.mount(SHOP) + "index.html")
        assert "1 product" in act("fill", 'searchbox "Search products"', text="lamp")
        call("find", text="Add to cart")
        act("click", '"Add to cart"')
        assert "4 products" in act("click", '~"clear"')
        assert "Cart (2)" in call("click", ref=ref_in(call("find", text="Canvas tote")))
        assert "$105" in act("fill", '"Quantity"', text="3")
        assert "$66" in call("click", ref=ref_in(call("find", text="Remove"), "(?=.*Desk lamp)"))
        assert "$70" in act("select", '"Country"', options=["Japan"])
        assert "$73" in act("click", '"Gift wrap"')
        assert "3 items to Japan for $73." in act("click", '"Checkout"')
        assert "Order 1 placed" in act("click", '"Place order"')
        act("fill", '"Email"', text="kim@example.org")
        act("fill", '"Password"', text=PASSWORD)
        assert "Signed in as kim@example.org" in call("press", key="Enter")
        call("fill", ref=ref_in(call("find", text="Message")), text="Where is it?")
        assert "You: Where is it?" in call("click", ref=ref_in(call("find", text="Send")))
        assert " pressed" in call("click", ref=ref_in(call("find", text="Subscribe")))

    total, longest = tokens_in("\n".join(transcript)), max(map(tokens_in, replies))
    print(*transcript, f"{len(replies)} calls, {total} tokens, and at most {longest} in a reply", sep="\n")
    assert total <= 4000
    assert longest <= 550
