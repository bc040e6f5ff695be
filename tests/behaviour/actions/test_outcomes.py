"""What an outcome says besides its changes, and how briefly."""

import pytest

import axbridge
from axbridge import BridgeError, View
from support.acting import fails, target
from support.page import Page

TOASTS = {
    "added and removed": """const p = document.createElement('p'); p.textContent = 'Saved';
        p.style.cssText = 'opacity: 0; transition: opacity .2s'; document.body.append(p);
        setTimeout(() => p.style.opacity = 1, 20); setTimeout(() => p.remove(), 1400)""",
    "always there": "toast.style.opacity = 1; setTimeout(() => toast.style.opacity = 0, 900)",
}


@pytest.mark.parametrize("toast", TOASTS)
def test_a_toast_that_came_and_went_is_in_the_outcome(page: Page, toast: str) -> None:
    page.load("<button id=t>Save</button><p id=toast style='opacity: 0; transition: opacity .2s'>Saved</p>")
    view = axbridge.attach(page.run(f"t.onclick = () => {{ {TOASTS[toast]} }}").evaluate, limit_ms=20_000)
    outcome = view.click(target(view))
    assert (outcome.effect, list(outcome.passed)) == ("changed", ["Saved"])
    assert outcome.text == '-- Shown, then gone: "Saved" --'


@pytest.mark.parametrize(
    "markup", ["<p id=t {}>Saved</p>", "<p>Status: <b id=t {}>Saved</b>", "<div id=t {}><h2>Saved"]
)
def test_a_wait_does_not_take_a_transparent_text_for_shown(page: Page, view: View, markup: str) -> None:
    page.load(markup.format("style=opacity:0"))
    with pytest.raises(BridgeError, match=r"^timeout"):
        view.wait_for(text="Saved", timeout=0.1)
    page.run("t.style.opacity = 1")
    assert "Saved" in view.wait_for(text="Saved").name


def test_a_form_that_the_browser_rejects_names_the_field_each_time(page: Page, view: View) -> None:
    page.load("<form><label>Email <input id=mail required></label><button id=t>Send</button></form>")
    for _ in range(2):
        outcome = view.click(target(view))
        (field,) = [change.node for change in outcome.changes]
        assert (outcome.effect, field.name, field.state["invalid"]) == ("changed", "Email", True)
        assert field.description == page.value("mail.validationMessage")
        assert field.description in outcome.text
    assert target(view, "mail").state["invalid"]


def test_the_browser_s_message_never_quotes_a_secret(page: Page, view: View) -> None:
    page.load("<form><input type=email autocomplete=current-password value=hunter2><button id=t>Send</button></form>")
    outcome = view.click(target(view))
    assert "did not submit" in outcome.text
    assert "hunter2" not in str(outcome.to_dict())


@pytest.mark.engines("chromium")
@pytest.mark.parametrize(
    "markup",
    ["<a id=t target=_blank href={}>Go</a>", "<form target=w action={}><button id=t>Go</button></form>"],
)
def test_a_new_window_is_named(playwright_page, server, engine_name, markup: str) -> None:
    url = server.add("<p>Terms")
    playwright_page.goto(server.add(markup.format(url)))
    view = axbridge.attach(playwright_page.evaluate)
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.opened, outcome.quiet) == ("changed", url, True)
    assert url in outcome.text


def test_a_window_that_a_script_asks_for_is_named_or_said_to_be_blocked(page: Page, view: View) -> None:
    url = page.server.add("<p>Terms")
    page.load(f"<button id=t onclick=\"window.got = window.open('{url}')\">Go</button>")
    outcome = view.click(target(view))
    assert url in outcome.text
    assert outcome.opened == (url if page.value("!!got") else None)
    page.run("got && got.close()")


@pytest.mark.engines("chromium")
@pytest.mark.parametrize(
    "markup",
    [
        "<a id=t download=bill.txt href=data:,hi>Get</a>",
        """<button id=t onclick="Object.assign(document.createElement('a'),
        {href: window.URL.createObjectURL(new Blob(['hi'])), download: 'bill.txt'}).click()">Get</button>""",
    ],
)
def test_a_download_is_named(page: Page, view: View, markup: str) -> None:
    page.load(markup)
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.download) == ("changed", "bill.txt")


@pytest.mark.engines("chromium")
def test_a_submit_whose_connection_drops_is_an_error(page: Page, view: View) -> None:
    page.load(f"<form method=post action={page.server.add('', status=0)}><button id=t>Pay</button></form>")
    with fails("load_failed", dispatched="yes", naming="did not load"):
        view.click(target(view))


def test_what_is_removed_takes_one_line(page: Page, view: View) -> None:
    years = "".join(f"<button>{year}</button>" for year in range(1990, 2030))
    page.load(
        f"""<button id=t onclick='sheet.remove(); wheel.remove()'>Close</button>
        <div id=sheet role=dialog aria-label=Year>{years}</div><h1>Trip</h1><div id=wheel>{years}</div>"""
    )
    first, second = view.click(target(view)).text.splitlines()
    assert first == '- dialog "Year" and 40 more'
    assert second.startswith('- button "1990"')
    assert second.endswith(" and 39 more")
