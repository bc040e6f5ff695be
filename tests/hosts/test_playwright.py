import pytest
from playwright.async_api import async_playwright

import axbridge
from axbridge.adapters import playwright as adapters
from axbridge.compare.references import chromium_tree
from support.toolchain import LOOPBACK_ONLY


@pytest.fixture
def playwright_page(playwright_page, playwright_api):
    return playwright_page


class PublicOnly:
    """A page of some later release, in which the private names have gone."""

    def __init__(self, page):
        self.__page = page

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.__page, name)


def test_a_page_without_the_private_names_works(playwright_page, server):
    playwright_page.goto(server.add("<button>Pay</button>"))
    assert axbridge.attach(PublicOnly(playwright_page)).snapshot().find("button").name == "Pay"


def test_chromiums_own_tree_is_read_with_its_frames(playwright_page, server):
    playwright_page.goto(server.add("<button>Pay</button><iframe srcdoc='<h1>In</h1>'></iframe>"))
    assert {"Pay", "In"} <= {row.name for row in chromium_tree(playwright_page, 30)}


@pytest.mark.parametrize(("release", "host"), [((1, 48), "Public"), ((1, 49), "Private"), ((2, 0), "Public")])
def test_the_private_api_is_used_in_tested_releases_only(browser, monkeypatch, release, host):
    monkeypatch.setattr(adapters, "_installed_release", lambda: release)
    with browser.new_page() as page:
        assert type(adapters.sync_host(page)).__name__ == f"{host}ApiHost"


def test_a_slow_script_runs_once(playwright_page):
    script = "(() => { for (const end = Date.now() + 1000; Date.now() < end; ); return `${++window.runs}` })()"
    playwright_page.evaluate("window.runs = 0")
    assert adapters.sync_host(playwright_page).evaluate(script, 30) == "1"
    assert playwright_page.evaluate("runs") == 1


def test_a_script_is_not_run_again_in_the_next_document(playwright_page, server):
    url = server.add("<h1>New</h1>")
    playwright_page.goto(server.add("<h1>Old</h1>"))
    with pytest.raises(axbridge.BridgeError, match=r"^navigated"):
        adapters.sync_host(playwright_page).evaluate(f"new Promise(() => {{ location = '{url}' }})", 30)
    assert len(server.requests_for(url)) == 1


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
