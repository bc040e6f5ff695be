"""Each adapter's way into a frame of another origin. tests/frames has the joining itself."""

from contextlib import closing

import pytest
from playwright.async_api import async_playwright

import axbridge
from support.frames import THANKS, Site, pay_in_a_frame
from support.toolchain import LOOPBACK_ONLY


@pytest.fixture(scope="module")
def site():
    with closing(Site()) as running:
        yield running


@pytest.mark.usefixtures("playwright_api")
def test_playwright(playwright_page, server, site):
    pay_in_a_frame(axbridge.attach(playwright_page, frame_origins=[site.origin]), server, site)


@pytest.mark.usefixtures("playwright_api")
def test_playwright_knows_of_a_dialog_that_holds_up_only_a_frames_process(playwright_page, server, site):
    ask = "<button onclick=\"confirm('Sure?') && parent.postMessage('Kim', '*')\">Pay</button>"
    playwright_page.goto(server.add(site.frame(ask) + THANKS))
    view = axbridge.attach(playwright_page, frame_origins=[site.origin])
    for call in (lambda: view.click(view.wait_for("button", "Pay")), view.snapshot):
        with pytest.raises(axbridge.BridgeError, match="dialog_open"):
            call()
    assert "Thanks, Kim" in view.handle_dialog().text


def test_async_playwright(run_async, chromium_path, server, site):
    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            view = axbridge.attach_async(await browser.new_page(), frame_origins=[site.origin])
            await view.navigate(server.add(site.frame() + THANKS))
            await view.fill(await view.wait_for("textbox", "Holder"), "Kim")
            return (await view.press(None, "Enter")).text

    assert "Thanks, Kim" in run_async(main())


def test_selenium_is_left_in_the_top_document(driver, server, site):
    pay_in_a_frame(axbridge.attach(driver, frame_origins=[site.origin]), server, site)
    assert driver.execute_script("return location.origin") == server.origin


def test_selenium_acts_in_a_frame_that_the_page_then_removes(driver, server, site):
    driver.get(server.add(site.frame() + "<script>onmessage = () => document.body.textContent = 'Paid'</script>"))
    view = axbridge.attach(driver, frame_origins=[site.origin])
    assert '+ "Paid"' in view.click(view.wait_for("button", "Pay")).text


def test_a_callable_cannot_enter_frames(playwright_page, server, site):
    playwright_page.goto(server.add(site.frame()))
    view = axbridge.attach(playwright_page.evaluate, frame_origins=[site.origin])
    assert view.snapshot().find("iframe").unavailable == "cross-origin"
