import pytest

import axbridge
from support.frames import THANKS
from support.shop import SHOP, pay_by_card, payment_origin


def refusal(call):
    with pytest.raises(axbridge.BridgeError) as caught:
        call()
    return caught.value.code, caught.value.dispatched


def test_an_action_in_a_frame_reports_what_the_page_made_of_it(shop, playwright_page, pay):
    view = shop(f"<p style=height:2000px></p>{pay.frame()}{THANKS}")
    snap = view.snapshot()
    filled = view.fill(snap.find("textbox", "Holder"), "Kim")
    assert (filled.node.value, filled.url) == ("Kim", playwright_page.url)
    assert filled.changes[0].path == (0, 0, 0)
    assert playwright_page.evaluate("scrollY") > 1000
    paid = view.click(snap.find("button", "Pay").ref)
    assert (paid.effect, paid.text) == ("changed", '+ "Thanks, Kim"')


def test_an_action_in_the_page_follows_the_work_of_its_frame(shop, pay):
    slow = pay.add("ok", delay=0.6)
    script = (
        f"onmessage = () => fetch('{slow}').then(() => {{ said.append('Charged'); parent.postMessage('Kim', '*') }})"
    )
    frame = pay.frame(f"<p id=said></p><script>{script}</script>")
    view = shop(f"<button onclick=\"frames[0].postMessage('go', '*')\">Buy</button>{frame}{THANKS}")
    assert view.click("button").text == '+ "Thanks, Kim"\n+ "Charged"'


def test_a_dead_button_beside_a_frames_clock_has_no_effect(shop, pay):
    clock = pay.frame("<p id=t></p><script>let n = 0; setInterval(() => t.textContent = ++n + ' s', 30)</script>")
    assert shop(f"<button>Buy</button>{clock}").click("button").effect == "none_observed"


def test_what_covers_the_frame_in_any_parent_refuses_the_action(shop, playwright_page, pay, bank):
    cover = "<div id=veil style='position:fixed;inset:0;background:#0003'></div>"
    button = bank.frame("<button onclick='window.hit = 1'>Confirm</button>")
    for html in (pay.frame(button) + cover, pay.frame(button + cover)):
        view = shop(html)
        with pytest.raises(axbridge.BridgeError, match="covered by div#veil") as caught:
            view.click(view.snapshot().find("button"))
        assert (caught.value.dispatched, playwright_page.frames[2].evaluate("window.hit")) == ("no", None)


def test_a_native_tap_and_a_tap_at_a_point_land_in_the_frame(shop, pay):
    button = "<button onclick='this.textContent = event.isTrusted'>Pay</button>"
    view = shop("<p style=height:2000px></p>" + pay.frame(button, "style=margin:40px"))
    real = view.click(view.snapshot().find("button"), native=True)
    assert real.node.name == "true"
    assert view.click_at(real.point.x, real.point.y).node.name == "false"


def test_a_key_goes_to_the_frame_that_has_the_focus(shop, pay):
    view = shop(pay.frame() + THANKS)
    view.fill(view.snapshot().find("textbox", "Holder"), "Kim")
    assert "Thanks, Kim" in view.press(None, "Enter").text


def test_a_frame_that_an_action_adds_is_in_its_outcome(shop, pay):
    view = shop(f"<template id=t>{pay.frame()}</template><button onclick='this.after(t.content)'>Card</button>")
    outcome = view.click("button")
    assert f'+ iframe "Payment" e2 origin={pay.origin}' in outcome.text
    assert outcome.changes[-1].path == (1, 0)
    assert view.fill(outcome.changes[1].node.children[0], "Kim").node.value == "Kim"


def test_a_frame_that_navigates_is_a_change_and_its_refs_go_stale(shop, pay, bank):
    for site in (pay, bank):
        view = shop(pay.frame(f"<a href={site.add('<button>Confirm</button>')}>Next</a>"))
        link = view.snapshot().find("link")
        outcome = view.click(link)
        assert (outcome.effect, outcome.changes[0].node.name) == ("changed", "Confirm")
        assert refusal(lambda view=view, link=link: view.click(link.ref)) == ("stale_ref", "no")


def test_a_frame_that_the_page_removes_ends_its_action(shop, pay):
    view = shop(pay.frame() + "<script>onmessage = () => document.body.textContent = 'Paid'</script>")
    button = view.snapshot().find("button")
    assert '+ "Paid"' in view.click(button).text
    assert refusal(lambda: view.click(button)) == ("stale_ref", "no")


def test_a_page_that_navigates_on_its_frames_word_has_navigated(shop, server, pay):
    done = server.add("<h1>Paid</h1>")
    view = shop(pay.frame() + f"<script>onmessage = () => location = '{done}'</script>")
    outcome = view.click(view.snapshot().find("button"))
    assert (outcome.effect, outcome.url) == ("navigated", done)


def test_a_dialog_in_a_frame_is_answered_and_the_outcome_follows(shop, pay):
    view = shop(
        pay.frame("<button onclick=\"confirm('Sure?') && parent.postMessage('Kim', '*')\">Pay</button>") + THANKS
    )
    assert refusal(lambda: view.click(view.snapshot().find("button")))[0] == "dialog_open"
    assert "Thanks, Kim" in view.handle_dialog().text


def test_the_demo_shop_is_paid_by_card(playwright_page, server):
    playwright_page.goto(server.mount(SHOP) + "index.html")
    pay_by_card(axbridge.attach(playwright_page, frame_origins=[payment_origin(server)]))


def test_a_locator_looks_in_frames(shop, pay):
    view = shop(f"<button>Pay</button>{pay.frame()}{THANKS}")
    view.locate("form").locate("textbox", "Holder").fill("Kim")
    assert view.locate("button", "Pay").count() == 2
    assert "Thanks, Kim" in view.locate("button", "Pay").last.click().text


def test_a_drag_does_not_cross_documents(shop, pay):
    view = shop("<button>Bin</button>" + pay.frame())
    snap = view.snapshot()
    assert refusal(lambda: view.drag(snap.find("button", "Pay"), snap.find("button", "Bin"))) == ("unsupported", "no")
