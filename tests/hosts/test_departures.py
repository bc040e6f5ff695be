"""What only the host sees of an action, and the moment of its tap, on Playwright."""

import pytest
from playwright.async_api import async_playwright

import axbridge
from support.server import NO_ANSWER
from support.toolchain import LOOPBACK_ONLY

ATTACHMENT = {"Content-Disposition": "attachment; filename=bill.csv"}
GUARDED = "<script>onbeforeunload = (event) => event.preventDefault()</script>"
# It slides for longer than a host takes to tap.
SLIDING = """<style>@keyframes slide { from { margin-top: 400px } }</style><script>taps = []</script>
<button id=t onclick="this.textContent = 'Hit'">Tap</button>
<script>addEventListener("click", (event) => taps.push(event.target.id))</script>"""


@pytest.fixture
def view(playwright_page, playwright_api):
    with axbridge.attach(playwright_page) as attached:
        yield attached


def failure(call, *args, **options):
    with pytest.raises(axbridge.BridgeError) as caught:
        call(*args, **options)
    return caught.value


def test_a_native_tap_waits_for_its_target_to_be_still(view, playwright_page, server):
    view.navigate(server.add(SLIDING))
    button = view.wait_for("button")
    playwright_page.evaluate("t.style.animation = 'slide 0.8s linear'")
    assert view.click(button, native=True).node.name == "Hit"
    assert playwright_page.evaluate("taps") == ["t"]


def test_a_native_tap_is_made_even_with_no_time_to_settle(playwright_page, server):
    playwright_page.goto(server.add(SLIDING))
    assert axbridge.attach(playwright_page, limit_ms=0).click("#t", native=True).node.name == "Hit"


def test_a_page_that_leaves_before_the_tap_gets_none(playwright_page, server):
    playwright_page.goto(server.add(SLIDING))
    view = axbridge.attach(playwright_page, limit_ms=20_000)
    button = view.wait_for("button")
    leave = f"setTimeout(() => location = '{server.add(SLIDING)}', 500)"
    playwright_page.evaluate(f"t.style.animation = 'slide 20s linear'; {leave}")
    error = failure(view.click, button, native=True)
    assert (error.code, error.dispatched, playwright_page.evaluate("taps")) == ("stale_ref", "no", [])


@pytest.mark.parametrize(("answer", "download"), [({"status": 204}, None), ({"headers": ATTACHMENT}, "bill.csv")])
def test_a_link_that_gives_no_page_leaves_nothing_pending(view, server, answer, download):
    view.navigate(server.add(f"<a href={server.add('', delay=0.3, **answer)}>Get</a>"))
    outcome = view.click("a")
    assert (outcome.navigated, outcome.download, outcome.quiet) == (False, download, True)
    assert not outcome.pending


def test_a_dismissed_beforeunload_leaves_nothing_pending(view, server):
    url = server.add("<h1>Next</h1>", delay=0.3)
    view.navigate(server.add(f"{GUARDED}<p>Text</p><a href={url}>Leave</a>"))
    view.click("p", native=True)  # The browser asks only after a real gesture.
    assert failure(view.click, "a").code == "dialog_open"
    outcome = view.handle_dialog(accept=False)
    assert (outcome.effect, outcome.quiet) == ("none_observed", True)
    assert failure(view.click, "a").code == "dialog_open"
    assert view.handle_dialog().url == url


def test_a_window_or_a_download_belongs_to_one_action(view, server):
    slow = server.add("<h1>New</h1>", delay=0.4)
    view.navigate(server.add(f"<a id=w href={slow} target=_blank>W</a><a id=d href={slow} download=a.txt>D</a><p>Dead"))
    assert view.click("#w", native=True).opened == slow
    outcome = view.click("#d")
    assert (outcome.opened, outcome.download) == (None, "a.txt")
    assert {view.click("p").effect for _ in range(3)} == {"none_observed"}


def test_a_failed_load_has_the_released_code_after_navigate_only(view, server):
    broken = server.add("", status=NO_ANSWER)
    view.navigate(server.add(f"<a href={broken}>Broken</a>"))
    assert failure(view.click, "a").code == "load_failed"
    view.navigate(server.add("<h1>Fine</h1>"))
    assert failure(view.back).code == "load_failed"
    error = failure(view.navigate, broken)
    assert (error.code, "did not load" in error.message) == ("no_reply", True)


def test_an_async_page_reports_a_download(run_async, chromium_path, server):
    async def main():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            view = axbridge.attach_async(await browser.new_page())
            await view.navigate(server.add(f"<a href={server.add('', headers=ATTACHMENT)}>Get</a>"))
            return await view.click("a")

    outcome = run_async(main())
    assert (outcome.download, outcome.quiet) == ("bill.csv", True)
