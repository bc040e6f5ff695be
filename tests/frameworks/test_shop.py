import axbridge
from support.page import Page
from support.shop import SHOP, run_shop_flow


def test_the_demo_shop_from_search_to_newsletter(page: Page) -> None:
    page.goto(page.server.mount(SHOP) + "index.html")
    run_shop_flow(axbridge.attach(page.evaluate))
    assert page.value("receipt.textContent") == "Order 1 placed. Thank you!"
