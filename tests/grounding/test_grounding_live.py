"""Controls ranked for a goal by the runtime, and the words that the tool `find` adds to a match."""

import pytest

import axbridge
from support.page import Page
from support.wire import error_of, result_of

FRUIT = ("Apples", "Pears", "Plums")
LAYOUTS = {
    "rows": ("<table><tr><th>What<th>State<th>Do{}</table>", "<tr><td>{}<td>In stock<td><button>Add</button>"),
    "links": ("<ul>{}</ul>", "<li><a href=/{0}>{0}</a> <button>Add</button>"),
    "cards": ("{}", "<div><h2>{}</h2><p>In stock</p><button>Add</button></div>"),
    "flat": ("<main>{}</main>", "<div><span>{}</span> <button>Add</button></div>"),
    "control-first": ("<main>{}</main>", "<div><button>Add</button> <span>{}</span></div>"),
}


def shop(layout: str, names=FRUIT) -> str:
    around, card = LAYOUTS[layout]
    return "<meta charset=utf-8><h1>Shop</h1><a href=/help>Help</a>" + around.format("".join(map(card.format, names)))


def tool(page: Page, name: str, max_tokens: int = 4000, /, **arguments: object) -> dict:
    return result_of(page.call("tool", {"name": name, "arguments": arguments, "maxTokens": max_tokens}))["reply"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_runtime_ranks_as_a_snapshot_does(page: Page, layout: str) -> None:
    names = (*FRUIT, "Room 7", "青い手袋", "Große Birnen")
    view = axbridge.attach(page.load(shop(layout, names)).evaluate)
    snapshot = view.snapshot()
    goals = ("add an apple", "Add a pear, not apples", "plums, adding", "room seven", "手袋を買う", "add GROSSE birnen")
    for goal, button in zip(goals, snapshot.find_all("button"), strict=True):
        assert next(node for node in view.ground(goal).nodes if node.role == "button") == button
        assert view.ground(goal).to_dict() == snapshot.ground(goal).to_dict()
    assert view.ground("nothing").text == snapshot.ground("nothing").text


def test_a_card_without_a_role_keeps_the_text_on_both_sides_of_its_control(page: Page) -> None:
    card = "<div><p>{}</p><button>Book</button><p>{}</p></div>"
    page.load(card.format("Rome", "Monday") + card.format("Oslo", "Friday"))
    assert tool(page, "ground", goal="book Monday", limit=1)["page"] == 'button "Book" e1 in="Rome · Monday"'


def test_the_best_control_can_be_clicked(page: Page) -> None:
    page.load(shop("flat")).run("onclick = event => document.title = event.target.parentNode.textContent")
    view = axbridge.attach(page.evaluate)
    view.click(view.ground("add plums").nodes[0])
    assert page.value("document.title") == "Plums Add"


def test_budgets_are_hard_and_say_what_they_cut(page: Page) -> None:
    view = axbridge.attach(page.load(shop("flat", [f"item {n}" for n in range(90)])).evaluate)
    listing = view.ground("add item 41", max_chars=300)
    assert len(listing.text) <= 300
    assert listing.text.endswith(f"-- {91 - len(listing.nodes)} more left out: raise max_chars --")
    assert len(view.ground("add", max_chars=None).nodes) == 91
    reply = tool(page, "ground", 500, goal="add item 41", limit=100)
    assert (reply["head"], reply["note"][:5]) == ("found 91", "More:")
    assert 10 < len(reply["page"].splitlines()) < 91
    assert reply["page"].splitlines()[0].endswith('in="item 41"')


def test_secrets_are_in_no_line(page: Page) -> None:
    page.load("<li><input type=password value=hunter22> Was hunter22 <b class=x>Kim</b><button>Go</button>")
    text = axbridge.attach(page.evaluate, redact=[".x"]).ground("go hunter22 Kim").text
    assert "Was [redacted]" in text
    assert "hunter22" not in text
    assert "Kim" not in text


@pytest.mark.parametrize(
    ("params", "code"),
    [({"goal": " "}, "bad_request"), ({"goal": "a" * 2001}, "limit"), ({"goal": "go", "maxChars": 9}, "bad_request")],
)
def test_bad_input(page: Page, params: dict, code: str) -> None:
    assert error_of(page.load("<button>Go</button>").call("ground", params))["code"] == code


@pytest.mark.parametrize("layout", LAYOUTS)
def test_find_gives_each_lookalike_its_row(page: Page, layout: str) -> None:
    lines = tool(page.load(shop(layout)), "find", name="Add")["page"].splitlines()
    assert [[name for name in FRUIT if name in line] for line in lines] == [[name] for name in FRUIT]


@pytest.mark.parametrize("layout", ["rows", "cards", "flat", "control-first"])
def test_find_gives_a_text_its_nearest_control(page: Page, layout: str) -> None:
    second = page.load(shop(layout)).nodes("button")[1]["ref"]
    assert tool(page, "find", text="Pears")["page"].endswith(f' near button "Add" {second}')
