"""Seeded tests of the files that users edit: baselines and capabilities."""

import itertools
import json
import random
from contextlib import suppress

import axbridge
from axbridge.appium import read_capabilities
from axbridge.testing import assert_matches_snapshot
from axbridge.testing.matching import Comparison
from axbridge.testing.outline import Line, outline_of, parse, render
from support.fuzzing import damaged, mangled

PIECES = [
    '"',
    "\\",
    "\n",
    "\r",
    " ",
    "#",
    "-- screen ends --",
    "e1",
    "é",
    "e\u0301",
    "\u2028",
    "\x85",
    "\ufeff",
    "😀",
    "a",
]
DEVICE = {"platformName": "Android", "appium:udid": "${PATH}", "appium:options": {"args": ["$${A}", 1]}}


def random_page(rng):
    def text():
        return "".join(rng.choices(PIECES, k=rng.randrange(4)))

    def node(depth):
        children = [node(depth + 1) for _ in range(rng.randrange(4 - depth))]
        state = {"checked": rng.random() < 0.5, "valuemax": rng.choice([1, -0.5, 1e30]), "current": text()}
        role = rng.choice(["button", "list", "text", "doc-note"])
        return {"role": role, "name": text(), "value": text(), "ref": "e1", "state": state, "children": children}

    result = {"url": "about:blank", "tree": {"role": "document", "name": text(), "children": [node(0), node(1)]}}
    return axbridge.parse_reply(json.dumps({"v": 1, "ok": True, "result": result}))


def test_a_page_matches_the_baseline_that_it_wrote(tmp_path):
    rng = random.Random(1)
    for number in range(100):
        page, path = random_page(rng), tmp_path / str(number)
        assert_matches_snapshot(page, path, update=True)
        assert_matches_snapshot(page, path, update=False)
        assert_matches_snapshot(page, path, update=False, partial=True)


def test_a_damaged_baseline_matches_differs_or_is_refused(tmp_path):
    rng, path, ends = random.Random(2), tmp_path / "baseline.txt", set()
    for _ in range(400):
        page = random_page(rng)
        path.write_bytes(mangled(rng, render(outline_of(page)).encode()))
        try:
            assert_matches_snapshot(page, path, update=False, partial=rng.random() < 0.5)
            ends.add("matches")
        except (AssertionError, axbridge.BridgeError) as error:
            ends.add(getattr(error, "code", "differs"))
            assert path.name in str(error)  # noqa: PT017
        with suppress(axbridge.BridgeError):
            lines = parse(path.read_text(encoding="utf-8", errors="replace"), "")
            assert parse(render(lines), "") == lines
    assert ends >= {"matches", "differs", "bad_request"}


def test_a_partial_match_is_found_exactly_when_leaving_out_nodes_gives_one():
    def forest(size):
        depths = itertools.accumulate(range(size - 1), lambda depth, _: rng.randint(0, depth + 1), initial=0)
        return [Line(depth, (rng.choice("ab"),), 0) for depth in depths]

    def only(kept, page):
        def holds(outer, inner):
            return outer < inner and all(line.depth > page[outer].depth for line in page[outer + 1 : inner + 1])

        return [Line(sum(holds(outer, inner) for outer in kept), page[inner].words, 0) for inner in kept]

    rng, answers = random.Random(3), set()
    for _ in range(300):
        wanted, page = forest(rng.randint(1, 4)), forest(7)
        expected = any(only(kept, page) == wanted for kept in itertools.combinations(range(7), len(wanted)))
        assert Comparison().is_part(wanted, page) == expected, (wanted, page)
        answers.add(expected)
    assert answers == {True, False}


def test_damaged_capabilities_give_devices_or_an_error_that_names_the_file(tmp_path):
    rng, path, ends = random.Random(4), tmp_path / "caps.json", set()
    forms = [DEVICE, [DEVICE, DEVICE], {"capabilities": {"alwaysMatch": DEVICE, "firstMatch": [{"a": 1}]}}]
    for _ in range(1000):
        data = json.dumps(damaged(rng, rng.choice(forms))).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
        path.write_bytes(mangled(rng, data) if rng.random() < 0.3 else data)
        try:
            devices = read_capabilities(path)
        except axbridge.BridgeError as error:
            ends.add(str(path) if str(path) in error.message else error.message)
        else:
            ends.add(bool(devices) and all(isinstance(device, dict) and device for device in devices))
            json.dumps(devices, allow_nan=False)  # Or the server would be sent what is not JSON.
    assert ends == {True, str(path)}
