"""Views through the real client and the real server."""

import shutil
from contextlib import closing

import pytest
from selenium.webdriver import ChromeService

import axbridge
from axbridge.adapters.webdriver import WebDriverHost
from axbridge.appium import appium_driver
from support.engines import HEIGHT, WIDTH
from support.shop import SHOP, pay_by_card, payment_origin, run_shop_flow, sign_in_by_popup


@pytest.fixture
def shop(server):
    return server.mount(SHOP) + "index.html"


def trees(view):
    """The shop as it loads, with a full cart, and under its dialog."""
    seen = []
    for button in (None, "Add to cart", "Checkout"):
        if button:
            view.click(next(node for node in view.snapshot().nodes() if (node.role, node.name) == ("button", button)))
        seen += [view.snapshot(mode=mode).to_dict()["tree"] for mode in ("full", "interactive")]
    return seen


def test_the_shops_whole_flow(driver, shop):
    driver.get(shop)
    with axbridge.attach(driver) as view:
        run_shop_flow(view)
        view.navigate(shop)
        sign_in_by_popup(view)


def test_the_shop_is_paid_in_a_frame_of_another_origin(driver, server, shop):
    driver.get(shop)
    pay_by_card(axbridge.attach(driver, frame_origins=[payment_origin(server)]))


def test_a_frame_that_is_removed_under_a_script_is_gone(driver, server):
    inner = server.add("<p>Pay").replace(server.origin, payment_origin(server))
    driver.get(server.add(f"<iframe id=card src={inner}></iframe><script>onmessage = () => card.remove()</script>"))
    frame = WebDriverHost(driver).find_frame(None, ["iframe"], 20)
    with pytest.raises(axbridge.BridgeError, match="gone: the frame has left"):
        frame.evaluate("new Promise(() => parent.postMessage('paid', '*'))", 20)


def test_trees_equal_playwrights_and_webkits(driver, browser, webkit_engine, shop):
    driver.get(shop)
    ours = trees(axbridge.attach(driver))
    assert ours[0] != ours[2] != ours[4]
    with closing(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, is_mobile=True)) as page:
        page.goto(shop)
        assert trees(axbridge.attach(page)) == ours
    webkit_engine.goto(shop)
    assert trees(axbridge.attach(webkit_engine.evaluate)) == ours


def test_an_observer_sees_a_native_tap(driver, server):
    html = "<button onpointerup='this.textContent = event.pointerType + event.isTrusted'>Go</button>"
    with axbridge.attach(driver) as view:
        view.navigate(server.add(html))
        with view.observe(format="text") as observer:
            view.click(observer.snapshot.find("button", "Go"), native=True)
            assert "touchtrue" in "".join(update.text for update in observer.poll(timeout=5))
        assert view.screenshot().startswith(b"\x89PNG")


def test_a_browser_has_no_webviews_to_choose_from(driver):
    with pytest.raises(ValueError, match="this target has none"):
        axbridge.attach(driver, title="Cart")


def test_a_session_ends_with_its_block_even_after_an_error(appium_url, chromium_caps):
    with pytest.raises(KeyError), appium_driver(appium_url, chromium_caps) as session:
        raise KeyError
    with pytest.raises(axbridge.BridgeError, match=r"^gone: the session has ended.*newCommandTimeout"):
        axbridge.attach(session).snapshot()


def test_plain_chromedriver_serves_as_the_server(chromium_caps, shop):
    service = ChromeService(shutil.which("chromedriver"))
    service.start()
    try:
        with appium_driver(service.service_url, {"goog:chromeOptions": chromium_caps["goog:chromeOptions"]}) as session:
            session.get(shop)
            assert axbridge.attach(session).snapshot().find("searchbox", "Search products")
    finally:
        service.stop()


@pytest.mark.parametrize(
    ("path", "cure"), [("", "appium driver install"), ("/wd/hub", "Appium 2 and later answer at /")]
)
def test_a_session_that_does_not_start_names_the_cure(appium_url, path, cure):
    caps = {"platformName": "Android", "automationName": "UiAutomator2"}
    with pytest.raises(axbridge.BridgeError, match=cure), appium_driver(appium_url + path, caps):
        pass
