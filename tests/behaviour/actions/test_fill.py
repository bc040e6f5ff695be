"""A fill succeeds only when the page holds the text."""

import pytest

from axbridge import BridgeError, View
from support.acting import fails, record, target
from support.page import Page

# Like React, it tracks writes to the element's own `value`, and takes an input event only if the value differs.
CONTROLLED = """const native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
let tracked = window.state = '';
Object.defineProperty(t, 'value', {get: () => native.get.call(t), set: v => native.set.call(t, tracked = v)});
document.addEventListener('input', () => { if (t.value !== tracked) state = t.value; t.value = state })"""


def test_replaces_the_content_of_each_kind_of_field(page: Page, view: View) -> None:
    page.load(
        """<input id=text value=old><input id=email type=email value=a@b.c><input id=number type=number value=1>
        <textarea id=area>old</textarea><div id=editor contenteditable><p>old <b>bold</b></p></div>"""
    )
    texts = {"text": "한글 😀 \"'</script>", "email": "kim@example.org", "number": "-2.5", "area": "one\ntwo"}
    for name, text in texts.items():
        assert view.fill(target(view, name), text).effect == "changed"
        assert page.value(f"{name}.value") == text
    assert view.fill(target(view, "editor"), "<i>new</i>").node.value == "<i>new</i>"
    assert page.value("editor.textContent") == "<i>new</i>"
    view.fill(target(view, "text"), "")
    view.fill(target(view, "editor"), "")
    assert page.value("[text.value, editor.textContent]") == ["", ""]


def test_the_page_hears_focus_input_and_one_change(page: Page, view: View) -> None:
    page.load("<input id=t>").run(
        "window.seen = []; for (const type of ['focus', 'input', 'change'])"
        " document.addEventListener(type, () => seen.push(type), true)"
    )
    assert view.fill(target(view), "kim").node.value == "kim"
    page.run("t.blur()")
    assert page.value("seen") == ["focus", "input", "input", "input", "change"]


def test_a_controlled_input_takes_the_text_into_its_state(page: Page, view: View) -> None:
    page.load("<input id=t>").run(CONTROLLED)
    view.fill(target(view), "kim")
    assert page.value("[state, t.value]") == ["kim", "kim"]


def test_the_tiny_textarea_of_a_code_editor_is_fillable(page: Page, view: View) -> None:
    page.load(
        """<div style='position:relative;height:80px'>
        <textarea id=t style='position:absolute;width:1px;height:1px;padding:0;border:0;opacity:0'
          oninput='code.textContent += t.value; t.value = ""'></textarea>
        <pre id=code style='position:absolute;margin:0;width:100%;height:100%'></pre></div>"""
    )
    view.fill(target(view), "x = 1")
    assert page.value("code.textContent") == "x = 1"


def test_text_that_does_not_fit_is_a_mismatch(page: Page, view: View) -> None:
    page.load("<input id=short maxlength=3><input id=number type=number value=7><input id=day type=date>")
    page.run("day.value = '2020-01-02'")
    for name, text in [("short", "abcde"), ("number", "seven"), ("day", "tomorrow")]:
        before = page.value(f"{name}.value")
        with pytest.raises(BridgeError) as caught:
            view.fill(target(view, name), text)
        assert caught.value.code in ("mismatch", "bad_request")
        assert caught.value.dispatched == "yes" or page.value(f"{name}.value") == before
    assert len(page.value("short.value")) <= 3


@pytest.mark.parametrize("later", ["Promise.resolve().then", "setTimeout"])
def test_a_change_that_the_page_undoes_later_is_no_success(page: Page, view: View, later: str) -> None:
    page.load(
        f"""<input id=t value=keep oninput="{later}(() => t.value = 'keep')">
        <input id=box type=checkbox onchange='{later}(() => box.checked = false)'>
        <select id=list onchange="{later}(() => list.value = 'A')"><option>A<option>B</select>"""
    )
    for act, name, value in [(view.fill, "t", "new"), (view.check, "box", True), (view.select, "list", "B")]:
        with fails("mismatch", "no_effect", dispatched="yes"):
            act(target(view, name), value)


def test_an_editor_that_repaints_from_its_model_holds_the_text_or_fails(page: Page, view: View) -> None:
    page.load("<div id=t contenteditable>old</div><div id=deaf contenteditable>old</div>").run(
        """window.models = {t: 'old', deaf: 'old'};
        const paint = e => setTimeout(() => { if (e.textContent !== models[e.id]) e.textContent = models[e.id] });
        for (const e of [t, deaf])
          new MutationObserver(() => paint(e)).observe(e, {childList: true, characterData: true, subtree: true});
        t.addEventListener('beforeinput', e => { e.preventDefault(); models.t = e.data || ''; paint(t) })"""
    )
    view.fill(target(view), "new")
    assert page.value("[models.t, t.textContent]") == ["new", "new"]
    with fails("mismatch", "no_effect", dispatched="yes"):
        view.fill(target(view, "deaf"), "new")


def test_sets_date_fields_and_their_kin(page: Page, view: View) -> None:
    values = {"date": "2024-02-29", "time": "13:45", "datetime-local": "2024-02-29T13:45", "month": "2024-02"}
    values |= {"week": "2024-W09", "color": "#ff8800"}
    page.load("".join(f"<input id={kind} type={kind}>" for kind in values))
    page.run("window.heard = {}; onchange = e => heard[e.target.id] = e.target.value")
    for kind, value in values.items():
        view.fill(target(view, kind), value)
    assert page.value("heard") == values


def test_sets_a_native_slider(page: Page, view: View) -> None:
    record(page.load("<input id=t type=range min=0 max=50 step=5 value=10>"), "input change")
    assert view.fill(target(view), "35").node.value == "35"
    assert page.value("[t.value, seen]") == ["35", ["input", "change"]]
    for impossible in ("70", "12", "loud"):
        with pytest.raises(BridgeError, match=r"^(mismatch|bad_request)"):
            view.fill(target(view), impossible)


def test_sets_an_aria_slider_through_its_own_handlers(page: Page, view: View) -> None:
    slider = "role=slider tabindex=0 aria-valuemin=0 aria-valuemax=20 aria-valuenow=5 style=height:20px"
    page.load(f"<div id=t {slider}></div><div id=stuck {slider}></div>").run(
        """window.level = 5; t.onkeydown = e => {
          level += {ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1}[e.key] || 0;
          t.setAttribute('aria-valuenow', level) }"""
    )
    for level in (9, 2):
        view.fill(target(view), str(level))
        assert page.value("level") == level
    with fails("no_effect", "mismatch", dispatched="yes"):
        view.fill(target(view, "stuck"), "9")
    assert page.value("stuck.getAttribute('aria-valuenow')") == "5"
