"""One item as a node, without its children."""

from __future__ import annotations

from ...basics.strings import has_text
from ..facts import CELLS, CONTROLS, FIELDS, NAMED_INPUT_TYPES, PUBLISHING_LINKS, RANGES, TEXT_FIELDS, words
from ..item import Item
from ..name import description_of, name_of, placeholder_of
from ..role import is_link, role_of, takes_focus
from ..value import value_of
from .hint import hint_of
from .node import Draft
from .states import states_of

_GRID_ATTRIBUTES = words("tabindex aria-expanded aria-selected")
_HANDLERS = words(
    "onclick ondblclick onmousedown onmouseup onpointerdown ontouchstart ontouchend ondrop ng-click data-ng-click"
)


def is_control(item: Item) -> bool:
    """A control by its role or its tag. The options of a native select are chosen through the select."""
    role = role_of(item)
    if role in CONTROLS:
        return item.tag != "option"
    return item.aria and (role in PUBLISHING_LINKS or is_link(item) or item.tag == "button" or item.tag in FIELDS)


def has_own_pointer(item: Item) -> bool:
    return item.cursor in ("pointer", "grab", "move") and item.parent is not None and item.parent.cursor != item.cursor


def is_grid_control(item: Item) -> bool:
    """A cell or row of a grid that takes the focus, or can be selected or expanded."""
    if _GRID_ATTRIBUTES.isdisjoint(item.attrs) or not (role_of(item) == "row" or item.role in CELLS):
        return False
    return bool(item.above(lambda above: role_of(above) in ("grid", "treegrid")))


def looks_clickable(item: Item) -> bool:
    tag = item.tag
    if tag == "li" and item.parent and not _HANDLERS.isdisjoint(item.parent.attrs):
        return True  # The handler of a list is for its items.
    if not item.attrs and not item.style and tag != "canvas":
        return False
    if tag in ("html", "body") or (tag == "label" and item.reading.control_of(item.el) is not None):
        return False
    if tag == "canvas" or (tag in ("video", "audio") and "controls" in item.attrs) or is_grid_control(item):
        return True
    return has_own_pointer(item) or not _HANDLERS.isdisjoint(item.attrs) or item.attrs.get("draggable") == "true"


def describe(item: Item, interactive: bool, named: bool = True) -> Draft:
    role = role_of(item)
    node = Draft(role, item, name_of(item) if named else "", -1, item.tag, interactive=interactive)
    if named and (item.aria or "title" in item.attrs or item.tag == "svg"):
        node.description = description_of(item)
    if role in TEXT_FIELDS or role in RANGES or item.tag in FIELDS:
        node.value = value_of(item)
        if not node.value and placeholder_of(item) != node.name:
            node.placeholder = placeholder_of(item)
        node.input_type = item.input_type if item.input_type in NAMED_INPUT_TYPES else ""
    if interactive and not has_text(node.name) and not (role in TEXT_FIELDS and item.tag not in FIELDS and node.value):
        node.hint = hint_of(item)
    node.state = states_of(item, role, interactive)
    node.focusable = takes_focus(item) and not ("disabled" in node.state and not item.aria)
    return node


def mark_hidden(node: Draft) -> None:
    node.state = {**(node.state or {}), "hidden": True}
