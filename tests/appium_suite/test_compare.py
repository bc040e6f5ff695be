"""The three-way comparison, with mobile-emulated Chromium behind a real Appium server as the WebView."""

import json

import pytest

from support.comparing import compare
from support.toolchain import ROOT

HIDES_ON_PHONES = """<meta name=viewport content="width=device-width"><h1>Cart</h1><button>Pay</button>
<style>@media (max-width: 600px) { #coupon { display: none } }</style><button id=coupon>Add a coupon</button>
<p style="width: 650px">So wide that a phone zooms out</p>"""


@pytest.fixture
def three_ways(tmp_path, appium_url, chromium_caps, chromium_path):
    (tmp_path / "caps.json").write_text(json.dumps(chromium_caps))
    (tmp_path / "cart.html").write_text(HIDES_ON_PHONES)

    def run(*args):
        sides = ("--appium", appium_url, "--caps", tmp_path / "caps.json", "--browser", chromium_path)
        done = compare(tmp_path / "cart.html", *args, *sides, "--offline", "--json", "-")
        assert done.stdout, done.stderr
        return done.returncode, json.loads(done.stdout)["targets"]

    return run


def test_a_button_hidden_on_phones_fails_the_gate(three_ways, tmp_path):
    status, (cart,) = three_ways("--html", tmp_path / "report.html")
    assert (status, cart["result"]) == (1, "fail")
    assert cart["scores"]["webview/reference"]["actionableRecall"] == 0.5
    assert cart["scores"]["desktop/reference"]["agentScore"] == 1
    assert cart["differences"]["webview/desktop"]["missing"]["nodes"][0] == {"role": "button", "name": "Add a coupon"}
    assert (tmp_path / "report.html").read_text("utf-8").count("data:image/jpeg") == 2


@pytest.mark.parametrize(("viewport", "width"), [("webview", 390), ("700x800", 700)])
def test_at_a_shared_viewport_the_trees_are_equal(three_ways, viewport, width):
    status, targets = three_ways(ROOT / "demo/shop/index.html", "--viewport", viewport)
    assert (status, len(targets)) == (0, 2)
    for target in targets:
        assert {side["status"] for side in target["sides"].values()} == {"ok"}
        assert [target["sides"][side]["viewport"]["width"] for side in ("webview", "desktop")] == [width, width]
        assert target["scores"]["webview/desktop"]["overlap"] == 1
