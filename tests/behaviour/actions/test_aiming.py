"""A finger waits for its target, scrolls only what it could, and says what is in its way."""

import re
from contextlib import closing

import pytest

import axbridge
from axbridge import BridgeError, View
from support.acting import fails, record
from support.page import Page

FULL = "position:fixed;top:0;left:0;width:100%;height:100%"
GO = "<button id=t onclick='this.textContent = `Done`'>Go</button>"
DIAL = """<div style=position:relative;width:200px;height:200px><span role=option id=t
style=position:absolute;left:150px;top:90px>3</span><div id=layer style='position:absolute;width:100%;height:100%;{}'
onclick='document.title = event.clientX > 150'></div></div>"""


def test_a_clipped_slide_is_refused_with_a_ref_to_swipe_on(page: Page, view: View) -> None:
    page.load(f"<div id=box style=overflow:hidden;width:200px><div style=margin-left:400px>{GO}</div></div>")
    record(page, "pointerdown")
    for act in (view.click, view.scroll):
        with pytest.raises(BridgeError, match="negative dx") as caught:
            act("#t")
        assert (caught.value.code, caught.value.dispatched) == ("covered", "no")
    assert page.value("[box.scrollLeft, seen]") == [0, []]
    page.run("box.onpointerdown = () => window.swiped = true")
    view.swipe(re.search(r"Swipe on (e\d+)", caught.value.message)[1], dx=-100)
    assert page.value("[swiped, box.scrollLeft]") == [True, 0]


@pytest.mark.parametrize(
    "fade",
    [
        "veil.offsetTop; veil.style.transition = 'opacity .5s'; veil.style.opacity = .1;"
        " veil.addEventListener('transitionend', () => veil.remove())",
        "let left = 1; (function step() { veil.style.opacity = left -= .03;"
        " left > 0 ? requestAnimationFrame(step) : veil.remove() })()",
    ],
    ids=["css", "script"],
)
def test_a_cover_that_is_fading_is_waited_for(page: Page, view: View, fade: str) -> None:
    page.load(f"{GO}<div id=veil style='{FULL};background:#000'></div>")
    view.snapshot()
    page.run(fade)
    assert "Done" in view.click("#t").text


@pytest.mark.parametrize("native", [False, True])
def test_a_sheet_that_is_sliding_in_is_waited_for(browser, server, native: bool) -> None:
    buttons = "".join(f"<button id=b{n} style=display:block;height:40px>B{n}</button>" for n in range(8))
    html = f"""<!doctype html><style>@keyframes up {{ from {{ transform: translateY(200px) }} }}</style>
    <div id=sheet style=position:fixed;bottom:0
    onclick='seen = [event.target.id, this.getAnimations().length]'>{buttons}</div>"""
    with closing(browser.new_page(has_touch=True)) as tab, axbridge.attach(tab) as view:
        tab.goto(server.add(html))
        tab.evaluate("sheet.style.animation = 'up .8s linear'")
        view.click("#b1", native=native)
        assert tab.evaluate("seen") == ["b1", 0]


def test_a_cross_origin_frame_takes_only_a_native_tap(playwright_page, server, other_server) -> None:
    inner = other_server.add(f"<body style=margin:0><button style='{FULL}' onclick='window.taps = -~window.taps'>")
    playwright_page.goto(server.add(f"<iframe id=t src={inner}></iframe>"))
    with axbridge.attach(playwright_page) as view:
        with fails("unsupported", naming="native"):
            view.click("#t")
        view.click("#t", native=True)
        view.click("#t", native=True)
    assert playwright_page.frames[1].evaluate("taps") == 2


def test_a_shadow_host_takes_the_tap_for_its_button(page: Page, view: View) -> None:
    page.load("<div id=host style=display:inline-block onclick='document.title = event.target.id'></div>").run(
        "host.attachShadow({mode: 'open'}).innerHTML = '<button role=tab style=pointer-events:none>All</button>'"
    )
    view.click(view.snapshot().find("tab"))
    assert page.value("document.title") == "host"


def test_a_widgets_own_layer_takes_the_tap_at_the_items_point(page: Page, view: View) -> None:
    page.load(DIAL.format(""))
    view.click("#t")
    assert page.value("document.title") == "true"


@pytest.mark.parametrize("style", [FULL, "background:#fff8;background:rgba(255,255,255,.5)", "cursor:wait"])
def test_a_backdrop_or_a_veil_is_a_cover_and_is_named(page: Page, view: View, style: str) -> None:
    page.load(DIAL.format(style))
    with fails("covered", naming="covered by div#layer (e"):
        view.click("#t")


def test_scroll_moves_the_sheet_and_never_the_locked_page(page: Page, view: View) -> None:
    page.load(
        f"""<body style=height:3000px;overflow:hidden><div style='{FULL}'></div><div id=sheet
        style=position:fixed;bottom:0;width:100%;height:300px;overflow:auto><p style=height:600px;margin:0></div>"""
    )
    assert view.scroll(dy=300).scroll.y == 300
    with fails("no_effect", dispatched="yes"):
        view.scroll(dy=300)
    page.run("sheet.style.overflow = 'hidden'")
    with fails("no_effect", dispatched="yes", naming="swipe"):
        view.scroll(dy=-100)
    assert page.value("[sheet.scrollTop, scrollY]") == [300, 0]


@pytest.mark.parametrize("rolls_back", [False, True])
def test_check_goes_by_what_the_switch_shows_after_its_request(page: Page, view: View, rolls_back: bool) -> None:
    page.load("<button id=t role=switch aria-checked=false>Alerts</button>").run(
        f"""const rollsBack = {str(rolls_back).lower()}, set = on => t.setAttribute('aria-checked', on);
        t.onclick = () => {{ set(rollsBack); fetch(location.href).then(() => setTimeout(set, 400, !rollsBack)) }}"""
    )
    if rolls_back:
        with fails("no_effect", dispatched="yes"):
            view.check("#t")
    else:
        assert view.check("#t").node.state["checked"]
