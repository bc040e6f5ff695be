"""Pages that an app serves under a scheme of its own, as on iOS."""

import pytest

import axbridge
from support.page import Page

pytestmark = pytest.mark.engines("webkit")


def test_the_scheme_of_a_hybrid_app_is_navigable(page: Page) -> None:
    view = axbridge.attach(page.load("<p>Start").evaluate)
    assert view.navigate("capacitor://localhost/cart").url == "capacitor://localhost/cart"
    assert view.click(view.snapshot().find("link")).effect == "navigated"
    assert view.read().text.startswith("# capacitor://localhost/next")


def test_any_other_scheme_must_be_the_current_pages(page: Page) -> None:
    view = axbridge.attach(page.load("<p>Start").evaluate)
    with pytest.raises(axbridge.BridgeError, match="the app's own scheme"):
        view.navigate("shop://home/cart")
    page.goto("shop://home/")
    assert view.navigate("shop://home/cart").url == "shop://home/cart"
