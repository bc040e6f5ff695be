"""The browser or its driver dies or freezes in mid-call. The Appium server's turn is in tests/appium_suite."""

import asyncio
import os
import shutil
import signal
from contextlib import closing, contextmanager, suppress

import pytest
from playwright.async_api import async_playwright
from selenium import webdriver

import axbridge
from support.doomed import CALLS, PATIENCE, Doomed, Trap, check_a_freeze, fails, frozen_in_an_action, reach
from support.mcp_client import mcp_tools
from support.toolchain import LOOPBACK_ONLY, missing


@pytest.fixture
def doomed(chromium_path, tmp_path):
    return Doomed(chromium_path, tmp_path)


@pytest.fixture
def trap(doomed):
    with closing(Trap(doomed.kill)) as running:
        yield running


@pytest.fixture
def launch(playwright, doomed):
    return lambda: closing(playwright.chromium.launch(executable_path=doomed.path, args=[LOOPBACK_ONLY]))


@pytest.fixture
def chromedriver(doomed):
    options = webdriver.ChromeOptions()
    options.binary_location = str(doomed.path)
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking", LOOPBACK_ONLY):
        options.add_argument(argument)

    @contextmanager
    def start():
        program = shutil.which("chromedriver") or missing("chromedriver")
        service = webdriver.ChromeService(program, popen_kw={"start_new_session": True})
        try:
            yield webdriver.Chrome(options, service)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(service.process.pid, signal.SIGKILL)
            service.process.wait()

    return start


def check_a_death(target, url, method):
    with axbridge.attach(target, timeout=PATIENCE) as view:
        view.navigate(url)
        observer = view.observe()
        with fails("gone", CALLS[method]):
            reach(view, method)
        with fails("gone", "no"):
            view.click("button")
        with fails("gone", None):
            observer.poll()


def test_playwright_reports_each_death_and_attaches_again(launch, trap):
    for method in CALLS:
        with launch() as browser:
            check_a_death(browser.new_page(), trap.page(method), method)


def test_selenium_reports_each_death_and_attaches_again(chromedriver, trap):
    for method in CALLS:
        with chromedriver() as driver:
            check_a_death(driver, trap.page(method), method)


def test_selenium_reports_the_death_of_chromedriver(chromedriver):
    with chromedriver() as driver, closing(Trap(driver.service.process.kill)) as trap:
        check_a_death(driver, trap.page("click"), "click")


def test_async_playwright_reports_a_death_to_every_call_and_attaches_again(run_async, doomed):
    async def new_view(browser, url):
        view = axbridge.attach_async(await browser.new_page(), timeout=PATIENCE)
        await view.navigate(url)
        return view

    async def lose(view, method):
        with fails("gone", CALLS[method]):
            await reach(view, method)

    async def main(trap):
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=doomed.path, args=[LOOPBACK_ONLY])
            views = [await new_view(browser, trap.page(method)) for method in CALLS]
            await asyncio.gather(*map(lose, views, CALLS))

            browser = await playwright.chromium.launch(executable_path=doomed.path, args=[LOOPBACK_ONLY])
            view = await new_view(browser, trap.add("<h1>Again</h1>"))
            assert (await view.snapshot()).find("heading", "Again")
            await browser.close()

    with closing(Trap(doomed.kill, calls=len(CALLS))) as trap:
        run_async(main(trap))


def test_playwright_times_out_on_a_frozen_browser(launch, doomed):
    with launch() as browser:
        page = browser.new_page()
        check_a_freeze(page, doomed.pid)

        view = axbridge.attach(page, timeout=PATIENCE)
        hasty = axbridge.attach(page, timeout=0.05)
        page.evaluate("void setTimeout(alert)")
        with fails("dialog_open", None):
            view.wait_for(text="Never", timeout=PATIENCE)
        with frozen_in_an_action(doomed.pid), fails("timeout", None):
            os.kill(doomed.pid, signal.SIGSTOP)
            hasty.handle_dialog()


def test_selenium_times_out_on_a_frozen_browser(chromedriver, doomed):
    with chromedriver() as driver:
        check_a_freeze(driver, doomed.pid)


def test_the_mcp_server_starts_a_new_browser_after_each_death(doomed, trap):
    calls = [
        ("click", "error gone dispatched=unknown\n", lambda: tools("click", ref=tools.ref("button", "Pay"))),
        ("find", "error gone\n", lambda: tools("wait_for", text="Never", timeout=30)),
    ]
    with mcp_tools("--browser", doomed.path, "--timeout", PATIENCE) as tools:
        # This browser dies while the new page's first screen is read.
        assert "The page has gone since" in tools("navigate", url=trap.page("snapshot"))
        for method, head, call in calls:
            assert tools("navigate", url=trap.page(method)).startswith("navigated\n")
            assert call().startswith(head)
        assert tools("snapshot").startswith("snapshot\n")


def test_the_mcp_server_gives_up_a_page_that_can_be_neither_read_nor_left(doomed, server):
    url = server.add("<button onclick='for (;;);'>Pay</button>")
    with mcp_tools("--browser", doomed.path, "--timeout", 2) as tools:
        assert any(tools("navigate", url=url).startswith("navigated\n") for _ in range(5))
        assert tools("click", ref=tools.ref("button", "Pay")).startswith("error timeout dispatched=yes\n")
        assert any(tools("navigate", url=url).startswith("navigated\n") for _ in range(5))
