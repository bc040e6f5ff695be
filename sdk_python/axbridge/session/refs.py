"""Remember what each ref meant when the caller was given it, so that an action can't hit anything else."""

from __future__ import annotations

import re
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..errors import BridgeError, excerpt
from ..model.changes import Change
from ..model.node import Node

_REF = re.compile(r"e([0-9]{1,10})")
MAX_REFS = 200_000
SPARE_REFS = 2_000


class Target(NamedTuple):
    """A ref or a selector, the document that it belongs to, and what it must still be."""

    ref: str
    document_id: str | None = None
    expect: dict[str, Any] | None = None


class RefBook:
    """Holds one document's refs. Of those it has forgotten, it keeps only the highest number."""

    def __init__(self) -> None:
        self._document_id: str | None = None
        self._expected: OrderedDict[str, dict[str, Any]] = OrderedDict()
        self._highest_forgotten = 0

    def __len__(self) -> int:
        return len(self._expected)

    def remember(self, document_id: str | None, nodes: Iterable[Node]) -> None:
        if document_id != self._document_id:
            self._forget_down_to(0)
            self._document_id = document_id
        for node in nodes:
            if node.ref:
                self._expected[node.ref] = _expectation(node)
                self._expected.move_to_end(node.ref)
        self._forget_down_to(MAX_REFS)

    def remember_page(self, document_id: str | None, tree: Node) -> None:
        """A ref that the whole page lacks is gone or hidden. The latest of those stay, for a menu that opens again."""
        nodes = [node for node in tree.walk() if node.ref]
        self.remember(document_id, nodes)
        self._forget_down_to(len(nodes) + SPARE_REFS)

    def remember_changes(self, document_id: str | None, changes: Iterable[Change]) -> None:
        self.remember(document_id, (node for change in changes if change.op != "remove" for node in change.node.walk()))

    def target(self, node: object) -> Target:
        if isinstance(node, Node):
            return _target_of(node)
        if not isinstance(node, str) or not node.strip():
            raise BridgeError("bad_request", f"give a Node or a ref such as 'e12', not {excerpt(node)}")
        number = _number(node)
        if not number:
            return Target(node)
        if node not in self._expected and number <= self._highest_forgotten:
            raise BridgeError("stale_ref", f"{node} is from an earlier page, or long gone. Take a new snapshot.")
        return Target(node, self._document_id, self._expected.get(node))

    def _forget_down_to(self, size: int) -> None:
        while len(self._expected) > size:
            ref, _ = self._expected.popitem(last=False)
            self._highest_forgotten = max(self._highest_forgotten, _number(ref))


def _target_of(node: Node) -> Target:
    # Without its document, a ref is only a number, which any page may have given to something else.
    handle = (node._document_id and node.ref) or node.selector
    if not handle:
        raise BridgeError(
            "bad_request", f"{node!r} has no ref from a live page; choose a control, or use include_selectors=True"
        )
    return Target(handle, node._document_id, _expectation(node))


def _expectation(node: Node) -> dict[str, Any]:
    expect: dict[str, Any] = {"role": node.role, "name": node.name}
    if node.name_hash is not None:
        expect["nameHash"] = node.name_hash
    if node.hint:
        expect["hint"] = node.hint
    return expect


def _number(ref: str) -> int:
    match = _REF.fullmatch(ref)
    return int(match[1]) if match else 0
