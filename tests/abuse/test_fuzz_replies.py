"""Seeded damage to what a page or a model sends: the result is right, or it is a BridgeError."""

import copy
import json
import random
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

import axbridge
from axbridge.tools.origins import Origins
from axbridge.tools.runner import ToolRunner
from axbridge.tools.tab import Tab
from axbridge.tools.windows import Windows
from support.fuzzing import ODD_VALUES, damaged, mangled

CASES = json.loads((Path(__file__).parents[1] / "replies/cases.json").read_bytes())["cases"]
BUTTON = {
    "role": "button",
    "name": "Pay",
    "ref": "e1",
    "interactive": True,
    "state": {"level": 1, "checked": "mixed"},
    "bounds": {"x": 0, "y": 0, "width": 9, "height": 9},
    "attributes": {"id": "pay"},
    "wci": {"id": "pay", "priority": "1", "state": "{}"},
}
TREE = {"role": "document", "children": [{"role": "list", "children": [BUTTON]}]}
CHANGES = [{"op": "add", "path": [0, 1], "node": BUTTON}, {"op": "remove", "path": [0, 0], "node": BUTTON}]
MESSAGE = {"observerId": "o1", "seq": 1, "changes": CHANGES, "url": "about:blank", "changedAt": 1.5, "mutationCount": 2}
PAGE = {"documentId": "d1", "nextRef": 2, "url": "about:blank"}
SNAPSHOT = {"title": "", "tree": TREE, "viewport": {"scrollY": 5}, "cut": {"nodes": 1}, "nextCursor": "c"}
RESULTS = {
    "snapshot": SNAPSHOT,
    "observe": SNAPSHOT | {"observerId": "o1", "seq": 0},
    "poll": {"observerId": "o1", "seq": 1, "messages": [MESSAGE]},
    "find": {"count": 1, "nodes": [BUTTON]},
    "tool": {"id": "a1", "reply": {"head": "found 1", "page": "button", "note": "More: narrow the search."}},
    "settle": {
        "reply": {"head": "changed", "page": "+ button"},
        "done": True,
        "effect": "changed",
        "quiet": True,
        "node": BUTTON,
        "changes": CHANGES,
        "text": "+ button",
        "point": {"x": 1, "y": 1},
        "scroll": {"x": 0, "y": 0, "maxX": 0, "maxY": 0},
        "cut": {"changes": 1},
    },
}


def reply(result):
    return {"v": 1, "ok": True, "result": PAGE | result}


def forging_page(damage):
    """A stand-in for a page that has replaced the runtime."""

    def evaluate(script):
        if script == "location.href":
            return "about:blank"
        method = script.partition('__AXBRIDGE__.call("')[2].partition('"')[0]
        return json.dumps(damage(reply(RESULTS.get(method, {"id": "a1"}))))

    return evaluate


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("axbridge.adapters.function.FunctionHost.sleep", lambda *_: None)


def use(snapshot):
    (snapshot.to_text(include_urls=True) + repr(snapshot) + json.dumps(snapshot.to_dict(), allow_nan=False)).encode()
    assert snapshot.summary()["nodes"] == len(snapshot.find_all())
    snapshot.ground("pay"), snapshot.wci_view("full"), snapshot.find(name="no such name")


def test_a_reply_with_damaged_text():
    rng, decoded = random.Random(1), 0
    texts = [case["raw"] for case in CASES if "snapshot" in case and len(case["raw"]) < 5000]
    for _ in range(1500):
        with suppress(axbridge.BridgeError):
            snapshot = axbridge.parse_reply(mangled(rng, rng.choice(texts).encode(errors="replace")))
            decoded += 1
            use(snapshot)
    assert decoded > 30


def test_an_update_with_damaged_values():
    rng, applied = random.Random(2), 0
    for _ in range(1500):
        with suppress(axbridge.BridgeError):
            update = axbridge.parse_update(json.dumps(damaged(rng, reply(MESSAGE))))
            tree = axbridge.apply_changes(TREE, update.changes)
            applied += 1
            assert axbridge.parse_reply(json.dumps(reply({"tree": tree}))).tree.to_dict() == tree
    assert applied > 100


def test_every_method_of_a_view_on_damaged_replies():
    def observe(view):
        with view.observe() as observer:
            for update in observer.poll():
                use(update.snapshot)

    calls = [
        lambda view: use(view.snapshot()),
        lambda view: json.dumps(view.click("e1").to_dict()),
        lambda view: repr(view.fill("e1", "text")),
        lambda view: repr(view.wait_for("button", timeout=0)),
        observe,
    ]
    rng, codes = random.Random(3), set()
    for _ in range(2000):
        page = forging_page(lambda good: damaged(rng, good) if rng.random() < 0.6 else good)
        try:
            rng.choice(calls)(axbridge.attach(page))
        except axbridge.BridgeError as error:
            codes.add(error.code)
        else:
            codes.add(None)
    assert codes >= {None, "no_reply", "not_found", "unsupported"}


def test_changes_equal_the_same_edits_made_in_place():
    rng = random.Random(4)
    for _ in range(200):
        before = json.loads(json.dumps(TREE))
        edited = copy.deepcopy(before)
        changes = [edit(rng, edited, f"n{number}") for number in range(rng.randrange(1, 12))]
        assert axbridge.apply_changes(before, changes) == edited
        assert before == TREE


def edit(rng, tree, name):
    path, parent = [], tree
    while parent.get("children") and rng.random() < 0.6:
        path.append(rng.randrange(len(parent["children"])))
        parent = parent["children"][path[-1]]
    children, node = parent.setdefault("children", []), {"role": "group", "name": name}
    op = rng.choice(["add", "remove", "update"]) if children else "add"
    index = rng.randrange(len(children) + (op == "add"))
    if op == "add":
        children.insert(index, dict(node))
    elif op == "remove":
        del children[index]
    else:
        children[index] = node | {key: value for key, value in children[index].items() if key == "children"}
    if not children:
        del parent["children"]
    return {"op": op, "path": [*path, index], "node": node}


def test_tools_with_odd_arguments_and_damaged_replies():
    rng, heads = random.Random(5), set()
    page = forging_page(lambda good: damaged(rng, good) if rng.random() < 0.2 else good)
    runner = ToolRunner(lambda: nullcontext(Tab(Windows(axbridge.attach(page)))), Origins(), 500)
    fitting = {"ref": "e1", "root": "e1", "url": "about:blank", "mode": "compact", "timeout": 0}
    by_type = {"string": "Pay", "boolean": False, "integer": 5, "number": 5, "array": ["Pay"]}
    tools = axbridge.tool_definitions()
    for _ in range(1000):
        tool = rng.choice(tools)
        arguments = {
            name: rng.choice(ODD_VALUES) if rng.random() < 0.25 else fitting.get(name, by_type[schema["type"]])
            for name, schema in tool["inputSchema"]["properties"].items()
        }
        if tool["name"] == "wait_for":
            arguments["timeout"] = rng.choice([0, -1, "1", float("nan")])
        answer = runner.call(tool["name"], arguments)
        assert answer.cost <= 500
        assert answer.text.encode().count(b"<") in (0, 2)
        heads.add(answer.head.partition(" dispatched")[0])
    assert heads >= {"found 1", "changed", "error bad_request", "error no_reply"}
