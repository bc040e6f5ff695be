"""The error messages of fields that no ARIA ties to them, known by their place, and their class, colour or words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...generated.aria import ERROR_CLASSES, ERROR_WORDS
from ..facts import words
from ..item import Item
from .node import Draft, each_node

_FIELD_ROLES = words("textbox searchbox combobox listbox spinbutton checkbox radio switch slider")
_REACH = 3  # A unit, a counter or a button may stand between a field and its message.
_WORDS = re.compile(r"[^\s!-@\[-`{-~€£¥]{2}")  # Not a price, nor the asterisk of a required field.
_REDS = words("red darkred crimson firebrick brown orangered tomato indianred")


def mark_complaints(nodes: Sequence[Draft]) -> None:
    leaves = [node for node in each_node(nodes) if node.interactive or node.role in ("text", "heading")]
    for at, field in enumerate(leaves):
        for i in range(max(at - 1, 0), min(at + _REACH + 1, len(leaves))) if field.role in _FIELD_ROLES else ():
            node = leaves[i]
            if i > at and (node.role == "heading" or node.role in _FIELD_ROLES):
                break
            # A message that ARIA ties to the field is on the field's own line.
            if _is_complaint(node, i > at) and node.name not in field.description:
                node.complains = True


def _is_complaint(node: Draft, follows: bool) -> bool:
    item = node.item
    if node.role != "text" or not _WORDS.search(node.name) or (item.tag == "label" and not _has_error_class(item)):
        return False
    if _has_error_class(item) or ERROR_WORDS.search(node.name):
        return True
    return follows and (_has_error_class(item.parent) or _is_red(item))


def _has_error_class(item: Item | None) -> bool:
    return bool(item and ERROR_CLASSES.search(f"{item.attr('class')} {item.attr('id')}"))


def _is_red(item: Item) -> bool:
    colours = item.reading.colours
    source = item if item.el in colours else item.above(lambda above: above.el in colours)
    colour = colours[source.el].get("color", "") if source else ""
    if match := re.fullmatch(r"#([\da-f]{2})([\da-f]{2})([\da-f]{2})\w{0,2}|#([\da-f])([\da-f])([\da-f])\w?", colour):
        red, green, blue = (int((part * 2)[:2], 16) for part in match.groups() if part)
    elif match := re.match(r"rgba?\(\s*(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})", colour):
        red, green, blue = map(int, match.groups())
    else:
        return colour in _REDS
    return red > 130 and green < red * 0.5 and blue < red * 0.55
