"""Each control with the text around it: its row or card, and the headings above it."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ..generated.grounding import CARD_ROLES, REACH
from ..model.generated.messages import Node
from .terms import terms_of


@dataclass(eq=False)
class Piece:
    """A run of text, a heading or a control, in reading order."""

    node: Node
    text: str

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_of(self.text)


@dataclass(eq=False)
class _Box:
    """The pieces of one node."""

    role: str
    parent: _Box | None
    start: int
    end: int = 0


@dataclass(eq=False)
class Control:
    own: Piece
    titles: tuple[Piece, ...]
    """The headings and the names of regions above it, the nearest last."""
    position: int
    box: _Box
    near: list[Piece] = field(default_factory=list)
    alike: list[Control] = field(default_factory=list)
    """All controls of its role and label, itself among them."""


def controls_of(tree: Node) -> list[Control]:
    reading = _Reading(tree)
    groups: dict[tuple[str, str], list[Control]] = defaultdict(list)
    for control in reading.controls:
        node = control.own.node
        control.alike = groups[node.role, node.name or node.hint]
        control.alike.append(control)
    for group in groups.values():
        positions = [control.position for control in group]
        for control in group:
            control.near = reading.near(control, positions)
    return reading.controls


class _Reading:
    def __init__(self, tree: Node) -> None:
        self.pieces: list[Piece] = []
        self.controls: list[Control] = []
        self._read(tree, None, ())

    def _read(self, node: Node, parent: _Box | None, titles: tuple[Piece, ...]) -> None:
        box = _Box(node.role, parent, len(self.pieces))
        if node.interactive and node.ref and parent:
            label = (node.name, node.hint, node.value, node.placeholder, node.description)
            options = (child.name for child in node.walk() if child.role == "option" and not child.interactive)
            self.pieces.append(Piece(node, " ".join(filter(None, (*label, *options)))))
            self.controls.append(Control(self.pieces[-1], titles, box.start, parent))
        elif node.name and parent:
            self.pieces.append(Piece(node, node.name))
            titles += (self.pieces[-1],)
        headings: list[Piece] = []
        for child in () if node.tag == "select" else node.children:
            if child.role == "heading" and child.name:
                level = child.state.get("level", 2)
                headings = [above for above in headings if above.node.state.get("level", 2) < level][-5:]
                headings.append(Piece(child, child.name))
            self._read(child, box, (*titles, *headings))
        box.end = len(self.pieces)

    def near(self, control: Control, alike: list[int]) -> list[Piece]:
        """The text of the nearest box that has any, or of the row or card just around that box."""
        box = control.box
        found = self._in_box(control, box, alike)
        while box.parent and (not found or (box.parent.role in CARD_ROLES and box.role not in CARD_ROLES)):
            box = box.parent
            found = self._in_box(control, box, alike) or found
        return found

    def _in_box(self, control: Control, box: _Box, alike: list[int]) -> list[Piece]:
        at = control.position
        start, end = max(box.start, at - REACH), min(box.end, at + REACH)
        first, own, last = (bisect_left(alike, position) for position in (box.start, at, box.end))
        if last - first > 1:
            # Cards without roles leave a flat list. Text goes with the control after it, unless a control leads.
            if any(
                not piece.node.interactive for piece in self.pieces[max(box.start, alike[first] - 3) : alike[first]]
            ):
                start, end = max(start, alike[own - 1] + 1 if own > first else 0), at
            else:
                start, end = at, min(end, alike[own + 1] if own + 1 < last else end)
        if box.role not in CARD_ROLES:
            headings = [index for index in range(start, end) if self.pieces[index].node.role == "heading"]
            start = max((index for index in headings if index < at), default=start)
            end = min((index for index in headings if index > at), default=end)
        return [piece for piece in self.pieces[start:end] if piece is not control.own and _tells(piece, len(alike) > 1)]


def _tells(piece: Piece, has_lookalikes: bool) -> bool:
    """Whether this piece can identify a row.

    A button next to a control can't, but a link may be all that names the row.
    """
    role = piece.node.role
    return bool(piece.terms) and (
        not piece.node.interactive or (role != "button" and (has_lookalikes or role != "link"))
    )
