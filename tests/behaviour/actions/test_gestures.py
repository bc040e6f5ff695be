"""Swipes, pinches and drags, on a device with touch and on one without."""

import pytest

from axbridge import View
from support.acting import fails, record, target
from support.page import Page

ROW = "<body style=margin:0><div id=t style='height:80px;background:#eee'>Row</div>"
TOUCH_ONLY = """let from; const x = event => event.changedTouches[0].clientX;
t.addEventListener('touchstart', event => from = x(event));
t.addEventListener('touchmove', event => t.style.transform = `translateX(${x(event) - from}px)`);
t.addEventListener('touchend', event => t.textContent = 'Moved ' + Math.round(x(event) - from))"""


def on_phone(page: Page) -> Page:
    """A stand-in for a touch screen, on engines that have none: the runtime goes by this property."""
    return page.run("window.ontouchstart = null")


@pytest.mark.parametrize("has_touch", [True, False])
def test_a_row_with_only_touch_listeners_is_dragged_and_swiped(page: Page, view: View, has_touch: bool) -> None:
    record(page.load(ROW), "click touchstart").run(TOUCH_ONLY)
    if has_touch:
        on_phone(page)
    assert "Moved -100" in view.drag("#t", dx=-100).text
    page.run("t.style.transform = ''")
    assert "Moved -300" in view.swipe("#t", dx=-300).text
    assert page.value("seen") == ["touchstart"] * 2


def test_a_page_that_follows_the_mouse_gets_no_touches_too(page: Page, view: View) -> None:
    record(page.load(ROW), "touchstart").run("t.onmousemove = e => e.buttons && (t.textContent = e.clientX)")
    assert view.swipe("#t", dx=100).effect == "changed"
    assert page.value("seen") == []


def test_a_page_made_for_a_mouse_is_dragged_on_a_phone(page: Page, view: View) -> None:
    on_phone(page.load(ROW)).run(
        "t.onmousedown = a => onmouseup = b => t.textContent = 'By ' + (b.screenX - a.screenX)"
    )
    assert "By 60" in view.drag("#t", dx=60).text


def test_a_list_that_wants_a_hold_gets_one(page: Page, view: View) -> None:
    on_phone(page.load(ROW + "<button id=goal style=margin-top:200px>Goal</button>")).run(
        """let timer, held; t.addEventListener('touchstart', () => timer = setTimeout(() => held = true, 400));
        t.addEventListener('touchmove', event => held ? event.preventDefault() : clearTimeout(timer));
        t.addEventListener('touchend', ({changedTouches: [at]}) => {
          if (held) t.textContent = 'On ' + document.elementFromPoint(at.clientX, at.clientY).id })"""
    )
    assert "On goal" in view.drag("#t", "#goal").text


@pytest.mark.parametrize("has_touch", [True, False])
def test_a_captured_pointer_goes_to_its_captor(page: Page, view: View, has_touch: bool) -> None:
    page.load(ROW + "<p id=other>Other</p>").run(
        """t.style.touchAction = 'none'; window.original = Element.prototype.setPointerCapture;
        t.onpointerdown = event => other.setPointerCapture(event.pointerId);
        other.onpointerup = event => other.textContent = 'Held ' + other.hasPointerCapture(event.pointerId)"""
    )
    if has_touch:
        on_phone(page)
    assert "Held true" in view.swipe("#t", dy=300).text
    assert page.value("Element.prototype.setPointerCapture === original")


@pytest.mark.parametrize("scale", [2, 0.5])
def test_a_pinch_has_its_scale(page: Page, view: View, scale: float) -> None:
    page.load(ROW).run(
        """let first; const gap = ({touches: [a, b]}) => b && Math.abs(a.clientX - b.clientX);
        t.onpointerdown = event => t.setPointerCapture(event.pointerId);
        t.addEventListener('touchstart', event => { event.preventDefault(); first = gap(event) });
        t.addEventListener('touchmove', event => window.scale = gap(event) / first)"""
    )
    view.pinch("#t", scale)
    assert page.value("scale") == pytest.approx(scale, rel=0.03)


def test_a_swipe_scrolls_what_has_room_unless_a_box_contains_it(page: Page, view: View) -> None:
    page.load("<body style=height:3000px><div id=t style=height:500px;overflow:auto><p style=height:550px;margin:0>")
    assert view.swipe("#t", dy=-200).effect == "changed"
    assert page.value("[t.scrollTop, scrollY]") == [50, 0]
    page.run("t.style.overscrollBehavior = 'contain'")
    view.swipe("#t", dy=-200)
    assert page.value("scrollY") == 0
    page.run("t.style.overscrollBehavior = ''")
    view.swipe(dy=-200)
    assert page.value("scrollY") == 185


def test_a_swipe_takes_a_box_that_snaps_to_its_next_stop(page: Page, view: View) -> None:
    slides = "<p style='flex:0 0 300px;height:99px;scroll-snap-align:start'>Slide" * 3
    page.load(f"<div id=t style='display:flex;width:300px;overflow:auto;scroll-snap-type:x mandatory'>{slides}</div>")
    view.swipe("#t", dx=-100)
    assert page.value("t.scrollLeft") == 300


def test_a_double_click_counts_its_clicks(page: Page, view: View) -> None:
    record(on_phone(page.load(ROW)), "click dblclick")
    view.double_click("#t")
    assert page.value("seen") == ["click", "click", "dblclick"]


@pytest.mark.parametrize("has_touch", [True, False])
def test_the_page_redraws_between_the_blur_and_the_click(page: Page, view: View, has_touch: bool) -> None:
    page.load(
        """<input id=field onblur='Promise.resolve().then(() => amount = 250)'>
        <button id=t onclick='this.textContent = "Sent " + amount'>Send</button>"""
    ).run("window.amount = 10; field.focus(); t.onmousedown = () => field.onblur()")
    if has_touch:
        on_phone(page)
    assert "Sent 250" in view.click("#t").text


def test_no_timer_runs_between_a_taps_mousedown_and_its_click(page: Page, view: View) -> None:
    on_phone(
        page.load("<button id=t onmousedown='setTimeout(() => t.remove())' onclick='window.chosen = 1'>A</button>")
    )
    view.click("#t")
    assert page.value("window.chosen") == 1


def test_a_gesture_that_goes_nowhere_is_refused(page: Page, view: View) -> None:
    page.load(ROW)
    with fails("bad_request", naming="dx"):
        view.swipe("#t")
    for scale in (0, 1, -2):
        with fails("bad_request", naming="scale"):
            view.pinch("#t", scale)


def test_the_try_before_a_hold_ends_in_no_pointercancel(page: Page, view: View) -> None:
    record(on_phone(page.load(ROW)), "pointercancel pointerup").run(
        """let timer, held; t.onpointerdown = () => timer = setTimeout(() => held = true, 400);
        t.onpointerup = () => clearTimeout(timer);
        t.addEventListener('touchmove', event => held && event.preventDefault())"""
    )
    view.drag("#t", dy=200)
    assert page.value("seen") == ["pointerup"] * 2


def test_a_gesture_that_only_moves_or_zooms_something_says_so(page: Page, view: View) -> None:
    on_phone(page.load(ROW)).run("t.addEventListener('touchend', () => t.style.transform = next)")
    page.run("window.next = 'translateY(120px)'")
    dragged = view.drag("#t", dy=120)
    assert (dragged.effect, dragged.text) == ("changed", "-- What was touched moved 120 px down. --")
    page.run("window.next = 'translateY(120px) scale(2)'")
    assert "2 times its size" in view.double_click("#t").text
    assert view.swipe("#t", dx=50).effect == "none_observed"


def test_a_swipe_on_a_title_near_the_edge_starts_further_along_its_row(page: Page, view: View) -> None:
    on_phone(page.load("<body style=margin:0><div id=t style=padding:12px><span id=title>Tea</span></div>"))
    page.run(TOUCH_ONLY)
    assert "Moved -200" in view.swipe("#title", dx=-200).text


def test_a_slider_whose_input_is_clipped_away_is_worked_by_its_thumb(page: Page, view: View) -> None:
    page.load(
        """<div id=t style='width:20px;height:20px;margin:50px;touch-action:none'>
        <div style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>
        <input id=range type=range value=20></div></div>"""
    ).run("t.onpointerdown = event => window.pressed = event.target.id")
    view.fill("#range", 70)
    view.drag("#range", dx=40)
    assert page.value("[range.value, pressed]") == ["70", "t"]


def test_an_unseen_control_of_a_wheel_is_tapped_on_the_row_that_it_names(page: Page, view: View) -> None:
    page.load(
        """<div style=touch-action:none><div id=rows aria-hidden=true><p>May<p>June<p>July</div>
        <button id=t aria-label='Next: June' style=opacity:0;pointer-events:none>-</button></div>"""
    ).run("rows.onclick = event => window.tapped = event.target.textContent")
    view.click("#t")
    assert page.value("tapped") == "June"


def test_a_map_is_dragged_by_the_node_of_its_first_snapshot(page: Page, view: View) -> None:
    page.load(
        """<div id=t class=map style='height:200px;overflow:hidden;cursor:grab' tabindex=0>
        <div id=pane style='transform:translateX(1px)'>Old town</div></div>"""
    ).run("t.onpointerup = () => pane.style.transform = 'translateX(60px)'")
    view.drag(target(view), dx=60)
    assert page.value("pane.style.transform") == "translateX(60px)"


@pytest.mark.engines("webkit")
def test_a_stroke_does_not_overtake_the_messages_in_which_a_page_draws_it(page: Page, view: View) -> None:
    """The delay is a stand-in for a busy machine, on which WebKit's messages between ports have come 300 ms late."""
    page.load("<div id=t style='height:600px;touch-action:none'>Pull</div>").run(
        """const post = MessagePort.prototype.postMessage, later = setTimeout, c = new MessageChannel;
        MessagePort.prototype.postMessage = function (data) { later(() => post.call(this, data), 200) };
        window.drawn = 0; c.port1.onmessage = () => drawn++;
        t.onpointermove = event => event.buttons && c.port2.postMessage(event.clientY);
        t.onpointerup = () => window.drawnAtLift = drawn"""
    )
    view.swipe("#t", dy=300)
    assert page.value("drawnAtLift") >= 2


def test_a_page_that_draws_slowly_sees_most_of_a_stroke_before_the_lift(page: Page, view: View) -> None:
    """Ionic's gestures read the finger once a frame. The delay is a stand-in for the frames of a slow phone."""
    page.load("<div id=t style='height:600px;touch-action:none'>Pull</div>").run(
        """const frame = requestAnimationFrame, later = setTimeout, seen = [];
        requestAnimationFrame = draw => frame(() => later(draw, 50));
        t.onpointermove = event => event.buttons && requestAnimationFrame(() => seen.push(event.clientY));
        t.onpointerup = () => window.drawnAtLift = seen[seen.length - 1] - seen[0]"""
    )
    view.swipe("#t", dy=300)
    assert page.value("drawnAtLift") >= 195
