"""A snapshot of the screen, or a short one, leaves most of a huge page unread, and loses nothing by it."""

import pytest

from support.page import Page
from support.wire import walk

ROWS = 4000
LIST = "<ul>" + "".join(f"<li><a href=/>Row{number}</a>" for number in range(ROWS)) + "</ul>"
TABLE = "<table>" + "".join(f"<tr><td><a href=/>Row{number}</a><td>x" for number in range(ROWS)) + "</table>"
# The runtime lists the attributes of each element that it reads.
COUNT_READS = """const list = Element.prototype.getAttributeNames; window.reads = 0;
Element.prototype.getAttributeNames = function () { reads++; return list.call(this) }"""
PINNED = """<div><div><button style='position:fixed;bottom:0'>Fixed</button></div></div>
<div><button style='position:absolute;top:90px;right:0'>Absolute</button></div>
<div><x-bar></x-bar></div><script>document.querySelector('x-bar').attachShadow({mode: 'open'}).innerHTML =
  '<button style="position:fixed;top:0;right:0">Shadow</button>'</script>"""


@pytest.mark.parametrize("html", [LIST, TABLE], ids=["list", "table"])
@pytest.mark.parametrize("options", [{"viewport_only": True}, {"max_chars": 1000}, {"max_nodes": 50}], ids=str)
def test_most_elements_are_not_read(page: Page, html: str, options: dict) -> None:
    assert "Row0" in page.load(html).run(COUNT_READS).text(**options)
    assert 0 < page.value("reads") < ROWS * 0.6


@pytest.mark.parametrize("options", [{"viewport_only": True}, {"max_chars": 2000}], ids=str)
def test_the_screen_is_whole_wherever_its_elements_stand(page: Page, options: dict) -> None:
    page.load(LIST + PINNED).run("document.links[3000].scrollIntoView()")
    text = page.text(**options)
    assert all(f'"{name}"' in text for name in ("Row3001", "Row3020", "Fixed", "Shadow"))
    assert '"Absolute"' in page.run("scrollTo(0, 0)").text(**options)


def test_a_budget_keeps_a_dialog_and_the_focus_at_the_far_end(page: Page) -> None:
    page.load(LIST + "<p><input id=t aria-label=Note></p><div role=dialog><p><button>Agree</button></div>")
    text = page.run("t.focus(); scrollTo(0, 0)").text(max_chars=500)
    assert '"Agree"' in text
    assert '"Note"' in text


def test_a_name_takes_in_what_is_far_away(page: Page) -> None:
    page.load(f"<button aria-labelledby=far></button>{LIST}<p id=far>Far <b>away</b></p>")
    assert page.offered(viewport_only=True)[0] == "Far away"


def test_the_cursor_leads_to_all_that_was_not_read(page: Page) -> None:
    first = page.load(LIST + "Last words" + PINNED).result(max_nodes=100)
    rest = page.result(cursor=first["nextCursor"])
    names = {node.get("name") for result in (first, rest) for node in walk(result["tree"])}
    assert names >= {"Last words", *(f"Row{number}" for number in range(ROWS))}
    assert first["cut"]["nodes"] == pytest.approx(2 * ROWS, rel=0.05)


def test_a_budget_that_the_top_does_not_fill_reads_on(page: Page) -> None:
    page.load("<div style='height:5px'></div>" * 9000 + "<p>The end</p>")
    result = page.result(format="text", max_chars=500)
    assert '"The end"' in result["text"]
    assert "cut" not in result
