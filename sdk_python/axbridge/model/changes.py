"""The edits that turn one tree into the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..errors import excerpt
from . import shapes
from .node import Node, node_from_wire


@dataclass(frozen=True)
class Change:
    """`path` is a list of child indexes from the root. Only an added node comes with its children."""

    op: Literal["add", "remove", "update"]
    path: tuple[int, ...]
    node: Node

    def to_dict(self) -> dict[str, Any]:
        return {"op": self.op, "path": list(self.path), "node": self.node.to_dict()}


def changes_in(result: Mapping[str, Any]) -> tuple[Change, ...]:
    return tuple(_change_from(item, result.get("documentId")) for item in shapes.list_at(result, "changes"))


def apply_changes(tree: Mapping[str, Any], changes: Iterable[Change | Mapping[str, Any]]) -> dict[str, Any]:
    """The wire's `tree` after the changes. `tree` stays as it was, and shares its unchanged nodes with the result.

    A change that doesn't fit the tree is a `no_reply` error: start again from a fresh snapshot.
    """
    root = dict(tree)
    # Each list is copied once, however many changes pass through it. Holding the copies keeps their ids unique.
    copies: dict[int, list[dict[str, Any]]] = {}
    top = [root]
    for given in changes:
        change = given if isinstance(given, Change) else _change_from(given, None)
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
        raise shapes.malformed(f"the path {excerpt(list(change.path))} is not in the tree")
    return siblings[index]


def _change_from(item: object, document_id: str | None) -> Change:
    wire = shapes.known_part(item, shapes.CHANGE, "a change")
    op, path = wire["op"], tuple(wire["path"])
    if op not in ("add", "remove", "update"):
        raise shapes.malformed(f"a change has the op {excerpt(op)}")
    if min(path, default=0) < 0 or (not path and op != "update"):
        raise shapes.malformed(f"can't {op} at the path {excerpt(list(path))}")
    shapes.check(wire.get("node"), shapes.NODE, "a change's node", depth=2 * len(path))
    return Change(op, path, node_from_wire(wire["node"], document_id))
