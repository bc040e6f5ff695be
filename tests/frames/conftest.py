from contextlib import closing

import pytest

import axbridge
from support.server import Server

CARD = """<title>Card</title><form id=form><label>Holder <input id=holder></label>
<label>Card number <input id=number autocomplete=cc-number></label><button>Pay</button></form><p id=said></p>
<script>form.onsubmit = (event) => { event.preventDefault(); parent.postMessage(holder.value, "*"); }</script>"""


class Site(Server):
    """By another name for loopback, it is another site, and Chromium gives its frames a process of their own."""

    def __init__(self):
        super().__init__()
        self.origin = self.origin.replace("127.0.0.1", "localhost")

    def frame(self, html=CARD, attributes="", title="Payment"):
        return f'<iframe title="{title}" src="{self.add("<!doctype html>" + html)}" {attributes}></iframe>'


@pytest.fixture(scope="session")
def pay():
    with closing(Site()) as running:
        yield running


@pytest.fixture(scope="session")
def bank():
    with closing(Site()) as running:
        yield running


@pytest.fixture
def shop(playwright_page, server, pay, bank):
    """Loads a page, and gives a view that joins the frames of `pay` and `bank`."""

    def load(html, **settings):
        playwright_page.goto(server.add(f"<!doctype html><title>Shop</title>{html}"))
        return axbridge.attach(playwright_page, **{"frame_origins": [pay.origin, bank.origin], **settings})

    return load
