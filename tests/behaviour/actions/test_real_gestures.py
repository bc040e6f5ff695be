"""Each gesture sends the events that real input gives in Chromium."""

import time
from contextlib import closing
from itertools import groupby

import pytest

import axbridge

PAGE = """<!doctype html><meta name=viewport content="width=device-width"><body style="margin:0;height:3000px">
<div id=outer><button id=t style="display:block;width:390px;height:400px;touch-action:%s">Pad</button></div>
<div id=other style=height:200px></div><script>
const log = [];
for (const type of `pointerover pointerenter pointerdown pointermove pointerup pointercancel pointerout pointerleave
  gotpointercapture lostpointercapture touchstart touchmove touchend touchcancel mouseover mouseenter mouseout
  mouseleave mousemove mousedown mouseup click dblclick focus dragstart drop dragend`.split(/\\s+/))
  document.addEventListener(type, event => {
    if (type == "%s") event.preventDefault();
    const {target, pointerType, cancelable, bubbles, button, buttons, detail, touches} = event;
    if (target.id) log.push([event.type, target.id, pointerType, cancelable, bubbles, button, buttons, detail,
      touches && touches.length].join());
  }, {capture: true, passive: false});
%s</script>"""
X, Y = 195, 200
CAPTURE = "t.onpointerdown = event => other.setPointerCapture(event.pointerId)"


class Screen:
    """One tab, on which a gesture is made first by real input and then by axbridge."""

    def __init__(self, context, server):
        self.tab = context.new_page()
        self.cdp = context.new_cdp_session(self.tab)
        self.server = server

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": fingers})
        self.frames()

    def frames(self):
        self.tab.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def stroke(self, dx, dy):
        self.touch("Start", (X, Y))
        for step in range(1, 11):
            self.touch("Move", (X + dx * step / 10, Y + dy * step / 10))
        time.sleep(0.15)
        self.touch("End")

    def both(self, real, ours, touch_action="auto", cancelled="", script=""):
        """Give what the page saw, and how far it scrolled, for each."""
        results = []
        for is_real in (True, False):
            if not self.tab.evaluate("navigator.maxTouchPoints"):
                self.tab.mouse.move(389, 699)
            self.tab.goto(self.server.add(PAGE % (touch_action, cancelled, script)))
            self.frames()
            if is_real:
                real()
            else:
                with axbridge.attach(self.tab, quiet_ms=20) as view:
                    ours(view)
            self.frames()
            results.append((without_repeats(self.tab.evaluate("log")), self.tab.evaluate("Math.round(scrollY)")))
        return results


def without_repeats(log):
    """How many moves there are depends on the finger's speed, so each run of them keeps one of each kind."""
    runs = groupby(log, lambda line: "move," in line)
    return [line for moves, run in runs for line in (dict.fromkeys(run) if moves else run)]


def screen_of(browser, server, **options):
    with closing(browser.new_context(viewport={"width": 390, "height": 700}, **options)) as context:
        yield Screen(context, server)


@pytest.fixture
def phone(browser, server):
    yield from screen_of(browser, server, has_touch=True, is_mobile=True)


@pytest.fixture
def desktop(browser, server):
    yield from screen_of(browser, server)


@pytest.mark.parametrize("cancelled", ["", "pointerdown", "touchstart", "touchend", "mousedown"])
def test_a_tap(phone, cancelled):
    real, ours = phone.both(lambda: phone.tab.touchscreen.tap(X, Y), lambda view: view.click("#t"), cancelled=cancelled)
    assert ours == real


def test_a_double_tap(phone):
    def twice():
        start = time.time()
        for step, kind in enumerate(["Start", "End"] * 2):
            fingers = [{"x": X, "y": Y}] if kind == "Start" else []
            event = {"type": "touch" + kind, "touchPoints": fingers, "timestamp": start + step * 0.05}
            phone.cdp.send("Input.dispatchTouchEvent", event)
            time.sleep(0.05)

    real, ours = phone.both(twice, lambda view: view.double_click("#t"))
    assert ours == real
    assert ours[0][-1].startswith("dblclick")


def test_a_long_press(phone):
    def hold():
        phone.touch("Start", (X, Y))
        time.sleep(0.7)
        phone.touch("End")

    (real, _), (ours, _) = phone.both(hold, lambda view: view.long_press("#t"))
    # Desktop Chromium goes on to click, where a phone does not.
    assert ours == real[: [line.split(",")[0] for line in real].index("touchend") + 1]


@pytest.mark.parametrize(
    ("dx", "dy", "touch_action", "cancelled"),
    [
        (0, -120, "auto", ""),
        (0, -120, "none", ""),
        (0, -120, "pan-x", ""),
        (0, -120, "pan-up", ""),
        (120, 0, "pan-y", ""),
        (0, -120, "pan-y", ""),
        (0, -120, "auto", "touchstart"),
        (0, -120, "auto", "touchmove"),
        (0, -120, "auto", "pointerdown"),
    ],
)
def test_a_swipe(phone, dx, dy, touch_action, cancelled):
    real, ours = phone.both(
        lambda: phone.stroke(dx, dy), lambda view: view.swipe("#t", dx, dy), touch_action, cancelled
    )
    assert ours == real


@pytest.mark.parametrize(("touch_action", "cancelled", "script"), [("none", "", ""), ("auto", "touchmove", CAPTURE)])
def test_a_drag(phone, touch_action, cancelled, script):
    real, ours = phone.both(
        lambda: phone.stroke(100, 0), lambda view: view.drag("#t", dx=100), touch_action, cancelled, script
    )
    assert ours == real


@pytest.mark.parametrize(("touch_action", "cancelled"), [("none", ""), ("auto", "touchstart"), ("auto", "")])
def test_a_pinch(phone, touch_action, cancelled):
    def spread():
        for kind, reach in [("Start", 75), *(("Move", reach) for reach in range(80, 151, 10))]:
            phone.touch(kind, (X - reach, Y), (X + reach, Y))
        phone.touch("End")

    (real, _), (ours, _) = phone.both(spread, lambda view: view.pinch("#t", 2), touch_action, cancelled)
    assert ours == real


@pytest.mark.parametrize("cancelled", ["", "pointerdown", "mousedown"])
def test_a_click_of_the_mouse(desktop, cancelled):
    real, ours = desktop.both(lambda: desktop.tab.mouse.click(X, Y), lambda view: view.click("#t"), cancelled=cancelled)
    assert ours == real


def test_a_double_click_of_the_mouse(desktop):
    real, ours = desktop.both(lambda: desktop.tab.mouse.dblclick(X, Y), lambda view: view.double_click("#t"))
    assert ours == real


def test_a_hover(desktop):
    real, ours = desktop.both(lambda: desktop.tab.mouse.move(X, Y), lambda view: view.hover("#t"))
    assert ours == real
