"""What a label means for the compact modes."""

from __future__ import annotations

from ...basics.strings import covers
from ..children import visible_text
from ..item import Item
from ..name import name_of
from .decoys import is_decoy


def stand_in(control: Item) -> Item | None:
    """The label through which a finger works a checkbox, radio or file input that the page hides to restyle it."""
    if control.reachable or control.inert or control.input_type not in ("checkbox", "radio", "file"):
        return None
    return next((label for label in control.reading.labels_of(control) if label.reachable), None)


def is_said_by_control(label: Item, control: Item) -> bool:
    """Whether the label's words are in the tree already, as its control's name, or are bait as its control is."""
    if is_decoy(control):
        return True
    return bool(control.reachable or stand_in(control)) and covers(name_of(control), visible_text(label))
