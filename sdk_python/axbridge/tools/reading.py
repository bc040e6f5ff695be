"""The tools that read the page with more than the runtime has: a picture, or the page check."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import BridgeError
from ..generated.tools import SCREEN_PHRASE
from ..snapshots.marks import draw_refs
from ..views.view import View
from .replies import ToolReply

_PICTURE_WIDTH = 780


def screenshot(view: View, *, foreign_frames: bool) -> ToolReply:
    taken = view.snapshot(include_bounds=True, viewport_only=True)
    if not foreign_frames and any(node.unavailable == "cross-origin" for node in taken.nodes()):
        raise BridgeError("origin_denied", "the screen shows a frame whose origin can't be checked. Call snapshot.")
    picture = draw_refs(view.screenshot(mask=True), taken, max_width=_PICTURE_WIDTH)
    note = SCREEN_PHRASE.replace("WIDTH", f"{taken.viewport[0]:.0f}") if taken.viewport else ""
    return ToolReply("screenshot", note=note, image=picture)


def page_check(view: View, budget: int, find: Sequence[str] = ()) -> ToolReply:
    check = view.check_page(find)
    # No tool reads a manifest. That step never stands alone.
    steps = [
        _with_tool(step) for step in (check.next, *check.alternatives) if "index-ai" not in step.get("command", ())
    ]
    check = replace(check, next=steps[0], alternatives=steps[1:])
    for brief in (False, True):
        report = check.to_dict(brief=brief)
        reply = ToolReply("page_check", json.dumps(report, ensure_ascii=False, separators=(",", ":")))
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
