"""A driver serves all of a worker's tests, so each must clear what it has stored."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from axbridge import BridgeError, View
from axbridge.adapters.appium import AppiumHost
from axbridge.adapters.webdriver import WebDriverHost
from axbridge.session.browsing import evaluate
from axbridge.session.resetting import BLANK, reset
from axbridge.views.view import perform


@contextmanager
def reset_afterwards(view: View, base_url: str | None) -> Iterator[None]:
    """Clear the page after the test. An app goes back to its start page, and a browser to a blank one."""
    if not isinstance(view._host, WebDriverHost):
        yield
        return
    home = (base_url or perform(view, evaluate, "location.href")) if isinstance(view._host, AppiumHost) else BLANK
    yield
    try:
        perform(view, reset, home)
    except BridgeError as error:
        if error.code != "gone":  # That has failed the test already, or will fail the next.
            raise BridgeError(error.code, f"the app was not reset after this test: {error.message}") from None
