"""What needs a browser's own help, on Playwright and on Selenium with its default prompt behaviour."""

import pytest
from playwright.async_api import async_playwright

import axbridge
from axbridge.adapters.playwright.public import PublicApiHost
from support.toolchain import LOOPBACK_ONLY

ASK = "<button onclick=\"out.textContent = 'got ' + prompt('Who?\\n', 'nobody')\">Ask</button><p id=out></p>"
TRUST = "<button onclick=\"this.textContent = event.isTrusted + ' ' + event.pointerType\">Tap</button>"


@pytest.fixture(params=["playwright_page", "public_api", "driver"])
def view(request):
    if request.param == "public_api":
        # It notices a dialog that a native click opens only at the timeout.
        target, timeout = PublicApiHost(request.getfixturevalue("playwright_page")), 8
    else:
        target, timeout = request.getfixturevalue(request.param), 30
    with axbridge.attach(target, quiet_ms=30, timeout=timeout) as attached:
        yield attached


def failure(call, *args):
    with pytest.raises(axbridge.BridgeError) as caught:
        call(*args)
    return caught.value


def test_navigate_click_a_link_and_go_back(view, server):
    second = server.add("<h1>Second</h1>")
    first = server.add(f"<a href={second}>On</a>")
    assert view.navigate(first).url == first
    outcome = view.click(view.wait_for("link"))
    assert (outcome.navigated, outcome.url, len(server.requests_for(second))) == (True, second, 1)
    outcome = view.back()
    assert (outcome.navigated, outcome.url) == (True, first)
    assert view.screenshot().startswith(b"\x89PNG")


def test_a_native_click_is_trusted(view, server):
    view.navigate(server.add(f"<div style=height:2000px></div>{TRUST}"))
    assert view.click(view.snapshot().find("button"), native=True).node.name == "true mouse"


def test_a_native_click_is_a_touch_on_a_touch_screen(browser, server, playwright_api):
    with browser.new_context(has_touch=True, is_mobile=True) as context:
        view = axbridge.attach(context.new_page())
        view.navigate(server.add(TRUST))
        assert view.click(view.snapshot().find("button"), native=True).node.name == "true touch"


@pytest.mark.parametrize(
    ("answer", "native", "got"),
    [({"text": "Kim"}, False, "Kim"), ({}, True, "nobody"), ({"accept": False}, False, "null")],
)
def test_a_dialog_stays_open_until_it_is_answered(view, server, answer, native, got):
    view.navigate(server.add(ASK))
    button = view.snapshot().find("button")
    error = failure(lambda: view.click(button, native=native))
    assert error.code == "dialog_open"
    assert error.dispatched != "no"
    assert '"Who?\\n"' in error.message
    assert failure(view.snapshot).code == "dialog_open"
    assert failure(view.click, button).dispatched == "no"
    assert f"got {got}" in view.handle_dialog(**answer).text
    assert failure(view.handle_dialog).code == "not_found"


def test_a_confirmed_navigation_is_the_actions_outcome(view, server):
    url = server.add("<h1>Gone</h1>")
    view.navigate(server.add(f"<a href={url} onclick=\"return confirm('Leave?')\">Leave</a>"))
    assert failure(view.click, view.wait_for("link")).code == "dialog_open"
    outcome = view.handle_dialog()
    assert (outcome.navigated, outcome.url) == (True, url)


def test_a_dialog_that_opens_in_the_middle_of_a_call_is_reported(playwright_page, server, playwright_api):
    view = axbridge.attach(playwright_page)
    view.navigate(server.add("<h1>In</h1>"))
    # A snapshot reads this. Playwright may need a second message for the result, which the dialog then holds up.
    getter = "get() { window.timer ??= setTimeout(alert, 0, 'Hi'); return 0 }"
    playwright_page.evaluate(f"void Object.defineProperty(window, 'pageYOffset', {{{getter}}})")
    assert failure(lambda: [view.snapshot() for _ in range(100)]).code == "dialog_open"
    view.handle_dialog()
    assert view.wait_for("heading").name == "In"


def test_a_dialog_while_a_page_loads_is_reported(view, server):
    assert failure(view.navigate, server.add("<script>alert('Hi')</script><h1>In</h1>")).code == "dialog_open"
    view.handle_dialog()
    assert view.wait_for("heading").name == "In"


def test_the_callers_own_dialog_handler_still_works(playwright_page, server, playwright_api):
    playwright_page.on("dialog", lambda dialog: dialog.accept("Lee"))
    view = axbridge.attach(playwright_page)
    view.navigate(server.add(ASK))
    assert "got Lee" in view.click(view.wait_for("button")).text


def test_a_closed_view_leaves_dialogs_to_playwright(playwright_page, playwright_api):
    axbridge.attach(playwright_page).close()
    assert playwright_page.wait_for_function("[confirm('Sure?')]", timeout=5000).json_value() == [False]


async def answer_and_observe(view, url):
    await view.navigate(url)
    async with view.observe(format="text") as observer:
        with pytest.raises(axbridge.BridgeError, match=r"^dialog_open"):
            await view.click(observer.snapshot.find("button"), native=True)
        assert (await view.handle_dialog(text="Kim")).effect == "changed"
        async for update in observer.updates(timeout=5):
            if "got Kim" in update.text:
                await observer.close()
    assert "got Kim" in observer.snapshot.to_text()
    assert (await view.screenshot()).startswith(b"\x89PNG")


def test_an_async_driver(driver, run_async, server):
    run_async(answer_and_observe(axbridge.attach_async(driver), server.add(ASK)))


def test_an_async_page(run_async, chromium_path, server):
    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            await answer_and_observe(axbridge.attach_async(await browser.new_page()), server.add(ASK))

    run_async(main())
