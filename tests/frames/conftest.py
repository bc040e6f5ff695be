from contextlib import closing

import pytest

import axbridge
from support.frames import Site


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
