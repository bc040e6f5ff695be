import json

from support.mcp_client import mcp_tools


def test_a_model_fills_a_secret_from_the_environment_by_its_name(server, chromium_path, monkeypatch):
    monkeypatch.setenv("AXBRIDGE_SECRET_BANK", "hunter-22")
    monkeypatch.setenv("AXBRIDGE_SECRET_BANK_ORIGINS", f"https://bank.example, {server.origin}")
    url = server.add("<input aria-label=Word oninput=\"out.textContent = value.length + ' ' + value\"><p id=out></p>")
    with mcp_tools("--browser", chromium_path) as tools:
        listed = json.dumps([tool.model_dump() for tool in tools.listed()])
        assert f"bank, on {server.origin} or https://bank.example" in listed
        assert "hunter" not in listed
        tools("navigate", url=url)
        assert '"9 [redacted]"' in tools("fill", ref=tools.ref("textbox", "Word"), secret="bank")
