"""A click reaches its target as a finger would, once."""

import pytest

from axbridge import View
from support.acting import fails, record, target
from support.page import Page

TOUCH = "pointerdown pointerup mousedown mouseup click"


def test_sends_one_press_in_order_at_the_point_that_it_reports(page: Page, view: View) -> None:
    record(page.load("<button id=t onclick='window.at = [event.clientX, event.clientY]'>Go</button>"), TOUCH)
    outcome = view.click(target(view))
    seen = page.value("seen")
    assert sorted(seen) == sorted(TOUCH.split())
    assert (seen[0], seen[-1]) == ("pointerdown", "click")
    assert seen.index("mousedown") < seen.index("mouseup")
    assert page.value("at") == pytest.approx(list(outcome.point), abs=1)
    assert page.value("document.elementFromPoint(...at).id") == "t"
    assert (outcome.effect, outcome.navigated, outcome.quiet) == ("none_observed", False, True)
    assert not outcome.changes


def test_reports_the_node_and_what_changed(page: Page, view: View) -> None:
    page.load(
        """<button id=t aria-expanded=false onclick="t.setAttribute('aria-expanded', true); p.hidden = false;
        old.remove()">More</button><h1 id=p hidden>Details</h1><a id=old href=/x>Old</a>"""
    )
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.node.state["expanded"]) == ("changed", True)
    lines = outcome.text.splitlines()
    for mark, name in [("~", "More"), ("+", "Details"), ("-", "Old")]:
        assert any(line.startswith(mark) and f'"{name}"' in line for line in lines), outcome.text


def test_a_menu_opens_on_pointerdown_and_cancelling_it_suppresses_mouse_events(page: Page, view: View) -> None:
    page.load("<button id=t>Menu</button><button id=item hidden>Copy</button>")
    record(page, TOUCH).run("t.addEventListener('pointerdown', e => { e.preventDefault(); item.hidden = false })")
    assert "Copy" in view.click(target(view)).text
    assert page.value("seen") == ["pointerdown", "pointerup", "click"]


def test_moves_the_focus_unless_mousedown_is_cancelled(page: Page, view: View) -> None:
    page.load("<input id=t><button id=bold onmousedown='event.preventDefault()'>Bold</button>")
    view.click(target(view))
    view.click(target(view, "bold"))
    assert page.value("document.activeElement.id") == "t"


def test_reaches_targets_that_are_out_of_view_or_oddly_shaped(page: Page, view: View) -> None:
    page.load(
        """<style>html {scroll-behavior: smooth}</style>
        <header style='position:fixed;top:0;left:0;right:0;height:90px;background:#fff'>Shop</header>
        <p style='margin-top:100px;width:20ch;font:16px/3 monospace'>aaaaaaaaaaaaaaa <a id=wrapped href=#>bb ccc</a></p>
        <div id=card style='cursor:pointer'><h3>Plan</h3><span>x</span></div>
        <div style='height:100px;overflow:auto'><div style='height:900px'></div><button id=boxed>In</button></div>
        <button id=tall style='height:2500px'>Tall</button><br><button id=low>Low</button>"""
    ).run("window.seen = []; onclick = e => { e.preventDefault(); seen.push(e.target.closest('[id]').id) }")
    order = ["low", "wrapped", "boxed", "tall", "card"]
    for name in order:
        view.click(target(view, name))
    assert page.value("seen") == order


def test_a_target_that_removes_itself_is_a_success(page: Page, view: View) -> None:
    page.load("<button id=t onclick='this.remove()'>Dismiss</button>")
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.node) == ("changed", None)


def test_reaches_into_shadow_roots_and_slots(page: Page, view: View) -> None:
    page.load("<div id=host><b>Send</b></div>").run(
        "window.root = host.attachShadow({mode: 'open'}); window.seen = [];"
        "root.innerHTML = '<input id=field><input id=box type=checkbox><button id=t><slot></slot></button>';"
        "root.querySelector('button').onclick = () => seen.push('sent'); oninput = e => seen.push(e.target.id)"
    )
    view.fill(target(view, "field"), "hi")
    view.click(target(view))
    assert page.value("seen") == ["host", "host", "sent"]
    view.check(target(view, "box"), True)
    assert page.value("[root.children[0].value, root.children[1].checked]") == ["hi", True]


def test_reaches_into_an_offset_bordered_frame(page: Page, view: View) -> None:
    page.load(
        """<div style='height:1200px'></div><iframe id=f style='margin-left:40px;border:9px solid;padding:7px'
        srcdoc="<input id=field><br><button id=t onclick='parent.own = event instanceof MouseEvent'>Go</button>">
        </iframe>"""
    )
    x, y = view.click(target(view)).point
    assert page.value("own") is True
    inner = f"{x} - f.getBoundingClientRect().left - 16, {y} - f.getBoundingClientRect().top - 16"
    assert page.value(f"f.contentDocument.elementFromPoint({inner}).id") == "t"
    assert view.fill(target(view, "field"), "hi").node.value == "hi"
    assert page.value("f.contentWindow.field.value") == "hi"
    page.run("own = null")
    view.click_at(x, y)
    assert page.value("own") is True


def test_click_at_hits_the_point_and_refuses_one_off_the_screen(page: Page, view: View) -> None:
    page.load("<body style=margin:0><canvas onclick='seen.push([event.clientX, event.clientY])'></canvas>")
    page.run("window.seen = []")
    assert tuple(view.click_at(30, 70).point) == (30, 70)
    with fails("bad_request", "not_found"):
        view.click_at(5000, 70)
    assert page.value("seen") == [[30, 70]]


def test_hover_enters_and_leaves_without_a_click(page: Page, view: View) -> None:
    page.load(
        """<div onmouseenter='tip.hidden = false' onmouseleave='tip.hidden = true'><button id=t>Info</button></div>
        <button id=other>Other</button><p id=tip hidden>Ships free</p>"""
    )
    record(page, "click mousedown")
    assert "Ships free" in view.hover(target(view)).text
    view.hover(target(view, "other"))
    assert page.value("[tip.hidden, seen]") == [True, []]


def test_an_area_of_an_image_map_is_clicked_at_its_shape(page: Page, view: View) -> None:
    pixel = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw=="
    page.load(
        f"""<div style='height:2000px'></div><img usemap=#m alt=Map width=200 height=200 src='{pixel}'><map name=m>
        <area shape=rect coords='0,0,40,40' href=#north alt=North>
        <area shape=circle coords='150,150,20' href=#south alt=South></map>"""
    )
    for name in ("North", "South"):
        assert view.click(view.snapshot().find("link", name)).url.endswith("#" + name.lower())
