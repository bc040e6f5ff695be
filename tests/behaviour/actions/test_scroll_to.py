"""scroll_to finds what a list has not drawn or loaded yet."""

import pytest

from axbridge import View
from support.acting import fails
from support.page import Page

VIRTUAL = """<div id=list style=height:400px;overflow:auto>
<div id=rows style=height:4000px;position:relative></div></div>
<script>(list.onscroll = () => {
  const first = Math.floor(list.scrollTop / 40);
  rows.innerHTML = Array.from({length: Math.min(11, 100 - first)}, (_, n) => first + n).map(n =>
    `<button style="position:absolute;top:${n * 40}px" onclick="document.title = ${n}">Row ${n}</button>`).join("");
})()</script>"""
INFINITE = """<div id=list style=height:300px;overflow:auto;overflow-anchor:none></div><script>
let count = 0, loading; const up = %s;
function load() {
  for (let n = 0; n < 15; n++) list.insertAdjacentHTML(up ? "afterbegin" : "beforeend",
    `<p style=height:40px;margin:0>Post ${count++}.</p>`);
  if (up) list.scrollTop += 600;
  loading = false;
}
load();
list.onscroll = () => {
  const left = up ? list.scrollTop : list.scrollHeight - 300 - list.scrollTop;
  if (left < 9 && !loading) loading = setTimeout(load, 250);
};</script>"""


def test_a_virtual_list_is_searched_in_both_directions(page: Page, view: View) -> None:
    page.load(VIRTUAL)
    for row in (80, 3):
        node = view.scroll_to("button", f"Row {row}")
        assert "offscreen" not in node.state
        view.click(node)
        assert page.value("document.title") == str(row)


@pytest.mark.parametrize("upwards", ["false", "true"])
def test_an_infinite_list_is_given_time_to_load(page: Page, view: View, upwards: str) -> None:
    page.load(INFINITE % upwards)
    assert view.scroll_to(text="Post 47.").name == "Post 47."


def test_within_chooses_the_list(page: Page, view: View) -> None:
    page.load("<button>Row 50</button><div style=height:1500px></div>" + VIRTUAL)
    view.click(view.scroll_to(name="Row 50", within="#list"))
    assert page.value("document.title") == "50"


def test_what_is_not_there_is_not_found_and_the_list_goes_back(page: Page, view: View) -> None:
    page.load(VIRTUAL).run("list.scrollTop = 800")
    with fails("not_found", naming="one end of the list to the other"):
        view.scroll_to(name="Row 100")
    assert page.value("list.scrollTop") == 800
    with fails("bad_request"):
        view.scroll_to()
