"""The two steps of an action on the wire, and waiting."""

import pytest

from axbridge import BridgeError, View, attach
from support.acting import fails, record, settled, target
from support.page import Page
from support.wire import result_of


def test_settle_is_safe_to_repeat_and_defaults_to_the_latest_action(page: Page) -> None:
    page.load("<button id=t onclick='n.textContent++'>Add</button><p id=n>0</p>")
    started = result_of(page.call("click", {"ref": "#t", "quietMs": 40}))
    outcome = settled(page, {"id": started["id"]})
    assert (outcome["result"]["effect"], outcome["result"]["point"]) == ("changed", started["point"])
    assert settled(page, {"id": started["id"]}) == settled(page, {}) == outcome
    assert page.value("n.textContent") == "1"
    page.load("<p>Elsewhere")
    assert settled(page, {"id": started["id"]})["result"]["effect"] == "navigated"


def test_waits_for_a_chain_of_late_changes(page: Page) -> None:
    page.load("<button id=t>Go</button><p id=n>0</p>")
    page.run("t.onclick = function step() { if (++n.textContent < 30) setTimeout(step, 10) }")
    started = result_of(page.call("click", {"ref": "#t", "limitMs": 20_000}))
    assert '"30"' in settled(page, {"id": started["id"]})["result"]["text"]


def test_a_page_that_never_rests_is_reported_at_the_limit(page: Page) -> None:
    page.load("<p id=n>0</p><script>setInterval(() => n.textContent++, 5)</script>")
    started = result_of(page.call("watch", {"quietMs": 250, "limitMs": 300}))
    assert not settled(page, {"id": started["id"]})["result"].get("quiet")


def test_changes_keep_to_their_budget_and_say_what_was_cut(page: Page) -> None:
    page.load("<button id=t>Go</button>").run(
        "t.onclick = () => { for (let i = 0; i < 200; i++) t.insertAdjacentHTML('afterend', `<h2>Row ${i}</h2>`) }"
    )
    started = result_of(page.call("click", {"ref": "#t", "quietMs": 40, "maxChars": 600}))
    outcome = settled(page, {"id": started["id"]})["result"]
    assert len(outcome["text"]) <= 600
    assert len(outcome["changes"]) + outcome["cut"]["changes"] == 200


def test_a_native_click_dispatches_nothing_and_fails_if_no_tap_arrives(page: Page, view: View) -> None:
    record(page.load("<button id=t>Go</button>"), "pointerdown click")
    started = result_of(page.call("click", {"ref": "#t", "native": True, "quietMs": 40, "limitMs": 100}))
    assert started["visualViewport"] == {"x": 0, "y": 0, "width": 390, "height": 844}
    assert settled(page, {"id": started["id"]})["error"]["code"] == "no_effect"
    with fails("unsupported"):
        view.click(target(view), native=True)
    assert page.value("seen") == []


@pytest.mark.engines("chromium")
def test_a_real_tap_at_the_point_settles_a_native_click(page: Page) -> None:
    page.load("<div style=height:2000px></div><button id=t onclick='t.textContent = event.isTrusted'>Go</button>")
    started = result_of(page.call("click", {"ref": "#t", "native": True, "quietMs": 40}))
    page.engine.tab.mouse.click(**started["point"])
    assert settled(page, {"id": started["id"]})["result"]["node"]["name"] == "true"


def test_waits_for_a_node_a_text_their_absence_and_quiet(page: Page, view: View) -> None:
    page.load("<p id=busy>Loading the cart</p><button id=t hidden onclick='document.title = 1'>Pay</button>")
    page.run("setTimeout(() => t.hidden = false, 100)")
    view.click(view.wait_for(role="button", name="pay"))
    assert page.value("document.title") == "1"
    page.run("setTimeout(() => busy.innerHTML = 'Order <b>placed</b> today', 100)")
    view.wait_for(text="Order placed")
    assert page.value("busy.textContent") == "Order placed today"
    page.run("setTimeout(() => t.remove(), 100)")
    view.wait_for(role="button", gone=True)
    assert page.value("document.querySelector('button')") is None
    page.run("setTimeout(() => document.title = 2, 10)")
    view.wait_until_quiet()
    assert page.value("document.title") == "2"


def test_a_wait_times_out_and_outlasts_a_navigation(page: Page, view: View) -> None:
    page.load("<p>Here</p><p hidden>Arrived</p>")
    for terms in ({"text": "Arrived"}, {"text": "Here", "gone": True}):
        with pytest.raises(BridgeError, match=r"^timeout"):
            view.wait_for(**terms, timeout=0.1)
    page.run(f"setTimeout(() => location.href = '{page.server.add('<h1>Arrived</h1>')}', 50)")
    assert view.wait_for(role="heading", timeout=30).name == "Arrived"


def test_find_counts_every_match_and_gives_the_first_twenty(page: Page) -> None:
    page.load("<button>Add</button>" * 25 + "<button>add</button>")
    found = result_of(page.call("find", {"role": "button", "name": "Add"}))
    assert (found["count"], len(found["nodes"]), len(found["text"].splitlines())) == (25, 20, 20)
    assert result_of(page.call("find", {"name": " ADD "}))["count"] == 26


@pytest.mark.parametrize(("then", "note"), [("", "Shown over the page"), ("box.remove()", "Shown, then gone")])
def test_a_toast_under_aria_hidden_is_reported(page: Page, view: View, then: str, note: str) -> None:
    page.load("<button id=t>Save</button>").run(
        f"""t.onclick = () => {{
          document.body.insertAdjacentHTML('beforeend',
            '<p id=box aria-hidden=true style=position:fixed;top:99px>Saved');
          setTimeout(() => {{ {then} }}, 900) }}"""
    )
    outcome = view.click("#t")
    assert (outcome.effect, outcome.text) == ("changed", f'-- {note}: "Saved" --')


@pytest.mark.engines("chromium", "webkit")
@pytest.mark.parametrize(
    "script",
    [
        """host.attachShadow({mode: 'open'}).innerHTML = '<p>&nbsp;';
        t.onclick = () => { host.hidden = false;
          host.shadowRoot.firstChild.animate({opacity: [0.5, 1]}, 700).onfinish = end }""",
        """const held = t.animate({opacity: [0.5, 1]}, 700); held.pause(); held.onfinish = end;
        t.onclick = () => { t.className = 'going'; held.play() }""",
    ],
    ids=["in a shadow root that was not rendered", "that was paused"],
)
def test_waits_for_an_animation(page: Page, view: View, script: str) -> None:
    page.load("<button id=t>Go</button><div id=host hidden></div><p id=out></p>")
    page.run("const end = () => out.textContent = 'Done';" + script)
    assert "Done" in view.click("#t").text


def test_what_fades_away_was_not_shown_by_the_action(page: Page, view: View) -> None:
    page.load("<div id=box><p>Choose a day</p><button id=t>Close</button></div>")
    page.run("t.onclick = () => { box.className = 'leaving'; setTimeout(() => box.remove(), 400) }")
    assert "Shown" not in view.click("#t").text


def test_a_removed_row_is_known_by_its_words(page: Page, view: View) -> None:
    page.load("<div id=row class=cell style=overflow:hidden;touch-action:pan-y>Beans <button id=t>Drop</button>")
    page.run("t.onclick = () => row.remove()")
    assert '~"Beans"' in view.click("#t").text


@pytest.mark.parametrize("leaving", ["this.after(t.content)", "f.contentWindow.location = t.content.firstChild.src"])
def test_a_frame_may_go_to_another_origin_during_an_action(page, other_server, leaving):
    there = other_server.add("<script>parent.postMessage(1, '*')</script>", delay=0.2)
    page.load(f"""<template id=t><iframe src={there}></iframe></template><iframe id=f srcdoc=Here></iframe>
        <button onclick="{leaving}; timer = setInterval(() => 0, 20)">Card</button>
        <script>onmessage = () => (clearInterval(timer), document.body.append("Loaded"))</script>""")
    assert '"Loaded"' in attach(page.evaluate, limit_ms=20_000).click("button").text
