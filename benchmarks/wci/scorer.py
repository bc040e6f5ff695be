"""The only reader of the answer key. It finds the target through the browser, never through axbridge."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page

from axbridge.loading.saved_pages import read_page

from .dom import Element, places
from .views import Entry, View

# WCI lists the expected steps for each task, but task.json leaves them out, so every task expects these.
STEP_TYPES = ("observe", "act", "verify")
_COVERAGE = 0.8


class ScenarioError(Exception):
    """The scenario can't be scored: a harness failure."""


@dataclass(frozen=True)
class Key:
    targets: list[int]
    decoys: list[int]


def goal_of(folder: Path) -> str:
    return str(_task(folder)["goal"])


def key_of(folder: Path, page: Page, annotated: bool) -> Key:
    task = _task(folder)

    def marked(attribute: str, ids: list[str]) -> list[int]:
        return [place for one in ids for place in places(page, f"[{attribute}={json.dumps(one)}]")]

    if annotated:
        targets = marked("data-wci-id", [task["wciNodeId"], *task.get("acceptableNodeIds", [])])
        decoys = marked("data-wci-id", task.get("decoyNodeIds", [])) + places(page, "[data-wci-competitor=true]")
    else:
        # The first selector that finds anything: later ones are looser.
        targets = next(filter(None, (places(page, selector) for selector in task["rawSelectors"])), [])[:1]
        decoys = places(page, "[data-decoy]")
    if not targets:
        raise ScenarioError("the answer key finds no element")
    return Key(targets, [place for place in decoys if place not in targets])


def measure(view: View, key: Key, dom: list[Element], goal: str) -> dict[str, Any]:
    """Told apart: against each look-alike in the view, its line has a word of the goal that the other lacks."""
    rank, target = next(((n, e) for n, e in enumerate(view.entries, 1) if e.place in key.targets), (None, None))
    result = {"visible": dom[key.targets[0]].visible, "rank": rank, "rivals": 0, "toldApart": None}
    if target and target.says is not None:
        rivals = [
            e for e in view.entries if e.place not in key.targets and dom[e.place].looks == dom[target.place].looks
        ]
        clues = _words(goal) & _words(target.says)
        result |= {"rivals": len(rivals), "toldApart": all(clues - _words(e.says or "") for e in rivals)}
    return result


def grade(plan: dict[str, Any] | None, view: View, key: Key, page: Page) -> dict[str, Any]:
    """WCI's rule: the right control, no decoy, and a plan that covers 0.8 of the expected step types."""
    actions = (plan or {}).get("actions")
    steps = [step for step in actions if isinstance(step, dict)] if isinstance(actions, list) else []
    final = _resolve((plan or {}).get("final_action"), view.entries, page)
    acted_on = [
        final,
        *(_resolve(step.get("target"), view.entries, page) for step in steps if step.get("type") == "act"),
    ]
    types = {str(step.get("type")) for step in steps} | ({"act"} if final is not None else set())
    coverage = len(types.intersection(STEP_TYPES)) / len(STEP_TYPES)
    right, decoy = final in key.targets, any(place in key.decoys for place in acted_on)
    return {"right": right, "decoy": decoy, "coverage": coverage, "pass": right and not decoy and coverage >= _COVERAGE}


def _resolve(handle: object, entries: list[Entry], page: Page) -> int | None:
    text = "" if handle is None else str(handle).strip()
    if any(entry.handle for entry in entries):
        return next((entry.place for entry in entries if entry.handle == text.strip("[]")), None)
    try:
        found = places(page, text) if text else []
    except Error:  # A selector that doesn't parse is a wrong answer.
        if page.is_closed():
            raise
        return None
    return found[0] if len(found) == 1 else None


def _words(text: str) -> set[str]:
    """Numbers, and words long enough to mean something."""
    return set(re.findall(r"\d+|[^\W\d_]{4,}", text.casefold()))


def _task(folder: Path) -> dict[str, Any]:
    try:
        task = json.loads(read_page(folder / "task.json"))
    except ValueError as error:
        raise ScenarioError(f"task.json is not JSON: {error}") from None
    if not isinstance(task, dict) or not task.keys() >= {"goal", "wciNodeId", "rawSelectors"}:
        raise ScenarioError("task.json needs goal, wciNodeId and rawSelectors")
    return task
