"""A page without the marks that the first baselines of version 1 could not have, so that those still match."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..errors import BridgeError
from ..generated.aria import GROUPING_ROLES, LANDMARK_ROLES, NOTICE_ROLES, WRAPPER_ROLES
from ..model.generated.messages import Node
from ..render.text import render_text
from ..snapshots.snapshot import Snapshot

_LATER_STATES = ("swipeable", "clipped", "column", "colspan", "rowspan")
_ALWAYS_LISTED = {*GROUPING_ROLES, *LANDMARK_ROLES, *NOTICE_ROLES}


def unmarked_text(snapshot: Snapshot) -> str:
    try:
        tree = snapshot.tree
    except BridgeError:  # It came as text alone.
        return snapshot.to_text()
    return render_text(next(_unmarked(tree, tree, snapshot.mode)), {}, False)


def _unmarked(node: Node, parent: Node, mode: str | None) -> Iterator[Node]:
    children = [part for child in node.children for part in _unmarked(child, node, mode)]
    if mode == "interactive" and node.state.get("swipeable") and children and children[0].role == "text":
        del children[0]  # The slide that shows.
    if _is_listed_only_to_swipe(node, mode):
        yield from children
    elif not _is_heading_of_clickable(node, parent):
        state = node.state.copy()
        for key in _LATER_STATES:
            state.pop(key, None)  # type: ignore[misc]
        hint = "" if node.role in ("row", "gridcell") and node.focusable else node.hint
        yield replace(node, state=state, hint=hint, children=tuple(children))


def _is_listed_only_to_swipe(node: Node, mode: str | None) -> bool:
    state = node.state
    if mode == "full" or not state.get("swipeable") or node.interactive or node.wci:
        return False
    if state.get("scrollable") or state.get("live"):
        return False
    if mode == "interactive":
        return node.role not in _ALWAYS_LISTED and not (node.role == "group" and node.name)
    return node.role in WRAPPER_ROLES and not node.name


def _is_heading_of_clickable(node: Node, parent: Node) -> bool:
    is_plain = node.role == "heading" and not node.children and not node.ref
    return is_plain and parent.role == "generic" and parent.interactive and node.name in (parent.name or parent.hint)
