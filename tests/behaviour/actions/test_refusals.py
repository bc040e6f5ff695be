"""A refusal has its code, dispatches nothing, and leaves the page's data as it was."""

import pytest

from axbridge import View
from support.acting import fails, record, target
from support.page import Page
from support.wire import decode

EVENTS = "pointerdown mousedown click keydown beforeinput input change"
COVER = "position:fixed;top:0;left:0;width:100%;height:100%"


def test_a_ref_keeps_to_its_element_and_goes_stale_with_it(page: Page, view: View) -> None:
    page.load("<p id=row onclick='seen.push(event.target.textContent)'><button>A</button><button id=t>B</button>")
    ref = target(view).ref
    page.run("window.seen = []; row.insertAdjacentHTML('afterbegin', '<button>C</button>')")
    view.snapshot()
    view.click(ref)
    page.run("t.replaceWith(t.cloneNode(true))")
    with fails("stale_ref", naming="snapshot"):
        view.click(ref)
    assert page.value("seen") == ["B"]


def test_a_ref_from_an_earlier_page_is_stale(page: Page, view: View) -> None:
    following = page.server.add("<button onclick='document.title = 1'>Next</button>" * 3)
    page.load(f"<a id=t href={following}>Next</a>")
    link = target(view)
    view.click(link)
    for _ in ("before a snapshot of the new page", "after one"):
        for old in (link, link.ref):
            with fails("stale_ref"):
                view.click(old)
        view.snapshot()
    assert page.value("document.title") == ""


@pytest.mark.parametrize("change", ["t.textContent = 'Delete'", "t.setAttribute('role', 'link')"])
def test_an_element_that_now_means_something_else_is_changed(page: Page, view: View, change: str) -> None:
    record(page.load("<button id=t>Save</button>"), EVENTS)
    node = target(view)
    page.run(change)
    for old in (node, node.ref):
        with fails("changed"):
            view.click(old)
    assert page.value("seen") == []
    view.click(target(view).ref)
    assert page.value("seen").count("click") == 1


def test_a_long_name_is_compared_whole_and_a_hint_counts(page: Page, view: View) -> None:
    page.load(f"<button id=t>{'word ' * 60}one</button><div id=card style=cursor:pointer onclick=''>Basic</div>")
    long, card = target(view), target(view, "card")
    view.click(long)
    view.click(card)
    record(page, EVENTS).run("t.textContent = t.textContent.replace('one', 'two'); card.textContent = 'Premium'")
    for old in (long, card):
        with fails("changed"):
            view.click(old)
    assert page.value("seen") == []


def test_a_cover_stops_every_action_and_is_named(page: Page, view: View) -> None:
    page.load(
        f"""<button id=t>Pay</button><input id=field value=keep><input id=box type=checkbox>
        <select id=list><option>A<option>B</select>
        <div role=region aria-label='Cookie consent' style='{COVER};background:#fff'>
        <div style=height:100%></div></div>"""
    )
    record(page, EVENTS)
    for act in (
        lambda: view.click(target(view)),
        lambda: view.hover(target(view)),
        lambda: view.drag(target(view), target(view, "field")),
        lambda: view.fill(target(view, "field"), "new"),
        lambda: view.check(target(view, "box"), True),
        lambda: view.select(target(view, "list"), "B"),
    ):
        with fails("covered", naming="Cookie consent"):
            act()
    assert page.value("[seen, field.value, box.checked, list.value]") == [[], "keep", False, "A"]


def test_a_cover_in_the_top_page_stops_a_click_in_a_frame(page: Page, view: View) -> None:
    page.load(
        f"""<iframe srcdoc="<button id=t onclick='parent.document.title = 1'>Go</button>"></iframe>
        <div style='{COVER}'>We use cookies</div>"""
    )
    with fails("covered", naming="We use cookies"):
        view.click(target(view))
    assert page.value("document.title") == ""


def test_a_label_a_see_through_layer_and_a_partial_cover_are_no_cover(page: Page, view: View) -> None:
    page.load(
        f"""<style>p {{position: relative}} label, i {{position: absolute; top: 0; left: 0; height: 100%}}</style>
        <p><input id=box type=checkbox><label for=box style=width:100%>Agree</label>
        <p><input id=field><label for=field style=width:100%>Email</label>
        <p><button id=t style=width:200px onclick='document.title = 1'>Go</button><i style=width:120px></i>
        <div style='{COVER};pointer-events:none'></div>"""
    )
    view.check(target(view, "box"), True)
    view.fill(target(view, "field"), "kim")
    view.click(target(view))
    assert page.value("[box.checked, field.value, document.title]") == [True, "kim", "1"]


def test_a_target_that_went_out_of_reach_is_not_clicked(page: Page, view: View) -> None:
    page.load("<div id=box><button id=t>Go</button></div><dialog id=d>Wait</dialog>")
    node = target(view)
    record(page, EVENTS)
    for change in ("box.hidden = true", "box.style = 'height:0;overflow:hidden'", "box.style = ''; d.showModal()"):
        page.run(f"box.hidden = false; {change}")
        with fails("covered", "stale_ref", "changed", "not_found"):
            view.click(node)
    assert page.value("seen") == []


def test_disabled_controls_are_refused(page: Page, view: View) -> None:
    page.load(
        """<button id=a disabled>A</button><fieldset disabled><button id=b>B</button><input id=field value=keep>
        </fieldset><div id=c role=button aria-disabled=true>C</div><input id=box type=checkbox disabled>
        <select id=list disabled><option>A<option>B</select>"""
    )
    record(page, EVENTS)
    for name in "abc":
        with fails("disabled"):
            view.click(target(view, name))
    for act, name, value in [(view.fill, "field", "x"), (view.check, "box", True), (view.select, "list", "B")]:
        with fails("disabled"):
            act(target(view, name), value)
    with fails("disabled"):
        view.press(target(view, "a"), "Enter")
    assert page.value("[seen, field.value, box.checked, list.value]") == [[], "keep", False, "A"]


def test_what_takes_no_text_is_not_filled(page: Page, view: View) -> None:
    page.load(
        """<input id=a readonly value=keep><textarea id=b readonly>keep</textarea>
        <div id=c role=textbox contenteditable aria-readonly=true>keep</div>
        <button id=d>keep</button><input id=e type=checkbox value=keep><input id=f type=file>"""
    )
    record(page, EVENTS)
    for names, codes in [("abc", ["readonly"]), ("de", ["not_editable"]), ("f", ["unsupported", "not_editable"])]:
        for name in names:
            with fails(*codes):
                view.fill(target(view, name), "new")
    assert page.value("[a.value, b.value, c.textContent, d.textContent, e.value]") == ["keep"] * 5
    assert page.value("seen") == []


def test_bad_calls_are_refused_by_name(page: Page) -> None:
    record(page.load("<input id=t value=keep><button>A</button><button>B</button>"), EVENTS)
    wrong = []
    for method, params, code, word in [
        ("click", {}, "bad_request", "ref"),
        ("click", {"ref": 7}, "bad_request", "ref"),
        ("click", {"ref": "#t", "twice": True}, "bad_request", "twice"),
        ("click", {"ref": "#t", "quietMs": -1}, "bad_request", "quietMs"),
        ("click", {"ref": "[["}, "bad_request", "[["),
        ("click", {"ref": "e999"}, "not_found", "e999"),
        ("click", {"ref": "#t", "documentId": "another"}, "stale_ref", ""),
        ("click", {"ref": "#none"}, "not_found", "#none"),
        ("click", {"ref": "button"}, "ambiguous", "button"),
        ("clickAt", {"x": "1", "y": 2}, "bad_request", "x"),
        ("fill", {"ref": "#t"}, "bad_request", "text"),
        ("fill", {"ref": "#t", "text": "x", "redact": ["[["]}, "bad_request", "[["),
        ("press", {"ref": "#t", "key": ""}, "bad_request", "key"),
        ("press", {"ref": "#t", "key": "Hyperspace+a"}, "bad_request", "Hyperspace"),
        ("drag", {"ref": "#t"}, "bad_request", "target"),
        ("navigate", {"url": "javascript:void(t.value = 1)"}, "bad_request", ""),
    ]:
        error = decode(page.call(method, params)).get("error", {})
        if (error.get("code"), error.get("dispatched")) != (code, "no") or word not in error["message"]:
            wrong.append((method, params, error))
    assert wrong == []
    assert page.value("[seen, t.value]") == [[], "keep"]
