"""The command line, the MCP server and the pytest plugin, as users of 0.1.0 call them."""

import json
import re

import axbridge
from support.mcp_client import mcp_tools


def test_script(command, shop, tmp_path):
    assert axbridge.parse_reply(shop.evaluate(command("script", "--mode", "interactive"))).mode == "interactive"
    file = tmp_path / "Ax.kt"
    command("script", "--runtime", "--language", "kotlin", "--package", "org.example", "-o", file)
    assert "package org.example" in file.read_text()
    assert "AXBRIDGE_RUNTIME_SCRIPT" in file.read_text()


def test_extract_and_snapshot(command, site, chromium_path):
    text = command("extract", site + "shop.html", "--format", "text", "--redact", ".private", "--timeout", 60)
    assert text.startswith(f'page "Café shop" {site}shop.html\n')
    assert "4711" not in text
    command("extract", "missing.html", status=2)
    printed = command("snapshot", "shop.html", "--offline", "--device", "tablet", "--browser", chromium_path)
    assert json.loads(printed)["viewport"]["width"] == 820


def test_mcp_tools_and_the_heads_of_their_replies(server, site, chromium_path):
    with mcp_tools("--browser", chromium_path, "--allow-origin", server.origin, "--max-tokens", 2000) as tools:

        def head(tool, **arguments):
            return tools(tool, **arguments).split("\n")[0]

        assert head("navigate", url=site + "shop.html") == "navigated"
        page = tools("snapshot", mode="interactive", include_urls=True, root=None)
        assert page.startswith('snapshot\n<untrusted_page>\npage "Café shop"')
        assert page.endswith("\n</untrusted_page>")
        refs = dict(re.findall(r'"([\w ]+)" (e\d+)', page))
        assert head("find", role="textbox") == "found 2"
        assert head("click", ref=refs["Add"]) == "changed"
        assert head("click", ref=refs["Idle"]) == "none_observed"
        assert head("fill", ref=refs["Email"], text="kim") == "changed"
        assert head("press", key="a") == "changed"
        assert head("select", ref=refs["Country"], options=["Japan"]) == "changed"
        assert head("check", ref=refs["Gift wrap"], checked=True) == "changed"
        assert head("wait_for", text="Pears", timeout=10) == "found"
        assert head("wait_for", role="dialog", gone=True) == "gone"
        assert head("click", ref=refs["Pay"]) == "error disabled dispatched=no"
        assert head("click", ref=refs["Empty"]).startswith("error dialog_open")
        assert head("handle_dialog", accept=True, text="Full") == "changed"
        assert "Scrolled to x=0 of 0, y=300 of" in tools("scroll", dy=300)
        assert head("page_check", find=["Pears"]) == "page_check"
        assert tools.result("screenshot").content[1].mime_type == "image/png"
        assert head("click").startswith("error bad_request")
        assert head("navigate", url="file:///shop.html").startswith("error origin_denied")
        assert head("click", ref=refs["Help"]) == "navigated"
        assert head("back") == "navigated"


def test_the_pytest_plugin(pytester, site, chromium_path):
    pytester.makeini("[pytest]\naxbridge_device = small-phone")
    pytester.makepyfile(
        test_shop=f"""
        from axbridge.testing import assert_matches_snapshot, assert_present

        def test_passes(axbridge_session, axbridge_view, axbridge_baseline):
            assert axbridge_session.viewport_size["width"] == 320
            axbridge_view.navigate({site + "help.html"!r})
            assert_matches_snapshot(axbridge_view, axbridge_baseline)

        def test_fails(axbridge_view):
            assert_present(axbridge_view, "button", timeout=0)
        """
    )
    flags = ["--axbridge-update", f"--axbridge-browser={chromium_path}", "--axbridge-artifacts=saved"]
    pytester.runpytest_subprocess(*flags).assert_outcomes(passed=1, failed=1)
    assert 'button "Ask"' in (pytester.path / "baselines/test_shop/test_passes.txt").read_text()
    assert {file.name for file in pytester.path.glob("saved/*/*")} >= {"tree.txt", "screenshot.png"}
