import pytest
from playwright.async_api import async_playwright

import axbridge
from axbridge.testing import expect
from support.toolchain import LOOPBACK_ONLY


def test_an_async_view_has_locators(run_async, chromium_path, server):
    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            view = axbridge.attach_async(await browser.new_page())
            await view.navigate(server.add("<li>Rice<li>Tea <button onclick='parentNode.remove()'>Drop</button>"))
            await view.locate("listitem", text="Tea").locate("button").click()
            await expect(view.locate("listitem")).to_have_count(1)
            with pytest.raises(AssertionError, match="Rice"):
                await expect(view.locate("listitem"), timeout=0).not_to_be_visible()
            return [await row.text() for row in await view.locate("listitem").all()]

    assert run_async(main()) == ["Rice"]
