"""Mode "interactive": the compact tree, without whatever doesn't help to choose a control."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise

from ...basics.strings import shorten
from ..facts import CELLS, GROUPINGS, LANDMARKS, NOTICES
from ..item import Item
from ..role import role_of
from .complaints import mark_complaints
from .lookalikes import cards_of, is_row, lookalike_groups
from .node import Draft, each_node

_CONTEXT_LENGTH = 80
_KEPT_ROLES = LANDMARKS | NOTICES | GROUPINGS


def interactive_nodes(compact: Sequence[Draft]) -> list[Draft]:
    mark_complaints(compact)
    context = _Context(compact)
    return context.arrange(context.collect(compact, []))


class _Context:
    def __init__(self, nodes: Sequence[Draft]) -> None:
        self._cards: dict[Item, Item | None] = {}
        # Controls that need telling apart; true for those with no card, which go by the text before them.
        self._lookalikes: dict[Draft, bool] = {}
        for group in lookalike_groups(node for node in each_node(nodes) if node.interactive):
            for node, card in zip(group, cards_of(group), strict=True):
                self._lookalikes[node] = not card
                if card:
                    self._cards[card] = card

    def collect(self, nodes: Sequence[Draft], out: list[Draft]) -> list[Draft]:
        """Add the kept nodes, and all text for `arrange` to choose from."""
        for node in nodes:
            if node.role == "text" or node.left_out:
                out.append(node)
            elif not _is_kept(node):
                if node.name and (node.role in CELLS or node.role == "img"):
                    out.append(_text(node, node.name))
                self.collect(node.children, out)
            elif self._prune(node):
                out.append(node)
        return out

    def arrange(self, nodes: list[Draft]) -> list[Draft]:
        """Group a flat list of texts and kept nodes into cards, and drop the texts that no control needs."""
        out = []
        following = dict(pairwise(nodes))
        for card, members in groupby(nodes, self._card_around):
            if card:
                out += self._card_node(card, list(members))
                continue
            for node in members:
                if not _is_text(node):
                    out.append(node)
                elif (after := following.get(node)) and after.role != "link" and self._lookalikes.get(after):
                    out.append(_text(node, node.name))
        return out

    def _prune(self, node: Draft) -> bool:
        """Prune a kept node's children, and tell whether it is still worth a line. Text is the point of an alert."""
        if node.children and node.tag != "select":
            inner = self.collect(node.children, [])
            brief = node.role in NOTICES and sum(map(_is_text, inner)) < 4
            node.children = inner if brief or node.role in ("alert", "status") else self.arrange(inner)
        kept_empty = node.interactive or node.annotated or node.role in ("heading", "iframe") or node.role in NOTICES
        return kept_empty or bool(node.children)

    def _card_around(self, node: Draft) -> Item | None:
        path = []
        item: Item | None = node.item
        while item and item not in self._cards:
            path.append(item)
            item = item.parent
        card = self._cards[item] if item else None
        self._cards.update(dict.fromkeys(path, card))
        return card

    def _card_node(self, card: Item, members: list[Draft]) -> list[Draft]:
        """Wrap a card's controls, with the start of its text. Links need none where another control names the card."""
        texts = [node for node in members if _is_text(node)]
        rest = [node for node in members if not _is_text(node)]
        alike = [node for node in rest if node in self._lookalikes]
        if not alike:
            return rest
        if card.annotated:  # It has a node already.
            return members
        if texts and not (all(node.role == "link" for node in alike) and len(rest) > len(alike)):
            rest.insert(0, _text(texts[0], " · ".join(text.name for text in texts[:20])))
        role = role_of(card) if is_row(card) else "group"
        return [Draft(role, card, tag=card.tag, children=rest)] if len(rest) > 1 else rest


def _is_text(node: Draft) -> bool:
    """A text that is kept only if a control needs it."""
    return node.role == "text" and not node.complains


def _text(source: Draft, text: str) -> Draft:
    return Draft("text", source.item, shorten(text, _CONTEXT_LENGTH), source.index)


def _is_kept(node: Draft) -> bool:
    if node.interactive or node.annotated or node.role in _KEPT_ROLES or "live" in (node.state or ()):
        return True
    return (node.role == "group" and bool(node.name)) or (node.role == "generic" and "-" in node.tag)
