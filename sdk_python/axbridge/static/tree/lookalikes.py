"""Find, for controls that look alike, the row or card that tells each from the others."""

from __future__ import annotations

from collections.abc import Iterable

from ...basics.strings import SPACE, has_text
from ..children import visible_text
from ..facts import LANDMARKS, NOTICES
from ..item import Item
from ..role import role_of
from .node import Draft

_CARD_LENGTH = 200


def is_row(item: Item) -> bool:
    return role_of(item) in ("row", "listitem", "article")


def lookalike_groups(controls: Iterable[Draft]) -> list[list[Draft]]:
    """The groups of controls with one role and label. A field without a name counts even when it is alone."""
    groups: dict[tuple[str, str], list[Draft]] = {}
    for node in controls:
        groups.setdefault((node.role, node.name or node.hint), []).append(node)
    return [group for group in groups.values() if _needs_context(group)]


def cards_of(group: list[Draft]) -> list[Item | None]:
    """Each control's card: the widest ancestor that holds none of its look-alikes, or the nearest row with text."""
    shared: dict[Item, bool] = {}
    for node in group:
        item = node.item.parent
        while item and item not in shared:
            shared[item] = False
            item = item.parent
        if item:
            shared[item] = True
    return [_card(node.item, shared, len(group) == 1) for node in group]


def _needs_context(group: list[Draft]) -> bool:
    if len(group) == 1:
        return not group[0].name and group[0].role not in ("link", "button", "generic")
    href = group[0].item.attr("href")
    goes_nowhere = href in ("", "#") or href.lower().startswith("javascript:")
    return goes_nowhere or any(node.item.attr("href") != href for node in group)


def _card(control: Item, shared: dict[Item, bool], alone: bool) -> Item | None:
    own_text = visible_text(control).strip(SPACE)
    limit = len(own_text) + _CARD_LENGTH
    card, item = None, control.parent
    while item and not shared[item] and item.tag != "body" and role_of(item) not in LANDMARKS | NOTICES:
        text = visible_text(item, limit).strip(SPACE)
        if has_text(text) and text != own_text:
            if card and len(text) > limit and not is_row(item):
                break
            card = item
            if is_row(item) or item.tag == "tr" or alone:
                break
        item = item.parent
    return card
