"""`axbridge mcp --appium`, through a real MCP client."""

import json

import pytest

from support.mcp_client import mcp_tools, shop_through


@pytest.fixture(scope="module")
def tools(appium_url, chromium_caps, server, photo, tmp_path_factory):
    caps = tmp_path_factory.mktemp("mcp") / "caps.json"
    caps.write_text(json.dumps(chromium_caps))
    with mcp_tools(
        "--appium", appium_url, "--caps", caps, "--allow-origin", server.origin, "--offer-file", photo
    ) as client:
        yield client


def test_the_shop(tools, server):
    shop_through(tools, server)


def test_a_page_outside_the_list_is_neither_read_nor_driven(tools, server, other_server):
    outside = other_server.add("<title>Outside</title><h1>Outside</h1>")
    tools("navigate", url=server.add(f"<a href={outside}>Leave</a>"))
    replies = [tools("click", ref=tools.ref("link", "Leave")), tools("press", key="Enter")]
    replies += [tools(name) for name in ("snapshot", "screenshot", "page_check")]
    assert all(reply.startswith("error origin_denied") and "Outside" not in reply for reply in replies)
    assert tools("back").startswith("navigated\n")
    assert "Leave" in tools("snapshot")


def test_a_frame_outside_the_list_is_not_shown(tools, server, other_server):
    tools("navigate", url=server.add(f"<h1>Inside</h1><iframe src={other_server.add('<h1>Outside</h1>')}></iframe>"))
    assert "Outside" not in tools("snapshot")
    assert tools("screenshot").startswith("error origin_denied\n")
