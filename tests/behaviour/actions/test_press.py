"""An untrusted key has no default action, so press performs it or says that it did not."""

import pytest

from axbridge import View
from support.acting import record, target
from support.page import Page

FORM = "<form onsubmit='seen.push(\"submit\"); return false'>{}</form>"


def test_sends_the_key_with_its_codes_and_modifiers(page: Page, view: View) -> None:
    page.load("<input id=t>").run(
        "window.seen = []; onkeydown = onkeyup = e => seen.push([e.type, e.key, e.code, e.keyCode, e.shiftKey])"
    )
    view.press(target(view), "Shift+Escape")
    seen = [event for event in page.value("seen") if event[1] != "Shift"]
    assert seen == [[kind, "Escape", "Escape", 27, True] for kind in ("keydown", "keyup")]
    assert view.press(target(view), "F7").default_action == "not_performed"


@pytest.mark.parametrize(
    ("fields", "events"),
    [
        ("<input id=t><button>Go</button>", ["click", "submit"]),
        ("<input id=t>", ["submit"]),
        ("<input id=t><input>", []),
        ("<input id=t><button disabled>Go</button>", []),
        ("<input id=t required>", []),
        ("<textarea id=t></textarea><button>Go</button>", []),
    ],
    ids=["button", "lone field", "two fields", "disabled button", "invalid", "textarea"],
)
def test_enter_submits_where_a_browser_would(page: Page, view: View, fields: str, events: list[str]) -> None:
    record(page.load(FORM.format(fields)), "click")
    outcome = view.press(target(view), "Enter")
    assert page.value("seen") == events
    assert outcome.default_action == "performed" or not events


def test_a_key_that_the_page_takes_has_no_default(page: Page, view: View) -> None:
    record(page.load(FORM.format("<input id=t onkeydown='return false'><button>Go</button>")), "input")
    for key in ("Enter", "Tab", "a"):
        assert view.press(target(view), key).default_action == "prevented"
    assert page.value("[seen, t.value, document.activeElement.id]") == [[], "", "t"]


def test_tab_follows_the_focus_order(page: Page, view: View) -> None:
    page.load(
        """<input id=t aria-label=First><input disabled><input hidden><input tabindex=-1><div id=host></div>
        <button>Last</button><input id=early tabindex=1>"""
    ).run("host.attachShadow({mode: 'open'}).innerHTML = '<input aria-label=Inner>'")
    assert view.press(target(view, "early"), "Tab").node.name == "First"
    assert [view.press(None, key).node.name for key in ("Tab", "Tab", "Shift+Tab")] == ["Inner", "Last", "Inner"]
    assert page.value("document.activeElement.id") == "host"


def test_enter_and_space_activate_controls(page: Page, view: View) -> None:
    page.load("<button id=t>Go</button><input id=box type=checkbox><a id=link href=#there>There</a>")
    record(page, "click")
    for name, key in [("t", "Enter"), ("t", " "), ("box", " "), ("link", "Enter")]:
        assert view.press(target(view, name), key).default_action == "performed"
    assert page.value("[seen.length, box.checked, location.hash]") == [4, True, "#there"]


def test_keys_edit_text(page: Page, view: View) -> None:
    page.load("<textarea id=t></textarea><input id=locked readonly value=keep>")
    for key in ("a", "+", "Backspace", "Enter", "한"):
        assert view.press(target(view), key).default_action == "performed"
    view.press(target(view), "Control+b")
    assert view.press(target(view, "locked"), "x").default_action == "not_performed"
    assert page.value("[t.value, locked.value]") == ["a\n한", "keep"]


def test_a_default_is_reported_as_performed_only_if_it_was(page: Page, view: View) -> None:
    page.load("<input id=t type=range value=5><select id=list><option>A<option>B</select><dialog id=d><input id=f>")
    for name, key, happened in [("t", "ArrowRight", "t.value == 6"), ("list", "ArrowDown", "list.value == 'B'")]:
        assert (view.press(target(view, name), key).default_action == "performed") == page.value(happened)
    page.run("d.showModal()")
    assert (view.press(target(view, "f"), "Escape").default_action == "performed") == page.value("!d.open")
