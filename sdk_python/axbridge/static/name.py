"""Accessible Name and Description Computation 1.2."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..basics.strings import has_text, tidy
from .children import child_items, children_of, visible_text
from .effort import CHARACTER, VISIT
from .facts import FIELDS, NAMED_BY_CONTENT, OPAQUE, PUBLISHING_LINKS, RANGES, TEXT_FIELDS, pairs, words
from .generated import generated_text, transformed
from .item import Item
from .reading import LABELABLE
from .role import role_of, svg_child_text
from .value import option_label, value_of

_CAPTION_TAGS = pairs("fieldset:legend table:caption")
_DEFAULT_LABELS = pairs("submit:Submit reset:Reset image:Submit button:")
_EMBEDDED = TEXT_FIELDS | RANGES | {"listbox"}
_NAMELESS = words("div li ol p span ul")
_NAMING = words("title contenteditable")
_OWN_PLACE = "\uffff"  # Holds the place of a control in the text of its own label.
_BEFORE_MARK = re.compile(_OWN_PLACE + r"(?=[*:.,;)])")
_MAX_HOPS = 4
_MAX_LEVELS = 30  # Deeper below a root or a label, content counts as plain text, to spare the stack.


class _Traversal(NamedTuple):
    mark: object  # Marks the items that this computation has taken in.
    root: Item
    reads_hidden: bool = False  # The target of a reference or label is itself hidden, so hidden content counts.
    referenced: bool = False  # Inside the target of aria-labelledby or aria-describedby.
    hops: int = 0


def name_of(item: Item) -> str:
    if item.name is None and item.tag in _NAMELESS and not item.aria and _NAMING.isdisjoint(item.attrs):
        item.name = ""
    elif item.name is None and item.tag == "a" and (text := _plain_link_text(item)):
        item.name = text
    elif item.name is None:
        item.name = tidy(_alternative(item, _Traversal(object(), item, item.hidden), 0))
    return item.name


def description_of(item: Item) -> str:
    described_by = item.reading.referenced(item, "aria-describedby")
    stated = _follow(described_by, _Traversal(object(), item), True) or _own(item, "aria-description")
    text = tidy(stated or _own(item, "title") or (svg_child_text(item, "desc") if item.tag == "svg" else ""))
    return text if text != name_of(item) and has_text(text) else ""


def placeholder_of(item: Item) -> str:
    return tidy(_own(item, "placeholder") or _own(item, "aria-placeholder"))


def _plain_link_text(item: Item) -> str:
    """A short cut for the commonest named element: a link that holds only text, with nothing to alter it."""
    if item.aria or item.style or item.transform or item.in_svg or not item.shows_text or role_of(item) != "link":
        return ""
    children = children_of(item)
    return tidy(children[0]) if len(children) == 1 and isinstance(children[0], str) else ""


def _non_blank(text: str) -> str:
    return text if text.strip(" \t\n\f\r") else ""


def _own(item: Item, name: str) -> str:
    """The label attributes of a redacted element may repeat its content. A field's are about the field."""
    if name not in item.attrs or (item.secret and item.tag not in FIELDS):
        return ""
    return _non_blank(item.attrs[name])


def _follow(targets: list[Item], origin: _Traversal, referenced: bool) -> str:
    if not targets or origin.hops >= _MAX_HOPS:
        return ""
    onward = origin._replace(referenced=referenced or origin.referenced, hops=origin.hops + 1)
    parts = []
    for target in targets:
        if referenced or target.visit is not origin.mark:
            parts.append(_alternative(target, onward._replace(reads_hidden=target.hidden), 0))
            target.reading.spend(VISIT + CHARACTER * len(parts[-1]), "names")
    # The control parts the words on its two sides, but a closing mark stays with the word before it.
    return _non_blank(_BEFORE_MARK.sub("", " ".join(parts)).replace(_OWN_PLACE, " "))


def _host_label(item: Item, traversal: _Traversal) -> str:
    tag = item.tag
    if tag in ("img", "area"):
        return _own(item, "alt")
    if item.in_svg:
        return _own(item, "xlink:title") or svg_child_text(item, "title")
    if tag == "option":
        return option_label(item)
    if tag == "optgroup":
        return _own(item, "label")
    if tag in _CAPTION_TAGS:
        captions = [child for child in child_items(item) if child.tag == _CAPTION_TAGS[tag] and not child.hidden]
        return _follow(captions[:1], traversal, False) or _own(item, "summary")
    return _control_label(item, traversal) if tag in LABELABLE else ""


def _control_label(item: Item, traversal: _Traversal) -> str:
    label = _follow(item.reading.labels_of(item), traversal, False)
    kind = item.input_type
    if kind == "file":
        return label or _own(item, "title") or "Choose File"
    if label or kind not in _DEFAULT_LABELS:
        return label
    value = "" if item.secret else item.attr("value")
    if kind == "image":
        return _own(item, "alt") or value or _own(item, "title") or _DEFAULT_LABELS[kind]
    return value if "value" in item.attrs else _DEFAULT_LABELS[kind]


def _from_content(item: Item, traversal: _Traversal, level: int) -> str:
    if level > _MAX_LEVELS:
        return visible_text(item)
    shows = traversal.reads_hidden or item.shows_text
    text, children = "", children_of(item)
    for child in children:
        if isinstance(child, str):
            if shows:
                text += transformed(item, child) if item.transform else child
        elif child is traversal.root and not traversal.referenced:
            text += _OWN_PLACE
        elif child.visit is not traversal.mark and (
            traversal.reads_hidden or not (child.unrendered or child.aria_hidden)
        ):
            part = _alternative(child, traversal, level + 1)
            text += part if child.inline and child.tag != "br" else f" {part} "
    item.reading.spend(VISIT * len(children) + len(text), "names")
    if shows and (item.style or item.tag == "q"):
        return generated_text(item, "before") + text + generated_text(item, "after")
    return text


def _uses_content(item: Item, role: str, traversal: _Traversal, level: int) -> bool:
    if item.tag in FIELDS or item.tag == "img":
        return False
    if item is not traversal.root or traversal.referenced:
        return not level or traversal.referenced or role not in OPAQUE or item.tag in ("address", "hgroup")
    if role == "row":
        return "role" in item.attrs or bool(item.above(lambda above: "grid" in role_of(above)))
    return role in NAMED_BY_CONTENT or role in PUBLISHING_LINKS


def _alternative(item: Item, traversal: _Traversal, level: int) -> str:
    """`level` is 0 for the root and for the target of a reference or label, and counts down from there."""
    item.visit = traversal.mark
    if item.invisible and not traversal.reads_hidden:
        return _from_content(item, traversal, level)
    role = role_of(item)
    gap = " " if level else ""  # Text that an element gets from elsewhere stands apart from its neighbours.
    if "aria-labelledby" in item.attrs and not traversal.referenced:
        labelled_by = _follow(item.reading.referenced(item, "aria-labelledby"), traversal, True)
        if labelled_by:
            return gap + labelled_by + gap
    if role in _EMBEDDED and item is not traversal.root and ((value := value_of(item)) or item.secret):
        return gap + value + gap
    if label := (item.aria and _own(item, "aria-label")) or (role != "none" and _host_label(item, traversal)):
        return gap + label + gap
    content = _from_content(item, traversal, level) if _uses_content(item, role, traversal, level) else ""
    if not item.attrs or role == "none" or _non_blank(content):
        return content
    tooltip = "" if level and role == "generic" else _own(item, "title")
    last = tooltip or (placeholder_of(item) if role in TEXT_FIELDS or role == "spinbutton" else "")
    return gap + last + gap if last else content
