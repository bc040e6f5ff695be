"""A cursor reads on in the tree of the reply before. Its reply must still be that of a fresh read."""

import json

import pytest

from support.page import Page

ROWS = "".join(
    f"<li id=row{n}><p>Row {n}</p><div class=note>Note {n}</div><a href=row{n}>Open {n}</a>" for n in range(200)
)
LIST = f"<style>.note {{ display: none }}</style><input id=password type=password><ul>{ROWS}</ul>"
SHEET = "document.styleSheets[0]"
# The second reply has the rows 15 to 28, or so.
SILENT_CHANGES = {
    "hidden": f"{SHEET}.insertRule('#row20 {{ display: none }}', 1)",
    "shown": f"{SHEET}.insertRule('#row20 .note {{ display: block }}', 1)",
    "generated": f"""{SHEET}.insertRule('#row20 a::before {{ content: "Now " }}', 1)""",
    "ancestor": f"{SHEET}.insertRule('ul {{ text-transform: uppercase }}', 1)",
    "handler": "row20.firstChild.onclick = () => {}",
    "shadow": "row20.firstChild.attachShadow({mode: 'open'}).innerHTML = 'Shadow'",
    "scrolled": "row20.scrollIntoView()",
    "address": "history.pushState(null, '', '/elsewhere/')",
    "focus": "row20.lastChild.focus({preventScroll: true})",
    "secret": "password.value = 'Open 20'",
    "mutated": "row20.firstChild.textContent = 'Sold'",
}
COUNT_LOOKS = """const {get} = Object.getOwnPropertyDescriptor(Element.prototype, 'shadowRoot'); window.looks = 0;
Object.defineProperty(Element.prototype, 'shadowRoot', {get() { looks++; return get.call(this) }})"""


def read(page: Page, **options) -> dict:
    params = json.dumps({"maxNodes": 60, **options})
    return json.loads(page.evaluate(f"__AXBRIDGE__.call('snapshot', {params})"))["result"]


def first_cursor(page: Page) -> str:
    page.call("snapshot", {})
    return read(page)["nextCursor"]


@pytest.mark.parametrize("change", SILENT_CHANGES)
def test_a_later_page_shows_what_has_changed_in_it(page: Page, change: str) -> None:
    cursor = first_cursor(page.load(LIST))
    before = read(page, cursor=cursor)["tree"]
    page.run(SILENT_CHANGES[change])
    after = read(page, cursor=cursor)["tree"]
    assert after != before
    # Other `reveal` selectors make for a new reading.
    assert after == read(page, cursor=cursor, reveal=["#none"])["tree"]


def test_a_later_page_looks_only_at_its_own_stretch(page: Page) -> None:
    cursor = first_cursor(page.load(LIST).run(COUNT_LOOKS))
    page.run("looks = 0")
    assert read(page, cursor=cursor)["counts"]["nodes"] == 60
    assert 60 < page.value("looks") < 150
