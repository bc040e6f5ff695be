"""Keystrokes, as type and fill send them."""

import pytest
from playwright.sync_api import Page as PlaywrightPage

import axbridge
from axbridge import BridgeError, View
from support.acting import fails, record, target
from support.page import Page

LOGGED = """<form onsubmit='return false'><input id=t value=old><button id=go>Go</button></form><script>
window.seen = [];
for (const type of 'keydown keypress beforeinput textInput input keyup change submit'.split(' '))
  document.addEventListener(type, e => seen.push([type, e.target.id, t.value, e.key, e.code, e.keyCode, e.charCode,
    e.ctrlKey, e.location, e.data, type == 'textInput' || e.inputType].join()), true);
document.addEventListener('keydown', e => {
  Promise.resolve().then(() => seen.push('microtask,' + t.value));
}, true);
</script>"""


def real_fill(page: PlaywrightPage) -> None:
    page.evaluate("t.select()")
    page.keyboard.type("Hi 5!")


def presses(*keys: str):
    return (
        lambda page: [page.keyboard.press(key) for key in keys],
        lambda view: [view.press(None, key) for key in keys],
    )


SEQUENCES = {
    "type": (lambda page: page.keyboard.type("aB 1-?"), lambda view: view.type("#t", "aB 1-?")),
    "fill": (real_fill, lambda view: view.fill("#t", "Hi 5!")),
    "edit": presses("x", "Backspace", "Home", "Delete", "Shift+A", "Control+a", "z"),
    "submit": presses("x", "Enter"),
    "tab": presses("x", "Tab", "Space", "Shift+Tab"),
}


@pytest.mark.parametrize("name", SEQUENCES)
def test_the_events_are_those_of_a_real_keyboard(playwright_page: PlaywrightPage, name: str) -> None:
    def events(act) -> list[str]:
        playwright_page.goto("about:blank")
        playwright_page.set_content(LOGGED)
        playwright_page.click("#t")
        act()
        playwright_page.evaluate("document.activeElement.blur()")
        return playwright_page.evaluate("seen")

    real, ours = SEQUENCES[name]
    expected = events(lambda: real(playwright_page))
    assert len(expected) > 10
    assert events(lambda: ours(axbridge.attach(playwright_page.evaluate))) == expected


def test_type_adds_to_what_is_there(page: Page, view: View) -> None:
    page.load("<input id=t value=ab><input id=mail type=email value=kim@><div id=editor contenteditable>one</div>")
    assert view.type(target(view), "c한😀").node.value == "abc한😀"
    view.press(None, "Home")
    assert view.type(target(view), "_").node.value == "_abc한😀"
    assert view.type(target(view, "mail"), "example.org").node.value == "kim@example.org"
    assert view.type(target(view, "editor"), " two").node.value == "one two"


def test_a_capital_says_shift_and_keydowns_timer_sees_the_edit(page: Page, view: View) -> None:
    page.load("<input id=t>").run(
        "window.seen = []; t.onkeydown = e => setTimeout(() => seen.push([e.shiftKey, t.value]))"
    )
    view.type(target(view), "aB")
    assert page.value("seen") == [[False, "a"], [True, "aB"]]


def test_cancelled_keys_and_maxlength_are_respected(page: Page, view: View) -> None:
    page.load("<textarea id=short maxlength=3></textarea><input id=t onkeydown='return event.key != `x`'>")
    for act, name in [(view.type, "short"), (view.fill, "t")]:
        with fails("mismatch", dispatched="yes"):
            act(target(view, name), "axbc")
    assert page.value("[short.value, t.value]") == ["axb", "abc"]


def test_a_long_text_is_pasted(page: Page, view: View) -> None:
    record(page.load("<textarea id=t>old</textarea>"), "paste input keyup")
    view.fill(target(view), "word " * 2000)
    assert page.value("[t.value.length, seen]") == [10_000, ["paste", "input", "input", "keyup"]]


def test_a_line_break_is_enter_for_type_alone(page: Page, view: View) -> None:
    page.load("<textarea id=t></textarea>").run("window.enters = 0; t.onkeydown = e => { enters += e.key == 'Enter' }")
    view.fill(target(view), "a\nb")
    view.type(target(view), "\nc")
    assert page.value("[t.value, enters]") == ["a\nb\nc", 1]


@pytest.mark.parametrize("action", ["fill", "type"])
def test_a_tap_elsewhere_ends_the_edit_with_one_change(page: Page, view: View, action: str) -> None:
    page.load("<input id=t><button id=go>Go</button>").run(
        "window.seen = []; t.onclick = t.onchange = t.onblur = go.onclick = e => seen.push(e.type)"
    )
    getattr(view, action)(target(view), "250")
    view.click(target(view, "go"))
    assert page.value("seen") == ["click", "change", "blur", "click"]


def test_keys_do_not_spill_into_another_field(page: Page, view: View) -> None:
    page.load("<input id=t type=password oninput='other.focus(); t.value = t.value[0]'><input id=other>")
    with pytest.raises(BridgeError, match=r"^mismatch") as caught:
        view.type(target(view), "hunter2")
    assert page.value("other.value") == ""
    assert '"h' not in str(caught.value)
