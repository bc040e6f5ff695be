"""Views through the real client and the real server."""

import axbridge
from support.shop import SHOP, run_shop_flow


def test_the_shops_whole_flow(driver, server):
    driver.get(server.mount(SHOP) + "index.html")
    with axbridge.attach(driver) as view:
        run_shop_flow(view)
