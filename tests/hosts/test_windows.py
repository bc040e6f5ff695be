"""New windows and the early script, through Playwright and WebDriver."""

import pytest
from playwright.async_api import async_playwright
from selenium import webdriver

import axbridge
from axbridge import BridgeError
from support.acting import fails
from support.shop import SHOP, sign_in_by_popup

FAULTY = "<p id=t>Open</p><script>t.addEventListener('click', () => {}); console.error('At load')</script>"


@pytest.fixture(params=["private_api", "public_api", "webdriver"])
def target(request, monkeypatch):
    if request.param == "webdriver":
        driver = request.getfixturevalue("driver")
        first = driver.current_window_handle
        driver.switch_to.new_window()  # Its early script ends with it.
        own = driver.current_window_handle
        yield driver
        assert driver.current_window_handle == own
        for handle in set(driver.window_handles) - {first}:
            driver.switch_to.window(handle)
            driver.close()
        driver.switch_to.window(first)
    else:
        last = (99, 0) if request.param == "private_api" else (0, 0)
        monkeypatch.setattr("axbridge.adapters.playwright.TESTED_RELEASES", ((0, 0), last))
        yield request.getfixturevalue("playwright_page")


def test_a_popup_sign_in_completes(target, server):
    with axbridge.attach(target) as view:
        view.navigate(server.mount(SHOP) + "index.html")
        sign_in_by_popup(view)


def test_a_window_is_given_once_and_has_refs_of_its_own(target, server):
    with axbridge.attach(target, early=True) as view:
        view.navigate(server.add(f"<a href={server.add('<button>There</button>')} target=_blank>Open</a>"))
        link = view.snapshot().find("link")
        view.click(link)
        with view.new_window(timeout=30) as window:
            assert window.wait_for("button", timeout=30).ref != link.ref
            assert window.logs() == []
            with fails("stale_ref"):
                window.click(link.ref)
        assert view.snapshot().find("link").ref == link.ref
        with pytest.raises(BridgeError, match="no new window"):
            view.new_window(timeout=0)


def test_early_runs_the_script_in_each_later_page(target, server):
    with axbridge.attach(target, early=True) as view:
        view.navigate(server.add(FAULTY))
        assert view.snapshot().find(hint="Open").interactive
        assert view.logs() == ['console "At load"']


def test_a_callable_has_neither():
    with pytest.raises(BridgeError, match="create_early_script"):
        axbridge.attach(lambda script: "", early=True)
    with pytest.raises(BridgeError, match="a new window needs"):
        axbridge.attach(lambda script: "").new_window()


def test_both_work_when_awaited(run_async, chromium_path, server, driver: webdriver.Chrome):
    popup = server.add("<button onclick='opener.console.error(`Back`); window.close()'>Done</button>")
    url = server.add(f"<button onclick='window.open(`{popup}`)'>Open</button>")

    async def use(target):
        async with axbridge.attach_async(target, early=True) as view:
            await view.navigate(url)
            await view.click("button")
            window = await view.new_window(timeout=30)
            outcome = await window.click(await window.wait_for("button", timeout=30))
            return outcome.closed, await view.logs()

    async def with_playwright():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path)
            return await use(await browser.new_page())

    assert run_async(with_playwright()) == (True, ['console "Back"'])
    first = driver.current_window_handle
    driver.switch_to.new_window()
    try:
        assert run_async(use(driver)) == (True, ['console "Back"'])
    finally:
        driver.close()
        driver.switch_to.window(first)
