"""The allow-list. `other_server` is outside it, and must never be asked for a page."""

import pytest

from axbridge import BridgeError
from axbridge.tools.origins import Origins


@pytest.fixture
def outside(other_server):
    url = other_server.add("<h1>Outside</h1>")
    yield url
    assert other_server.requests_for(url) == []


def test_navigate_is_refused(tools, outside, tmp_path):
    (tmp_path / "a.html").write_text("<h1>A file</h1>")
    for url in (outside, (tmp_path / "a.html").as_uri(), "javascript:document.write(1)"):
        assert tools("navigate", url=url).startswith("error origin_denied dispatched=no\n")


def test_a_redirect_is_stopped(tools, show, server, outside):
    show("<h1>Inside</h1>")
    redirect = server.add("", status=302, headers={"Location": outside})
    assert tools("navigate", url=redirect).startswith("error origin_denied dispatched=yes\n")
    assert "Inside" in tools("snapshot")


def test_a_click_is_stopped(tools, show, outside):
    show(f"<h1>Inside</h1><a href={outside}>Leave</a>")
    assert tools("click", ref=tools.ref("link", "Leave")).startswith("error origin_denied dispatched=yes\n")
    assert "Inside" in tools("snapshot")


def test_a_stopped_click_does_not_wait_for_the_page_to_settle(tools, show, server, outside):
    # The runtime would wait 7 s for the new page. The page reports if it is still being polled after 5.
    late = server.add("")
    spy = f"const {{call}} = __AXBRIDGE__, end = Date.now() + 5000; __AXBRIDGE__.call = (...args) => {{\
        if (args[0] === 'settle' && Date.now() > end) fetch('{late}'); return call(...args) }}"
    show(f'<a href={outside} onclick="{spy}">Leave</a>')
    assert tools("click", ref=tools.ref("link", "Leave")).startswith("error origin_denied dispatched=yes\n")
    assert not server.requests_for(late)


def test_a_frame_is_stopped_and_its_page_is_not(tools, show, server, outside):
    redirect = server.add("", status=302, headers={"Location": outside})
    show(f"<iframe src={outside}></iframe><iframe src={redirect}></iframe><iframe src={server.add('Own')}></iframe>")
    assert tools("wait_for", text="Own").startswith("found")
    assert server.requests_for(redirect)


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://SHOP.example:443/cart", True),
        ("blob:https://shop.example/1", True),
        ("capacitor://localhost/index.html", True),
        ("about:blank", True),
        ("http://shop.example/", False),
        ("https://shop.example:8443/", False),
        ("https://shop.example.other.example/", False),
        ("https://shop.example@other.example/", False),
        ("https://other.example\\@shop.example/", False),
        ("data:text/html,hello", False),
        ("https://[/", False),
    ],
)
def test_an_origin_is_a_scheme_a_host_and_a_port(url, allowed):
    assert Origins(["https://shop.example/", "capacitor://localhost"]).allow(url) is allowed


@pytest.mark.parametrize("url", ["file:///a.html", "FILE:///a.html", "view-source:file:///a.html", "content://app/1"])
def test_files_are_off_unless_asked_for(url):
    assert not Origins().allow(url)
    assert Origins(["https://shop.example"], files=True).allow(url)


@pytest.mark.parametrize("entry", ["shop.example", "https://shop.example/cart", "https://*.example", "http://a:99999"])
def test_an_entry_that_is_no_origin_is_refused(entry):
    with pytest.raises(BridgeError, match="is not an origin"):
        Origins([entry])
