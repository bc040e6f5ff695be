"""What controls hold when the page has just loaded."""

from __future__ import annotations

import math
import re
from collections.abc import Collection

from ..basics.strings import number, tidy
from .children import child_items, children_of, visible_text
from .facts import RANGES, TEXT_FIELDS
from .item import Item
from .role import is_editing_host, is_list_box, role_of

_FINEST_STEP = 1e-100  # A finer one could make the number of steps infinite.


def value_of(item: Item) -> str:
    return "" if item.secret else raw_value(item)


def raw_value(item: Item) -> str:
    """What a control holds, secret or not. Only `value_of` may go into a result."""
    role = role_of(item)
    if item.tag == "select":
        return ", ".join(map(_raw_label if item.secret else option_label, selected_options(item)))
    if role in RANGES and (stated := item.attr("aria-valuetext") or item.attr("aria-valuenow")):
        return stated
    if item.tag in ("progress", "meter"):
        return str(number(item.attr("value")) or 0) if "value" in item.attrs else ""
    if item.tag in ("input", "textarea"):
        return _field_value(item) if role in TEXT_FIELDS or role in RANGES else ""
    if role == "listbox":
        return ", ".join(_selected_in_listbox(item))
    if is_editing_host(item) and not item.secret:
        return _lines_in(item).replace("\u200b", "").rstrip("\n")
    holds_field = any(child.tag == "input" for child in child_items(item))
    if role == "combobox" and not holds_field and _shows_options(item):
        return _combobox_value(item)
    return tidy(visible_text(item)) if role in TEXT_FIELDS and not holds_field else ""


def option_label(option: Item) -> str:
    return "" if option.secret else _raw_label(option)


def _raw_label(option: Item) -> str:
    return tidy(option.attr("label") or option.el.text())


def selected_options(select: Item) -> Collection[Item]:
    reading = select.reading
    if select not in reading.selected:
        options = [reading.item_of(el) for el in select.el.descendants() if el.tag == "option"]
        chosen = [option for option in options if "selected" in option.attrs]
        if not chosen and not is_list_box(select):
            chosen = [option for option in options if "disabled" not in option.attrs][:1]
        reading.selected[select] = dict.fromkeys(chosen if "multiple" in select.attrs else chosen[-1:])
    return reading.selected[select]


def _field_value(item: Item) -> str:
    if item.tag == "textarea":
        return re.sub(r"\r\n?", "\n", item.el.text())
    value = item.attr("value").replace("\n", "").replace("\r", "")
    if item.input_type == "range":
        return _range_value(item)
    if item.input_type == "color":
        return value.lower() if re.fullmatch(r"#[\da-fA-F]{6}", value) else "#000000"
    return "" if item.input_type == "number" and number(value) is None else value


def _range_value(item: Item) -> str:
    low, high, value = (number(item.attr(name)) for name in ("min", "max", "value"))
    low, high = low or 0, 100 if high is None else high
    if value is None:
        step = max(abs(number(item.attr("step")) or 1), _FINEST_STEP)
        value = low + math.floor((high - low) / 2 / step + 0.5) * step
    return f"{max(low, min(high, value)):.15g}"


def _selected_in_listbox(item: Item) -> list[str]:
    if item.word("aria-selected") == "true":
        return [] if item.secret else [tidy(item.attr("aria-label") or visible_text(item))]
    return [label for child in child_items(item) for label in _selected_in_listbox(child)]


def _shows_options(item: Item) -> bool:
    return any(role_of(child) == "option" or _shows_options(child) for child in child_items(item) if not child.hidden)


def _combobox_value(item: Item) -> str:
    """A combobox that has its list inside it holds the selected option, or else the text beside the list."""
    beside = (
        child if isinstance(child, str) else visible_text(child)
        for child in children_of(item)
        if isinstance(child, str) or not (role_of(child) == "option" or _shows_options(child))
    )
    return ", ".join(_selected_in_listbox(item)) or tidy(" ".join(beside))


def _lines_in(item: Item) -> str:
    """The text of an editor, one line a block."""
    text = ""
    for child in children_of(item):
        at_start = not text or text.endswith("\n")
        if isinstance(child, str):
            part = re.sub(r"[ \t\n]+", " ", child)
            text += child if item.tag == "pre" else part.lstrip(" ") if at_start else part
        elif child.tag == "br":
            text += "\n"
        elif not child.hidden:
            inner = _lines_in(child)
            text += inner if child.inline else "\n"[at_start:] + (inner and inner.removesuffix("\n") + "\n")
    return text
