"""Any side's tree as rows of role and name, in the one form in which trees are compared."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ..model.generated.messages import Node

Pair: TypeAlias = tuple[str, str]

_ALIASES = {"image": "img", "statictext": "text", "disclosuretriangle": "button", "disclosuretrianglegrouped": "button"}
# Wrappers, and what a browser adds for its own layout.
_NO_ROLE = re.compile(
    r"|generic|none|presentation|document|rootwebarea|inlinetextbox|linebreak|listmarker|layouttable.*"
)
_UNSEEN = re.compile(r"[\s\u00ad\u200b\ufeff\ue000-\uf8ff\U000f0000-\U0010ffff]+")
_BULLETS = "•◦▪▫‣⁃●○■□·"


class Row(NamedTuple):
    depth: int
    role: str
    name: str
    ref: str | None = None

    @property
    def pair(self) -> Pair | None:
        """None for a node with no name: it is shown, but not scored."""
        name = _UNSEEN.sub("", self.name).lstrip(_BULLETS).casefold()
        return (self.role, name) if name else None


def tidy(nodes: Iterable[Row]) -> list[Row]:
    """Give roles their ARIA names. Drop the nodes that have no role, and move their children up."""
    rows: list[Row] = []
    ancestors: list[int] = []
    for depth, role, name, ref in nodes:
        while ancestors and ancestors[-1] >= depth:
            ancestors.pop()
        role = _ALIASES.get(role.lower(), role.lower())
        row = Row(len(ancestors), role, " ".join(name.encode(errors="replace").decode().split()), ref)
        if not _NO_ROLE.fullmatch(role) and (role != "text" or row.pair):
            rows.append(row)
            ancestors.append(depth)
    return rows


def rows_of(tree: Node) -> list[Row]:
    rows, stack = [], [(0, tree)]
    while stack:
        depth, node = stack.pop()
        rows.append(Row(depth, node.role, node.name, node.ref))
        stack += ((depth + 1, child) for child in reversed(node.children))
    return tidy(rows)


def pairs_of(rows: Iterable[Row]) -> Counter[Pair]:
    return Counter(filter(None, (row.pair for row in rows)))


def unmatched(rows: list[Row], other: Counter[Pair]) -> list[int]:
    """The indexes of the rows that `other` lacks. Of equal rows, the later ones count as lacking."""
    left, indexes = other.copy(), []
    for index, row in enumerate(rows):
        if pair := row.pair:
            left[pair] -= 1
            if left[pair] < 0:
                indexes.append(index)
    return indexes
