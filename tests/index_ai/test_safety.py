"""A consumer's rules. Addresses are judged by the guard alone, with an injected resolver: it never connects."""

import pytest
from starlette.responses import RedirectResponse, Response

from axbridge import BridgeError, index_ai
from axbridge.index_ai.guard import Guard

PUBLIC = "93.184.216.34"
NOT_PUBLIC = (
    "127.0.0.1 10.0.0.1 172.16.0.1 192.168.0.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 :: ::1 fe80::1 fd00::1 "
    "fec0::1 ff0e::1 ::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::10.0.0.1 2002:7f00:1::"
)


def guard_with(*addresses):
    guard = Guard("https://site.example", lambda host: addresses)
    guard.allowlist = ["https://cdn.example"]
    return guard


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_only_the_named_origin_may_be_private(address):
    assert len(guard_with(address).addresses("https://SITE.example:443/a")) == 1
    with pytest.raises(BridgeError, match="not public"):
        guard_with(PUBLIC, address).addresses("https://cdn.example/a")


@pytest.mark.parametrize(
    "url",
    [
        "http://site.example/",
        "https://site.example:8443/",
        "https://site.example@other.example/",
        "https://kim:pw@site.example/",
        "https://a.cdn.example/",
        "file:///a",
    ],
)
def test_other_origins_are_refused(url):
    assert guard_with(PUBLIC).addresses("https://cdn.example/a") == [PUBLIC]
    with pytest.raises(BridgeError, match="origin_denied"):
        guard_with(PUBLIC).addresses(url)


def test_every_connection_goes_to_the_address_that_was_checked(cafe):
    answers, host = [["127.0.0.1"]], f"cafe.invalid:{cafe.port}"
    cafe.routes["/mcp"] = Response(status_code=500)
    site = index_ai.discover(f"http://{host}/", resolver=lambda name: answers.pop())
    assert site.read("menu") == "Tea and cake."
    with pytest.raises(BridgeError, match="MCP server failed"):
        site.tools()
    assert "/mcp" in cafe.asked
    assert cafe.hosts == {host}


@pytest.mark.parametrize("listed", [False, True])
def test_each_level_and_each_redirect_meets_the_guard(cafe, listed):
    other = f"http://other.invalid:{cafe.port}"  # Resolves to this same server, which would see the name.
    cafe.manifest["access"] |= {"mcp_server": f"{other}/mcp", "fetch_allowlist": [other] * listed}
    cafe.pages[0]["nodes"][0]["content"]["llm_url"] = f"{other}/text/menu"
    cafe.routes["/text/tea"] = RedirectResponse(f"{other}/text/menu")
    site = cafe.discover()
    for attempt in (site.tools, lambda: site.read("menu"), lambda: site.read("tea")):
        with pytest.raises(BridgeError, match="not public" if listed else "fetch_allowlist"):
            attempt()
    assert cafe.hosts == {f"127.0.0.1:{cafe.port}"}


def test_three_redirects_are_followed_and_not_four(cafe):
    cafe.routes |= {f"/{n}": RedirectResponse(f"/{n - 1}") for n in (1, 2, 3)} | {"/0": "Tea and cake."}
    site = cafe.discover()
    cafe.routes["/text/menu"] = RedirectResponse("/2")
    assert site.read("menu") == "Tea and cake."
    cafe.routes["/text/menu"] = RedirectResponse("/3")
    with pytest.raises(BridgeError, match="more than 3 redirects"):
        site.read("menu")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_robots_txt_holds_at_every_hop(cafe, encoding):
    rules = "User-agent: axbridge\r\nDisallow: /$\r\nDisallow: /*/menu\r\nDisallow: /mcp\r\n"
    cafe.routes |= {"/robots.txt": rules.encode(encoding), "/text/tea": RedirectResponse("/text/menu")}
    cafe.routes["/to-mcp"] = RedirectResponse("/mcp")
    cafe.manifest["access"]["mcp_server"] = "/to-mcp"
    site = cafe.discover()
    for attempt in (site.tools, lambda: site.read("menu"), lambda: site.read("tea")):
        with pytest.raises(BridgeError, match=r"robots\.txt disallows"):
            attempt()
    assert not {"/", "/text/menu", "/mcp"} & set(cafe.asked)


def test_a_failing_robots_txt_closes_the_site(cafe):
    cafe.routes["/robots.txt"] = Response(status_code=503)
    with pytest.raises(BridgeError, match="HTTP 503"):
        cafe.discover()
    assert cafe.asked == ["/robots.txt"]


@pytest.mark.parametrize("path", ["/", "/.well-known/index-ai.json"])
def test_a_manifest_over_50_kb_is_refused(cafe, path):
    cafe.manifest["padding"] = "x" * 52_000
    with pytest.raises(BridgeError, match="larger than 50 KB"):
        cafe.discover(path)
