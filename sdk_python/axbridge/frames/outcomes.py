"""Make one outcome of those that the documents of a page gave for one action."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..model.checking import known_part
from ..model.generated import shapes
from .documents import Document
from .grafting import check_own, graft_text, graft_tree, joined_lines, moved, without_joints

_EFFECTS = ("none_observed", "changed", "navigated")
_OF_THE_TOP = ("url", "documentId", "nextRef")


def merged(owner: Document, outcomes: Sequence[tuple[Document, dict[str, Any]]]) -> dict[str, Any]:
    """Merge the outcomes.

    That of the target's `owner` comes first, if it is still there. The top document's is always among them.
    """
    results = {document.prefix: known_part(result, shapes.OUTCOME, "result") for document, result in outcomes}
    for document, result in outcomes:
        if document.parent:
            nodes = [change["node"] for change in result.get("changes", ())]
            check_own(document, [*nodes, result.get("node", {})])
    paths: dict[str, list[int]] = {"e": []}
    # A prefix sorts before those that it begins, so a parent comes before its frames.
    for document, _ in sorted(outcomes, key=lambda outcome: outcome[0].prefix):
        if document.parent and document.parent.prefix in paths:
            _place(document, results[document.parent.prefix], paths)
    whole: dict[str, Any] = {"changes": [c for p in sorted(paths) for c in _changes(results[p], paths[p])]}
    for document, result in outcomes:
        if document.prefix in paths or document is owner:
            _add(whole, without_joints(result))
    whole |= {key: results["e"][key] for key in _OF_THE_TOP if key in results["e"]}
    if "reply" in whole:
        whole["reply"] = whole["reply"] | {"head": whole["effect"]}
    return whole


def _place(frame: Document, parent: dict[str, Any], paths: dict[str, list[int]]) -> None:
    """Note where the frame now is, if it still shows, and mark its element where the parent's changes have it."""
    assert frame.parent
    slots = known_part({"frames": [], **parent}, shapes.FRAMES, "result")["frames"]
    if slot := next((slot for slot in slots if slot["ref"] == frame.slot["ref"]), None):
        frame.slot = slot
        paths[frame.prefix] = paths[frame.parent.prefix] + slot.get("path", [])
        for change in parent.get("changes", ()):
            graft_tree(change["node"], frame, {})
        for holder, key in ((parent, "text"), (parent.get("reply", {}), "page")):
            holder[key] = graft_text(holder.get(key, ""), frame)


def _changes(result: Mapping[str, Any], path: Sequence[int]) -> list[Any]:
    return moved(result.get("changes", ()), path) if path else list(result.get("changes", ()))


def _add(whole: dict[str, Any], part: Mapping[str, Any]) -> None:
    for key, value in part.items():
        known = whole.get(key)
        if known is None:
            whole[key] = value
        elif key == "effect":
            whole[key] = max(known, value, key=lambda effect: effect in _EFFECTS and _EFFECTS.index(effect))
        elif key in ("text", "page"):
            whole[key] = joined_lines(known, value)
        elif key in ("cut", "reply"):
            _add(known, value)
        elif key == "quiet":
            whole[key] = known and value
        elif type(known) is type(value) and (type(value) is int or (type(value) is list and key != "changes")):
            whole[key] = known + value
