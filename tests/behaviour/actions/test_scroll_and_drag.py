"""Scrolling and dragging."""

import pytest

from axbridge import View
from support.acting import fails, record, settled, target
from support.page import Page
from support.wire import result_of

BOXES = """<style>div {position: absolute; left: 20px; width: 60px; height: 60px; cursor: pointer}</style>
<div id=t style=top:20px>Card</div><div id=bin style=top:300px>Bin</div>"""


def test_scrolls_the_page_and_says_where_it_ends(page: Page, view: View) -> None:
    page.load("<html style=scroll-behavior:smooth><body style='margin:0;height:3000px'><p style=margin:0>Top")
    assert tuple(view.scroll(dy=500).scroll) == (0, 500, 0, 3000 - 844)
    assert page.value("scrollY") == 500
    assert view.scroll(dy=9000).scroll.y == page.value("scrollY") == 3000 - 844
    assert view.scroll(dy=-156).scroll.y == 2000


def test_scrolls_a_box_and_brings_a_node_into_view(page: Page, view: View) -> None:
    buttons = "".join(f"<button id=b{n} style='display:block;width:600px'>Item {n}</button>" for n in range(50))
    page.load(f"<div id=t style='height:100px;overflow:auto'>{buttons}</div><div style=height:3000px></div>")
    outcome = view.scroll(target(view), dx=30, dy=200)
    assert page.value("[t.scrollLeft, t.scrollTop, scrollY]") == [outcome.scroll.x, outcome.scroll.y, 0] == [30, 200, 0]
    assert target(view, "b49").state["offscreen"]
    assert "offscreen" not in view.scroll(target(view, "b49")).node.state
    assert page.value("b49.getBoundingClientRect().top < t.getBoundingClientRect().bottom")


def test_reports_what_a_scroll_loaded(page: Page) -> None:
    page.load("<body style=height:3000px onscroll='more.hidden = false'><h1 id=more hidden>More</h1>")
    result = result_of(page.call("scroll", {"dy": 900}))
    assert "More" in settled(page, {"id": result["id"]})["result"]["text"]


def test_an_html5_drag_carries_its_data_to_the_drop(page: Page, view: View) -> None:
    record(page.load(BOXES), "dragstart drop dragend click").run(
        """t.draggable = true; t.ondragstart = e => e.dataTransfer.setData('text/plain', 'card 7');
        bin.ondragover = e => e.preventDefault();
        bin.ondrop = e => bin.textContent = e.dataTransfer.getData('text/plain')"""
    )
    assert view.drag(target(view), target(view, "bin")).effect == "changed"
    assert page.value("[bin.textContent, seen]") == ["card 7", ["dragstart", "drop", "dragend"]]


def test_nothing_is_dropped_where_the_page_takes_no_drop(page: Page) -> None:
    record(page.load(BOXES), "dragstart drop dragend").run("t.draggable = true")
    settled(page, {"id": result_of(page.call("drag", {"ref": "#t", "target": "#bin", "quietMs": 40}))["id"]})
    assert page.value("seen") == ["dragstart", "dragend"]


@pytest.mark.parametrize("kind", ["pointer", "mouse"])
def test_a_pointer_drag_moves_in_steps_to_a_target_or_by_a_distance(page: Page, view: View, kind: str) -> None:
    record(page.load(BOXES), "click").run(
        f"""window.moves = 0; let held = false; t.addEventListener('{kind}down', () => held = true);
        addEventListener('{kind}move', e => moves += held && e.buttons === 1);
        addEventListener('{kind}up', e => {{ if (held) window.end = [e.clientX, e.clientY]; held = false }})"""
    )
    view.drag(target(view), target(view, "bin"))
    assert page.value("[document.elementFromPoint(...end).id, moves > 1]") == ["bin", True]
    view.drag(target(view), dx=100, dy=40)
    assert page.value("[end, seen]") == [[50 + 100, 50 + 40], []]


def test_a_drag_checks_its_target_before_it_starts(page: Page, view: View) -> None:
    record(page.load(BOXES), "pointerdown mousedown dragstart")
    card, bin_ = target(view), target(view, "bin")
    for change, code in [("bin.textContent = 'Archive'", "changed"), ("bin.remove()", "stale_ref")]:
        page.run(change)
        with fails(code):
            view.drag(card, bin_)
    assert page.value("seen") == []
