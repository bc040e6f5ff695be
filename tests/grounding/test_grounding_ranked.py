"""Controls ranked for a goal, on pages with no annotations."""

import json
import subprocess
import sys

import pytest

import axbridge

FRUIT = ("Apples", "Pears", "Plums")


def run(*args):
    return subprocess.run([sys.executable, "-m", "axbridge", *args], capture_output=True, text=True, timeout=120)


def shop(card, names=FRUIT, around="{}"):
    return "<h1>Shop</h1><a href=/help>Help</a>" + around.format("".join(card.format(name) for name in names))


@pytest.mark.parametrize(
    "html",
    [
        shop("<tr><td>{}<td>In stock<td><button>Add</button>", around="<table><tr><th>What<th>State<th>Do{}</table>"),
        shop("<li><a href=/{0}>{0}</a> <button>Add</button>", around="<ul>{}</ul>"),
        shop("<div><h2>{}</h2><p>In stock</p><button>Add</button></div>"),
        shop("<div><span>{}</span> <button>Add</button></div>"),
        shop("<div><button>Add</button> <span>{}</span></div>", around="<main>{}</main>"),
    ],
    ids=["rows", "links", "cards", "flat", "control-first"],
)
@pytest.mark.parametrize("index", range(3))
def test_the_row_tells_lookalikes_apart(html, index):
    snapshot = axbridge.extract(html)
    view = snapshot.ground(f"add some {FRUIT[index].lower()}")
    assert view.nodes[0] == snapshot.find_all("button")[index]
    assert [name for name in FRUIT if name in view.text.splitlines()[1]] == [FRUIT[index]]


@pytest.mark.parametrize(
    ("names", "goal"),
    [
        (FRUIT, "Add a pear, not apples"),
        (("Room 3", "Room 7"), "room seven"),
        (("赤い帽子", "青い手袋"), "手袋を買う"),
        (("사과", "포도"), "포도를 담기"),
    ],
)
def test_wording(names, goal):
    snapshot = axbridge.extract(shop("<article>{} <button>Add</button></article>", names))
    assert snapshot.ground(goal).nodes[0] == snapshot.find_all("button")[1]


def test_true_twins_are_numbered_and_no_match_is_said():
    assert axbridge.extract("<button>Go</button><button>Go</button>").ground("stop").text.splitlines() == [
        "Controls, in page order, as none matches the goal: 2",
        'button "Go" e1 nth=1/2',
        'button "Go" e2 nth=2/2',
    ]


def test_the_budget_is_hard_and_says_what_it_cut():
    snapshot = axbridge.extract(shop("<article>😀 item {} <button>Add</button></article>", range(60)))
    for budget in range(300, 900, 37):
        view = snapshot.ground("add item 41", max_chars=budget)
        assert len(view.text.encode("utf-16-le")) // 2 <= budget
        assert "item 41" in view.text
        assert view.left_out == 61 - len(view.nodes)
        assert f"{view.left_out} more left out" in view.text
    assert "the snapshot itself left out" in axbridge.extract(shop("<p>{}"), max_nodes=2).ground("help").text


@pytest.mark.parametrize(("goal", "budget"), [(" ", 500), (None, 500), ("a" * 2001, 500), ("go", 10), ("go", "500")])
def test_bad_input(goal, budget):
    with pytest.raises(axbridge.BridgeError, match=r"goal|max_chars"):
        axbridge.extract("<button>Go</button>").ground(goal, max_chars=budget)


@pytest.mark.parametrize("command", ["extract", "snapshot"])
def test_command_line(tmp_path, monkeypatch, chromium_path, command):
    file = tmp_path / "shop.html"
    file.write_text(shop("<article>item {} <button data-wci-role=action>Add</button></article>", range(120)))
    monkeypatch.setenv("AXBRIDGE_BROWSER", chromium_path)
    ranked = run(command, file, "--goal", "add item 111", "--max-chars", "400")
    assert 'in="item 111"' in ranked.stdout.splitlines()[1]
    assert len(ranked.stdout) <= 401
    assert len(json.loads(run(command, file, "--wci", "full", "--format", "json").stdout)["refs"]) == 120
    assert "only one of" in run(command, file, "--goal", "x", "--agent").stderr
