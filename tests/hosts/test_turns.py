"""Actions on one view take turns."""

import asyncio

from playwright.async_api import async_playwright

import axbridge
from support.toolchain import LOOPBACK_ONLY


def test_fills_that_start_together_all_succeed_in_order_and_cancelled_ones_give_way(run_async, chromium_path, server):
    fields = "".join(f"<input id=f{number} oninput='log.push(id)'>" for number in range(12))

    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            page = await browser.new_page()
            await page.goto(server.add(f"<script>log = []</script><button>Idle</button>{fields}"))
            view = axbridge.attach_async(page, quiet_ms=20)
            running, waiting = (asyncio.create_task(view.hover("button")) for _ in range(2))
            fills = asyncio.gather(*(view.fill(f"#f{number}", number) for number in range(12)))
            await asyncio.sleep(0)
            running.cancel()
            waiting.cancel()
            outcomes = await asyncio.wait_for(fills, 60)
            return [outcome.node.value for outcome in outcomes], await page.evaluate("log")

    values, log = run_async(main())
    assert values == [str(number) for number in range(12)]
    assert log == [f"f{number}" for number in range(12) for _key in str(number)]
