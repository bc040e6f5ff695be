"""The tools that only read the page."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import BridgeError
from ..render.line import line_of
from ..session import waiting
from ..snapshots.marks import draw_refs
from ..views.view import View, perform
from .replies import CHARS_PER_TOKEN, Reply

_READ_ON = "More: call snapshot again with the cursor above."
_PICTURE_WIDTH = 780


def snapshot(view: View, budget: int, options: dict[str, Any]) -> Reply:
    """Cutting the text here would lose nodes between two parts, so the runtime is asked for less until it fits."""
    max_chars = budget * CHARS_PER_TOKEN
    while True:
        taken = view.snapshot(format="text", max_chars=max_chars, **options)
        reply = Reply("snapshot", taken.to_text(), _READ_ON if taken.next_cursor else "")
        # Only a runtime that the page has replaced gives more than it was asked for.
        if len(reply.block) > max_chars or (cost := reply.cost) <= budget:
            return reply
        max_chars = int(0.9 * len(reply.block) * budget / cost)


def find(view: View, terms: dict[str, Any]) -> Reply:
    count, nodes = perform(view, waiting.find, terms)
    lines = "\n".join(line_of(node, False) for node in nodes)
    return Reply(f"found {count}", lines, "More: narrow the search." if count > len(nodes) else "")


def wait_for(view: View, terms: dict[str, Any]) -> Reply:
    node = view.wait_for(**terms)
    return Reply("gone" if terms.get("gone") else "found", line_of(node, False) if node else "")


def screenshot(view: View, *, foreign_frames: bool) -> Reply:
    taken = view.snapshot(include_bounds=True, viewport_only=True)
    if not foreign_frames and any(node.unavailable == "cross-origin" for node in taken.nodes()):
        raise BridgeError("origin_denied", "the screen shows a frame whose origin can't be checked. Call snapshot.")
    return Reply("screenshot", image=draw_refs(view.screenshot(), taken, max_width=_PICTURE_WIDTH))


def page_check(view: View, budget: int, find: Sequence[str] = ()) -> Reply:
    check = view.check_page(find)
    # No tool reads a manifest. That step never stands alone.
    steps = [
        _with_tool(step) for step in (check.next, *check.alternatives) if "index-ai" not in step.get("command", ())
    ]
    check = replace(check, next=steps[0], alternatives=steps[1:])
    for brief in (False, True):
        report = check.to_dict(brief=brief)
        reply = Reply("page_check", json.dumps(report, ensure_ascii=False, separators=(",", ":")))
        if reply.cost <= budget:
            break
    return reply


def _with_tool(step: dict[str, Any]) -> dict[str, Any]:
    """A shell command would start another browser, outside the allow-list. Name the tool that does the same."""
    step = dict(step)
    command = step.pop("command", None)
    if command and step["action"] == "run":
        step |= {"action": "snapshot"} if "--format=text" in command else {"action": "navigate", "url": command[-1]}
    return step
