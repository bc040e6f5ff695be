"""A plain element. Making and reading these costs a third of what lxml's proxies do."""

from __future__ import annotations

from collections.abc import Iterator


class Element:
    __slots__ = ("attrs", "nodes", "parent", "place", "tag")

    def __init__(self, tag: str, attrs: dict[str, str], parent: Element | None) -> None:
        self.tag = tag
        self.attrs = attrs
        self.parent = parent
        self.nodes: list[Element | str] = []
        self.place = 0  # Its index in the parent's nodes.
        if parent:
            self.place = len(parent.nodes)
            parent.nodes.append(self)

    def get(self, name: str) -> str:
        return self.attrs.get(name, "")

    def children(self, start: int = 0, step: int = 1) -> Iterator[Element]:
        """The child elements from an index of `nodes`, forwards or backwards."""
        nodes = (self.nodes[i] for i in range(start, len(self.nodes) if step > 0 else -1, step))
        return (node for node in nodes if isinstance(node, Element))

    def ancestors(self) -> Iterator[Element]:
        at = self.parent
        while at:
            yield at
            at = at.parent

    def descendants(self) -> Iterator[Element]:
        return (node for node in self._below() if isinstance(node, Element))

    def text(self) -> str:
        return "".join(node for node in self._below() if isinstance(node, str))

    def _below(self) -> Iterator[Element | str]:
        stack = self.nodes[::-1]
        while stack:
            node = stack.pop()
            yield node
            if isinstance(node, Element):
                stack += reversed(node.nodes)
