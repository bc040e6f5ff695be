"""Honeypots: text fields that a page hides from people, so that only a robot fills them."""

from __future__ import annotations

import re

from ...basics.strings import number
from ..children import child_items, visible_text
from ..effort import VISIT
from ..facts import FIELDS, LANDMARKS, NOTICES, words
from ..item import Item
from ..role import role_of

_TYPED = words("text email url tel password number search")
_PAGE_ROLES = LANDMARKS | NOTICES
_NO_DRAWING = words("label br p h1 h2 h3 h4 h5 h6")
_WRAPPERS = 3  # How many boxes round a field may be its own wrappers.
_OFF_PAGE = 300  # So many pixels take a field off the page. At ten times that, it is no slide or drawer either.
_FEWEST_CODE_CELLS = 4
_PIXELS = {"em": 16, "rem": 16, "vw": 3.9, "%": 3.9, "vh": 8.44}


def is_decoy(item: Item) -> bool:
    if item.hidden or (item.tag != "textarea" and item.input_type not in _TYPED):
        return False
    hidden = _concealer(item)
    if not hidden or role_of(item) == "combobox" or item.word("autocomplete") == "one-time-code":
        return False
    if any(_shows(label, hidden) for label in item.reading.labels_of(item)):
        return False
    if item.attr("tabindex") == "-1":
        return True
    # Editors take keys through a speck of a textarea, which may be anywhere in the page.
    return not (item.tag == "textarea" and _is_speck(item)) and not _is_drawn_by_widget(item, hidden)


def _shows(label: Item, hidden: Item) -> bool:
    is_inside = label is hidden or label.above(lambda above: above is hidden)
    return not (label.hidden or is_inside or _concealer(label) or _is_speck(label))


def _pixels(length: str) -> float:
    return (number(length) or 0) * _PIXELS.get(re.sub(r"[^a-z%]", "", length), 1)


def _is_speck(item: Item) -> bool:
    return "width" in item.style and _pixels(item.style["width"]) < 3


def _is_page_part(item: Item) -> bool:
    return item.tag in ("html", "body", "form") or role_of(item) in _PAGE_ROLES


def _holds_other_control(box: Item, field: Item) -> bool:
    children = child_items(box)
    box.reading.spend(VISIT * len(children) // 10, "hidden fields")
    return any(
        child.tag in FIELDS or child.tag == "button" or _holds_other_control(child, field)
        for child in children
        if child is not field and not child.unrendered
    )


def _offset(item: Item) -> float:
    """How far to the left or up the item is set."""
    style = item.style
    names = ("margin-left",) if style.get("position", "static") == "static" else ("margin-left", "left", "top")
    return -min(_pixels(style.get(name, "")) for name in names)


def _is_transparent(box: Item, item: Item) -> bool:
    """A box that fades in is only transparent for now."""
    style = box.style
    fades = style.get("animation", "none") != "none" or (box is not item and "transition" in style)
    return number(style.get("opacity", "1")) == 0 and not fades


def _concealer(item: Item) -> Item | None:
    """The item or its wrapper, whichever keeps it out of sight."""
    box: Item | None = item
    for _ in range(_WRAPPERS + 1):
        if not box or _is_page_part(box):
            break
        offset = _offset(box) if box.style else 0
        if offset >= _OFF_PAGE * 10:
            return box
        if box.style and (offset >= _OFF_PAGE or _is_transparent(box, item)) and not _holds_other_control(box, item):
            return box
        box = box.parent
    return None


def _has_code_cells(box: Item) -> bool:
    """Whether it is a box of cells that each draw one character of a code."""
    cells = (cell for cell in child_items(box) if cell.tag in ("div", "span", "li"))
    drawn = sum(not _holds_other_control(cell, box) and len(visible_text(cell, 2).strip()) < 2 for cell in cells)
    return drawn >= _FEWEST_CODE_CELLS


def _is_drawn_by_widget(field: Item, inner: Item) -> bool:
    """Whether something is drawn in place of the field, as by an editor or a code box."""
    for _ in range(_WRAPPERS):
        box = inner.parent
        if not box or inner not in (parts := child_items(box)):
            break
        box.reading.spend(VISIT * len(parts) // 10, "hidden fields")
        at = parts.index(inner)
        near = parts[max(at - 1, 0) : at + 2]
        beside = [part for part in near if part is not inner and not part.unrendered and part.tag not in _NO_DRAWING]
        if any(map(_has_code_cells, beside)) or (box.tag != "body" and _has_code_cells(box)):
            return True
        if _is_page_part(box) or _holds_other_control(box, field):
            break
        if beside:
            return True
        inner = box
    return False
