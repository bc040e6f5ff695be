"""A masked screenshot, checked by its pixels. Secrets are drawn in red, and all else in blue."""

import io
import time

import pytest
from PIL import Image

import axbridge
from axbridge.adapters.function import FunctionHost
from support.acting import target
from support.page import Page

STYLE = "<style>body, input { font: bold 22px sans-serif; color: #00f } .s { color: #f00 } iframe { border: 0 }</style>"
RED, BLUE = 0, 2


class Picturing(FunctionHost):
    def __init__(self, page: Page) -> None:
        super().__init__(page.evaluate)
        self._engine = page.engine

    def screenshot(self, timeout: float) -> bytes:
        return self._engine.screenshot()


def count(png: bytes, channel: int) -> int:
    colours = Image.open(io.BytesIO(png)).convert("RGB").getcolors(1 << 24)
    return sum(number for number, rgb in colours if 2 * rgb[channel] - (sum(rgb) - rgb[channel]) > 330)


def assert_masked(view: axbridge.View) -> None:
    # An embedded engine paints a moment after it has loaded.
    deadline, last = time.monotonic() + 20, b""
    while (plain := view.screenshot()) != last or not (count(plain, RED) and count(plain, BLUE)):
        assert time.monotonic() < deadline, "the page was never painted"
        last = plain
        time.sleep(0.1)
    masked = view.screenshot(mask=True)
    assert count(masked, RED) == 0
    assert count(masked, BLUE) == count(plain, BLUE)


def test_each_kind_of_secret_is_painted_over(page: Page, other_server) -> None:
    foreign = other_server.add(f"{STYLE}<p class=s>4242")
    page.load(f"""{STYLE}<p style=height:900px></p><p>Pay now</p><p><input value=kim></p>
        <p><input class=s name=card_no value='7391 5400'></p><p class=s>Card <b>7391</b> 5400</p>
        <p class=s aria-hidden=true style=-webkit-text-security:square>hunter22</p>
        <p class='s account' style=width:20px>Overflowing</p><p id=host></p>
        <iframe height=70 srcdoc="{STYLE}<input class=s name=otp value=739154>"></iframe>
        <iframe height=70 src={foreign}></iframe>""")
    page.run(f"host.attachShadow({{mode: 'open'}}).innerHTML = '{STYLE}<input class=s name=cvv value=987>'")
    page.run("scrollTo(0, 880)")
    assert_masked(axbridge.attach(Picturing(page), redact=".account"))


def test_a_copy_on_a_later_page_is_painted_over(page: Page) -> None:
    view = axbridge.attach(Picturing(page.load("<input id=t type=password>")))
    view.fill(target(view), "hunter22")
    page.load(f"{STYLE}<p>Welcome</p><p class=s>You sent hunter22</p><p><input class=s value=hunter22></p>")
    assert_masked(view)


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("meta", ["", "<meta name=viewport content='width=device-width,initial-scale=1'>"])
def test_masks_fit_a_phone_that_zooms(browser, server, meta: str) -> None:
    with browser.new_context(viewport={"width": 390, "height": 600}, device_scale_factor=2, is_mobile=True) as phone:
        tab = phone.new_page()
        field = "<p style='margin: 300px 0 0 90px'><input class=s name=pin value=7391>"
        tab.goto(server.add(f"{meta}{STYLE}<p style=width:700px>Pay{field}"))
        assert_masked(axbridge.attach(tab))
