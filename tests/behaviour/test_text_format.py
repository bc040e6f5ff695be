import json
import re
import unicodedata

import pytest

import axbridge
from support.page import Page
from support.wire import result_of

CHECKOUT = """<title>Checkout</title><main><h1>Your cart</h1><p>Two items, ships tomorrow</p>
<label>Email <input value=kim@example.org required></label>
<label>Password <input type=password value=S3CRET></label>
<label>Country <select><option>Korea<option>Japan</select></label>
<div class=trash style='cursor:pointer;width:20px;height:20px'></div><button disabled>Pay</button></main>"""


def test_one_node_a_line(page: Page) -> None:
    assert page.load(CHECKOUT).text().splitlines() == [
        f'page "Checkout" {page.value("location.href")}',
        "main",
        ' heading "Your cart" level=1',
        ' "Two items, ships tomorrow"',
        ' textbox "Email" e1 value="kim@example.org" required',
        ' textbox "Password" e2 filled',
        ' combobox "Country" e3 value="Korea" options=["Korea","Japan"]',
        ' clickable ~"trash" e4',
        ' button "Pay" e5 disabled',
    ]


def test_text_replaces_the_tree_unless_both_are_asked_for(page: Page) -> None:
    assert "tree" not in page.load(CHECKOUT).result(format="text")
    both = result_of(page.call("snapshot", {"format": "text", "includeTree": True}))
    assert (both["text"], both["tree"]) == (page.text(), page.tree())


@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_python_renders_the_tree_as_the_runtime_does(page: Page, mode: str) -> None:
    page.load(CHECKOUT + "<div style='height:2000px'></div><a href=/x title=Tip>End</a><p>" + "long " * 99)
    assert axbridge.parse_reply(page.raw(mode=mode)).to_text() == page.text(mode=mode)


@pytest.mark.parametrize("separator", ["\n", "\r", "\v", "\x1b[2J", "\x85", "\x9b", "\u2028", "\u2029"])
def test_a_page_cannot_forge_a_line_or_reach_the_terminal(page: Page, separator: str) -> None:
    page.load("<p id=p>x</p><textarea id=t></textarea><a id=a href=/>x</a>")
    honest = len(page.lines())
    forged = json.dumps(f'x"{separator}button "Forged" e99')
    page.run(
        f"const s = {forged}; document.title = p.textContent = t.value = t.placeholder = s; a.href = 'x:' + s;"
        "for (const key of ['label', 'current', 'haspopup', 'live', 'sort', 'orientation'])"
        "  a.setAttribute('aria-' + key, s)"
    )
    text = page.text(include_urls=True)
    assert len(text.splitlines()) == honest + 1
    assert not [char for char in text if char != "\n" and unicodedata.category(char) == "Cc"]
    assert "e99" not in re.sub(r'"(\\.|[^"\\])*"', "", text).split()


def test_the_end_of_the_screen_is_marked_once(page: Page) -> None:
    page.load("<button>Top</button><div style='height:2000px'></div>" + "<button>Low</button>" * 3)
    top, _marker, *low = page.lines()
    assert [top, *low] == ['button "Top" e1', *(f'button "Low" e{number}' for number in (2, 3, 4))]


def test_urls_are_shown_on_request(page: Page) -> None:
    page.load("<a href=/basket>Cart</a>")
    assert "/basket" not in page.text()
    assert "/basket" in page.text(include_urls=True)


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<ul><li><a href=/>A</a> is first<li>B</ul>", ['link "A" e1', '"is first"', '"B"']),
        ("<ul><li>Milk <button>Drop</button></ul>", ["listitem", ' "Milk"', ' button "Drop" e1']),
        ("<ul><li><a href=/>A</a><ul><li>B<li>C</ul></ul>", ['link "A" e1', "list", ' "B"', ' "C"']),
        ("<ul aria-label=Steps><li>A<li>B</ul>", ['list "Steps"', ' "A"', ' "B"']),
        ("<table><tr><th>H<td><td>x</table>", ["row", ' rowheader "H"', " cell", ' "x"']),
        ("<header><nav><form><button>Go</button></form></nav></header>", ["banner", ' button "Go" e1']),
        (
            "<h2>Soil[<a href=/>edit</a>]</h2><h3>Clay</h3>",
            ["heading", ' "Soil["', ' link "edit" e1', 'heading "Clay" level=3'],
        ),
        ("<h3><a href=/>News</a></h3>", ['link "News" e1 h3']),
        (
            "<nav aria-label=A><h2>A</h2><blockquote>B</blockquote></nav>",
            ['navigation "A"', ' heading "A"', " blockquote", '  "B"'],
        ),
        ("<p>a&nbsp;&nbsp;b&#x3000;c", ['"a b c"']),
    ],
)
def test_what_other_lines_say_is_not_said_again(page: Page, html: str, lines: list[str]) -> None:
    assert page.load(html).lines() == lines
    assert axbridge.parse_reply(page.raw()).to_text().splitlines()[1:] == lines
    assert axbridge.extract(html).to_text().splitlines()[1:] == lines
