"""Check what an action reported against what the page went through."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page

from axbridge import BridgeError, Outcome, Snapshot, attach

Facts = dict[str, Any]
# One of these must reach the target of an action that succeeded.
EVENTS = {
    "click": {"click"},
    "click_at": {"click"},
    "hover": {"mousemove"},
    "drag": {"mousedown", "dragstart"},
    "swipe": {"mousedown"},
    "press": {"keydown"},
}
_TEXT_TICKS = """async () => {
  const texts = new Set();
  for (let looks = 0; looks < 20; looks++) {
    texts.add(document.body.innerText);
    await new Promise(resolve => setTimeout(resolve, 50));
  }
  return texts.size > 3;
}"""


class Auditor:
    """The host that a view attaches to: every script goes through the witness."""

    def __init__(self, page: Page) -> None:
        page.evaluate(Path(__file__).with_name("witness.js").read_text(encoding="utf-8"))
        self.actions = 0
        self.wrong: list[str] = []
        self.failure = ""
        """The harness's own error, which the view would pass off as the task's."""
        self._page = page
        self._selectors: dict[str, str] = {}
        self._aim: Facts | None = None
        self._before: Facts = {}
        self._after: Facts = {}

    @property
    def done(self) -> bool:
        return bool(self._after.get("done"))

    def evaluate(self, script: str) -> str:
        call = {"script": script, "selectors": self._selectors, "aim": self._aim}
        try:
            seen = json.loads(self._page.evaluate("call => witness(JSON.parse(call))", json.dumps(call)))
        except Error as error:
            self.failure = str(error)
            raise
        self._selectors, self._aim = {}, None
        self._before, self._after = seen["before"] or self._before, seen["after"]
        return str(seen["reply"])

    def screenshot(self) -> bytes:
        """A view of a bare function can't take one."""
        with attach(self._page) as view:
            return view.screenshot()

    def note(self, snapshot: Snapshot) -> None:
        """Learn which element each ref stands for."""
        self._selectors = {node.ref: node.selector for node in snapshot.nodes() if node.ref and node.selector}

    def watch(self, action: str, aim: Facts, act: Callable[[], Outcome], wanted: Facts | None = None) -> Outcome:
        """`aim` has a `point`, or a `ref` (None for the focus). `wanted` is the state that success promises."""
        self._aim = aim
        self.actions += 1
        try:
            outcome = act()
        except BridgeError as error:
            if error.dispatched == "no" and self._aim is None and self._after["events"]:
                self.wrong.append(f"{action} {aim}: refused, but its events reached the element")
            raise
        finally:
            self._aim = None
        found = (
            *_effect_faults(outcome, self._before, self._after, self._text_ticks),
            *_target_faults(action, outcome, self._after, wanted or {}),
        )
        self.wrong += [f"{action} {aim}: {fault}" for fault in found]
        return outcome

    def _text_ticks(self) -> bool:
        """Whether the text keeps changing with no action, as a clock's does. Then its change refutes nothing."""
        return bool(self._page.evaluate(_TEXT_TICKS))


def _effect_faults(outcome: Outcome, before: Facts, after: Facts, text_ticks: Callable[[], bool]) -> Iterator[str]:
    differs = {key for key in ("text", "fields", "scroll", "mutations") if before[key] != after[key]}
    visible = differs & {"text", "fields"}
    if outcome.effect == "none_observed" and visible and ("fields" in visible or not text_ticks()):
        yield f"none_observed, but the page's {' and '.join(sorted(visible))} changed"
    if outcome.effect == "changed" and not (differs or before["animating"]):
        yield "changed, but nothing did"
    if outcome.effect == "navigated" and before["url"] == after["url"]:
        yield "navigated, but the address is the same"


def _target_faults(action: str, outcome: Outcome, after: Facts, wanted: Facts) -> Iterator[str]:
    if action in EVENTS and not EVENTS[action] & set(after["events"]):
        yield "succeeded, but its event never reached the element"
    if after["events"].count("click") > 1:
        yield "the element was clicked more than once"
    real, node = after["target"], outcome.node
    for key in wanted.keys() & real.keys():
        if wanted[key] != real[key]:
            yield f"succeeded, but {key} is {real[key]!r}"
    if node is None or (action == "press" and node.ref != after["ref"]):
        return
    if "checked" in real and real["checked"] != node.state.get("checked", False):
        yield f"read back the wrong checked state: it is {real['checked']}"
    if real.get("secret"):
        if node.value or bool(real["value"]) != node.state.get("filled", False):
            yield "read back a secret field wrongly"
    elif "value" in real and not node.cut and real["value"] != node.value:
        yield f"read back {node.value!r}, but the value is {real['value']!r}"
