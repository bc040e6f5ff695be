import pytest

from support.mcp_client import mcp_tools


@pytest.fixture(scope="package")
def tools(server, chromium_path, photo):
    """One server for most tests. It allows `server` alone."""
    flags = ["--allow-origin", server.origin, "--max-tokens", 1500, "--offer-file", photo]
    with mcp_tools("--browser", chromium_path, *flags) as client:
        yield client


@pytest.fixture
def show(tools, server):
    def load(html):
        url = server.add(f"<meta name=viewport content='width=device-width'>{html}")
        assert tools("navigate", url=url).startswith("navigated\n")
        return url

    return load
