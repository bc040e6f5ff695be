"""The tree while it is being built."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...basics.strings import SPACE, has_text, single_spaced
from ..item import Item

Options = dict[str, Any]  # Every static option, checked, by its Python name.


@dataclass(slots=True, eq=False)
class Draft:
    """For a text, `item` is the element where it starts, and `index` its place among that one's children."""

    role: str
    item: Item
    name: str = ""
    index: int = -1
    tag: str = ""
    hint: str = ""
    interactive: bool = False
    focusable: bool = False
    value: str = ""
    placeholder: str = ""
    input_type: str = ""
    description: str = ""
    state: dict[str, object] | None = None
    complains: bool = False  # A text that says what is wrong with the field beside it.
    left_out: int = 0  # For a note: how many nodes it stands for.
    children: Sequence[Draft] = ()

    @property
    def annotated(self) -> bool:
        return self.item.annotated and bool(self.tag)


def each_node(nodes: Sequence[Draft]) -> Iterator[Draft]:
    """These nodes and all below them, in document order."""
    stack = list(reversed(nodes))
    while stack:
        node = stack.pop()
        yield node
        if node.children:
            stack += reversed(node.children)


def note(nodes: Sequence[Draft], what: str, *options: str) -> Draft:
    """Stands for nodes that are left out, and says how to read them."""
    count = sum(node.left_out or 1 for node in each_node(nodes))
    advice = " ".join(f"{option}=False" for option in options)
    return Draft("note", nodes[0].item, f"{what} left out: read with {advice}", -2, left_out=count)


class Sink:
    """Collects a node's children. Text gathers into one run until a block edge or another node ends it."""

    def __init__(self, preformatted: bool = False) -> None:
        self.nodes: list[Draft] = []
        self.preformatted = preformatted
        self._run: list[str] = []

    def add_text(self, text: str, item: Item, index: int) -> None:
        if self._run:
            self._run.append(text)
        elif not text.isspace() and has_text(text):
            self._run.append(text)
            self.nodes.append(Draft("text", item, "", index))

    def add_space(self) -> None:
        if self._run:
            self._run.append(" ")

    def end_run(self) -> None:
        if self._run:
            text = "".join(self._run)
            self.nodes[-1].name = text.strip(SPACE) if self.preformatted else single_spaced(text)
            self._run = []

    def add(self, node: Draft) -> None:
        self.end_run()
        self.nodes.append(node)
