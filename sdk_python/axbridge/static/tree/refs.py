"""Refs with no page to remember them: they follow from the tree of the whole page."""

from __future__ import annotations

from collections.abc import Sequence

from ...errors import BridgeError, excerpt
from ..item import Item
from .labels import stand_in
from .node import Draft, each_node


class Refs:
    """Controls come first, in order. Every other node has a number too, so `max_text_length` shifts none."""

    def __init__(self, nodes: Sequence[Draft], first: int) -> None:
        self._first = first
        listed = sorted(each_node(nodes), key=lambda node: not node.interactive)
        keys = dict.fromkeys((node.item, node.index) for node in listed)
        self._numbers = {key: number for number, key in enumerate(keys, first)}

    def ref_of(self, node: Draft) -> str:
        return f"e{self._numbers.setdefault((node.item, node.index), self._first + len(self._numbers))}"

    def root_of(self, ref: str) -> Item:
        """The ref of a text stands for the block that holds it, and a restyled input for its label."""
        for (item, index), number in self._numbers.items():
            if ref == f"e{number}":
                while index >= 0 and item.parent and item.display.startswith(("inline", "contents", "table-cell")):
                    item = item.parent
                return stand_in(item) or item
        raise BridgeError("not_found", f"option root is no ref of this page with these options: {excerpt(ref)}")
