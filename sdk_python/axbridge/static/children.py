"""The children of an item in the flat tree: through shadow roots, slots and aria-owns."""

from __future__ import annotations

import re
import sys

from ..basics.strings import SPACE, has_text
from .effort import CHARACTER, VISIT
from .element import Element
from .facts import PAYLOAD, words
from .item import Item

_LEAVES = words("area audio br embed frame hr iframe img input meter path progress textarea video")
_MAX_DEPTH = 120  # Deeper elements are listed side by side, so that no later pass can overflow the stack.
_SPACE = re.compile(f"[{SPACE}]+")


def children_of(item: Item) -> list[Item | str]:
    if item.children is None:
        children = _read(item)
        item.children = children if item.depth < _MAX_DEPTH else _flatten(children)
    return item.children


def child_items(item: Item) -> list[Item]:
    return [child for child in children_of(item) if not isinstance(child, str)]


def visible_text(item: Item, limit: int = sys.maxsize) -> str:
    """The text that a sighted user reads in an element, untidied. Reading stops soon after `limit` characters."""
    text = ""
    if item.unrendered or item.tag == "select":
        return text
    steps = 0
    for child in children_of(item):
        steps += VISIT
        if isinstance(child, str):
            steps += CHARACTER * len(child)
            text += _SPACE.sub(" ", child) if item.shows_text else ""
        else:
            gap = "" if child.inline and child.tag != "br" else " "
            inner = visible_text(child, limit - len(text))
            text += gap + inner + gap if inner.strip(SPACE) else inner or gap
        if len(text) > limit and len(text.strip()) > limit:
            break
    item.reading.spend(steps + len(text) // 8, "texts")
    return text


def _shadow_nodes(item: Item) -> list[Element | str]:
    reading, host = item.reading, item.scope.host
    if item.el in reading.shadows:
        return reading.shadows[item.el].root.nodes
    name = item.attr("name")
    if item.tag == "slot" and host is not None and reading.slots[host].get(name) is item.el:
        reading.spend(len(host.nodes) * VISIT // 10, "slots")
        light = (node for node in host.nodes if node is not item.scope.root)
        if assigned := [node for node in light if ("" if isinstance(node, str) else node.get("slot")) == name]:
            return assigned
    return item.el.nodes


def _read(item: Item) -> list[Item | str]:
    if item.tag in _LEAVES:
        return []
    reading = item.reading
    children: list[Item | str] = []
    for node in _shadow_nodes(item) if reading.shadows else item.el.nodes:
        if isinstance(node, str):
            children.append("[redacted]" if item.secret and has_text(node) else node)
        elif node.tag not in PAYLOAD and (node not in reading.owners or reading.item_of(reading.owners[node]).hidden):
            child = reading.items.get(node)
            if not child:
                scope = reading.scope_of(node) if reading.shadows else item.scope
                child = reading.items[node] = Item(node, item, scope, reading)
            children.append(child)
    if item.el in reading.owned and not item.hidden:
        for owned in map(reading.item_of, reading.owned[item.el]):
            owned.depth = max(owned.depth, item.depth + 1)
            children.append(owned)
    return children


def _flatten(children: list[Item | str]) -> list[Item | str]:
    """All descendants side by side. Each keeps its own text, and what is only a few levels deep stays whole."""
    flat = []
    stack = children[::-1]
    while stack:
        child = stack.pop()
        flat.append(child)
        if isinstance(child, Item) and not _is_shallow(child, 4):
            inner = child.children or []
            child.children = [part for part in inner if isinstance(part, str)]
            stack += [part for part in reversed(inner) if isinstance(part, Item)]
    return flat


def _is_shallow(item: Item, levels: int) -> bool:
    if item.children is None:
        item.children = _read(item)
    return all(isinstance(child, str) or (levels and _is_shallow(child, levels - 1)) for child in item.children)
