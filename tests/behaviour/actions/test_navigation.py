"""An action that navigates is a success, and is never run twice."""

import pytest

import axbridge
from axbridge import BridgeError, View
from support.acting import fails, record, target
from support.page import Page
from support.server import Server

ARRIVAL = "<title>Arrived</title><button id=t>Go</button>"


@pytest.fixture
def patient_view(page: Page):
    """WebKit tells the page that a script has set its address only after a word with another process."""
    with axbridge.attach(page.evaluate, quiet_ms=400) as attached:
        yield attached


@pytest.mark.parametrize("delay", [0, 0.4], ids=["prompt", "slow"])
@pytest.mark.parametrize(
    "markup",
    [
        "<a id=t href={}>Go</a>",
        "<form method=post action={}><button id=t>Go</button></form>",
        "<button id=t onclick=\"location.href = '{}'\">Go</button>",
    ],
    ids=["link", "form", "script"],
)
def test_a_click_that_navigates_runs_once(page: Page, patient_view: View, markup: str, delay: float) -> None:
    url = page.server.add(ARRIVAL, delay=delay)
    page.load(markup.format(url))
    outcome = patient_view.click(target(patient_view))
    assert (outcome.effect, outcome.navigated, outcome.url) == ("navigated", True, url)
    assert patient_view.snapshot().title == "Arrived"
    assert len(page.server.requests_for(url)) == 1


def test_enter_posts_the_form_once_to_another_origin(page: Page, view: View, other_server: Server) -> None:
    url = other_server.add(ARRIVAL)
    page.load(f"<form method=post action={url}><input id=t name=q><button name=by value=key>Go</button></form>")
    view.fill(target(view), "tea")
    assert view.press(target(view), "Enter").url == url
    assert [request.body for request in other_server.requests_for(url)] == [b"q=tea&by=key"]


def test_a_select_that_navigates_and_a_reload_are_successes(page: Page, patient_view: View) -> None:
    url = page.server.add("<button id=t onclick='location.reload()'>Again</button>")
    page.load(f"<select id=t onchange=\"location.href = '{url}'\"><option>A<option>B</select>")
    assert patient_view.select(target(patient_view), "B").navigated
    assert patient_view.click(target(patient_view)).navigated
    assert len(page.server.requests_for(url)) == 2


def test_navigation_within_a_document_keeps_refs_and_reports_changes(page: Page, view: View) -> None:
    page.load(
        """<a id=t href=#part>Part</a><h1 id=h>Home</h1><a id=route href=/never
        onclick="history.pushState(0, '', '/cart'); h.textContent = 'Cart'; return false">Open</a>"""
    )
    anchor, route = target(view), target(view, "route")
    assert view.click(anchor).url.endswith("#part")
    outcome = view.click(route)
    assert (outcome.effect, outcome.url) == ("navigated", page.server.origin + "/cart")
    assert '"Cart"' in outcome.text


def test_a_cancelled_link_is_no_navigation(page: Page, view: View) -> None:
    page.load("<a id=t href=/never onclick='return false'>Go</a>")
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.quiet) == ("none_observed", True)


def test_navigate_and_back_never_reuse_a_ref(page: Page, view: View) -> None:
    start = page.load("<button id=t>Start</button>").value("location.href")
    target(view)
    url = page.server.add(ARRIVAL)
    assert view.navigate(url).url == url
    there = target(view)
    assert view.back().url == start
    assert target(view).ref != there.ref
    with fails("stale_ref"):
        view.click(there.ref)


def test_an_action_whose_reply_is_lost_is_not_sent_again(page: Page) -> None:
    record(page.load("<button id=t>Pay</button>"), "click")

    def lossy(script: str) -> str:
        before = page.value("seen.length")
        reply = page.evaluate(script)
        if page.value("seen.length") > before:
            raise RuntimeError("the reply was lost")
        return reply

    view = axbridge.attach(lossy, quiet_ms=40)
    try:
        dispatched = "yes" if view.click(target(view)) else "no"
    except BridgeError as error:
        dispatched = error.dispatched
    assert dispatched in ("yes", "unknown")
    assert page.value("seen") == ["click"]
