"""Checking boxes and choosing options."""

from axbridge import View
from support.acting import fails, record, target
from support.page import Page

COMBOBOX = """<div id=t role=combobox tabindex=0 aria-label=Country aria-expanded=false aria-controls=list>None</div>
<ul id=list role=listbox hidden><li role=option>Korea<li role=option>Japan</ul>
<script>
const show = open => { list.hidden = !open; t.setAttribute('aria-expanded', open) };
t.onclick = () => setTimeout(show, 0, list.hidden);
list.onclick = e => { if (!window.deaf) window.chosen = t.textContent = e.target.textContent; show(false) };
</script>"""


def test_check_clicks_only_when_the_state_differs(page: Page, view: View) -> None:
    record(page.load("<input id=t type=checkbox>"), "change")
    assert view.check(target(view), True).node.state["checked"] is True
    assert view.check(target(view), True).effect == "none_observed"
    assert page.value("[t.checked, seen.length]") == [True, 1]
    view.check(target(view), False)
    assert page.value("[t.checked, seen.length]") == [False, 2]


def test_a_restyled_input_is_operated_through_its_label(page: Page, view: View) -> None:
    styles = ["display:none", "opacity:0", "position:absolute;left:-9999px", "width:0;height:0;margin:0"]
    page.load("".join(f"<p><label><input type=radio name=r style={style}>{style}</label>" for style in styles))
    record(page, "change")
    for style in styles:
        assert view.check(view.snapshot().find("radio", style), True).node.state["checked"]
        assert page.value("document.querySelector(':checked').parentNode.textContent") == style
    assert page.value("seen.length") == len(styles)


def test_checks_aria_boxes_and_switches(page: Page, view: View) -> None:
    roles = ["checkbox", "switch", "radio", "menuitemcheckbox"]
    page.load("".join(f"<div id={role} role={role} aria-checked=false>{role}</div>" for role in roles))
    page.run("window.seen = []; onclick = e => { seen.push(e.target.id); e.target.setAttribute('aria-checked', true) }")
    for role in roles:
        view.check(target(view, role), True)
    assert page.value("seen") == roles
    with fails("no_effect", "mismatch", dispatched="yes"):
        view.check(target(view, "switch"), False)


def test_what_cannot_be_checked_is_an_error(page: Page, view: View) -> None:
    page.load(
        """<input id=radio type=radio checked><div id=plain onclick=''>Plain</div>
        <input id=vetoed type=checkbox onclick='return false'>"""
    )
    record(page, "click")
    for name, checked in [("radio", False), ("plain", True)]:
        with fails("unsupported", "not_editable", "bad_request"):
            view.check(target(view, name), checked)
    assert page.value("[radio.checked, seen]") == [True, []]
    with fails("no_effect", "mismatch", dispatched="yes"):
        view.check(target(view, "vetoed"), True)


def test_selects_by_label_or_value(page: Page, view: View) -> None:
    page.load(
        """<select id=t><option>None<optgroup label=Asia><option value=kr>Korea<option value=jp>Japan</select>
        <select id=many multiple><option selected>A<option>B<option>C</select>"""
    )
    record(page, "input change")
    assert view.select(target(view), "Korea").node.value == "Korea"
    assert page.value("[t.value, seen]") == ["kr", ["input", "change"]]
    view.select(target(view), "jp")
    view.select(target(view, "many"), ["B", "C"])
    assert page.value("[t.value, [...many.selectedOptions].map(o => o.text)]") == ["jp", ["B", "C"]]


def test_an_option_that_cannot_be_chosen_changes_nothing(page: Page, view: View) -> None:
    page.load(
        """<select id=t><option>Korea<option>Japan<option disabled>Peru<optgroup disabled label=Far><option>Chile
        </select><select id=many multiple><option selected>A<option>B</select><button id=plain>Go</button>"""
    )
    record(page, "input change click")
    with fails("no_such_option", naming="Japan"):
        view.select(target(view), "Mars")
    with fails("no_such_option"):
        view.select(target(view, "many"), ["B", "Z"])
    for option in ("Peru", "Chile"):
        with fails("disabled"):
            view.select(target(view), option)
    with fails("bad_request"):
        view.select(target(view), ["Korea", "Japan"])
    with fails("unsupported", "not_editable", "bad_request"):
        view.select(target(view, "plain"), "Go")
    assert page.value("[t.value, many.value, seen]") == ["Korea", "A", []]


def test_selects_in_an_aria_listbox(page: Page, view: View) -> None:
    page.load("<ul id=t role=listbox tabindex=0><li role=option>Korea<li id=jp role=option>Japan</ul>")
    page.run("t.onclick = e => e.target.setAttribute('aria-selected', true)")
    view.select(target(view), "Japan")
    with fails("no_such_option", naming="Korea"):
        view.select(target(view), "Mars")
    assert page.value("[...t.querySelectorAll('[aria-selected]')].map(o => o.id)") == ["jp"]


def test_opens_an_aria_combobox_to_select_and_reads_it_back(page: Page, view: View) -> None:
    page.load(COMBOBOX)
    view.select(target(view), "Japan")
    assert page.value("[chosen, list.hidden]") == ["Japan", True]
    page.run("window.deaf = true")
    with fails("no_effect", "mismatch", dispatched="yes"):
        view.select(target(view), "Korea")
