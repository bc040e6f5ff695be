import pytest
from playwright.async_api import async_playwright

import axbridge
from support.toolchain import LOOPBACK_ONLY


def test_a_page_is_read_across_navigations_under_a_strict_policy(playwright_page, server):
    view = axbridge.attach(playwright_page)
    refs = set()
    for name in ("One", "Two"):
        headers = {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"}
        playwright_page.goto(server.add(f"<button>{name}</button>", headers=headers))
        refs.add(view.snapshot().find("button", name).ref)
    assert len(refs) == 2


def test_a_closed_page_is_gone(playwright_page):
    playwright_page.close()
    with pytest.raises(axbridge.BridgeError, match=r"^gone"):
        axbridge.attach(playwright_page).snapshot()


def test_a_stuck_page_times_out(playwright_page):
    playwright_page.evaluate("void (window.__AXBRIDGE__ = {call() { for (;;); }})")
    with pytest.raises(axbridge.BridgeError, match=r"^timeout"):
        axbridge.attach(playwright_page, timeout=0.2).snapshot()


def test_a_navigation_under_a_snapshot_gives_the_new_page(playwright_page, server):
    leave = f"location = '{server.add('<h1>New</h1>')}'; return new Promise(() => {{}})"
    playwright_page.goto(server.add(f"<script>window.__AXBRIDGE__ = {{call() {{ {leave} }}}}</script>"))
    assert axbridge.attach(playwright_page).snapshot().find("heading").name == "New"


def test_an_async_page(run_async, chromium_path, server):
    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            page = await browser.new_page()
            await page.goto(server.add("<button>Pay</button>"))
            with pytest.raises(ValueError, match="attach_async"):
                axbridge.attach(page)
            async with axbridge.attach_async(page) as view:
                assert (await view.snapshot()).find("button").name == "Pay"
            view = await axbridge.attach_async(page)
            await browser.close()
            with pytest.raises(axbridge.BridgeError, match=r"^gone"):
                await view.snapshot()

    run_async(main())
