"""Apply the edits that turn one tree into the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import excerpt
from .checking import known_part, malformed
from .generated import shapes
from .generated.messages import Change, change_from_wire


def apply_changes(tree: Mapping[str, Any], changes: Iterable[Change | Mapping[str, Any]]) -> dict[str, Any]:
    """The wire's `tree` after the changes. `tree` stays as it was, and shares its unchanged nodes with the result.

    A change that doesn't fit the tree is a `no_reply` error: start again from a fresh snapshot.
    """
    root = dict(tree)
    # Each list is copied once, however many changes pass through it. Holding the copies keeps their ids unique.
    copies: dict[int, list[dict[str, Any]]] = {}
    top = [root]
    for given in changes:
        change = given if isinstance(given, Change) else change_from_wire(known_part(given, shapes.CHANGE, "a change"))
        siblings, index = top, 0
        for step in change.path:
            parent = _node_at(siblings, index, change)
            children = parent.get("children", [])
            if id(children) not in copies:
                children = list(children)
                copies[id(children)] = children
            holder = siblings[index] = {**parent, "children": children}
            siblings, index = children, step
        _edit(siblings, index, change)
        if not siblings:
            del holder["children"]
    return top[0]


def _edit(siblings: list[dict[str, Any]], index: int, change: Change) -> None:
    node = change.node.to_dict()
    if change.op == "add" and index <= len(siblings):
        siblings.insert(index, node)
        return
    old = _node_at(siblings, index, change)
    if change.op == "remove":
        del siblings[index]
        return
    node.pop("children", None)
    siblings[index] = {**node, "children": old["children"]} if "children" in old else node


def _node_at(siblings: list[dict[str, Any]], index: int, change: Change) -> dict[str, Any]:
    if index >= len(siblings):
        raise malformed(f"the path {excerpt(list(change.path))} is not in the tree")
    return siblings[index]
