"""Selectors that find exactly one element in a browser, and the way back. " >>> " steps into a shadow root."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from ..errors import BridgeError, excerpt
from .element import Element
from .parse import Scope
from .reading import STEP, Reading

_PLAIN_TAG = re.compile(r"[a-z][a-z0-9-]*")
_NEEDS_ESCAPE = re.compile(r"([\x01-\x1f\x7f]|^[0-9]|(?<=^-)[0-9])|^-$|[^\w\x80-\U0010ffff-]")


class Address(NamedTuple):
    selector: str
    xpath: str  # Empty inside shadow roots, which XPath can't enter.


class AddressBook:
    """Each parent's children are numbered once, so the cost is linear."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._id_counts: dict[Scope, Counter[str]] = {}
        root = reading.top.root
        self._addresses = {root: Address(self._by_id(root) or ":root", "/*[1]")}

    def address(self, el: Element) -> Address:
        parents = []
        at = el
        while at not in self._addresses and (parent := at.parent) is not None:
            parents.append(at := parent)
        for parent in reversed(parents):
            self._number_children(parent)
        return self._addresses[el]

    def _number_children(self, parent: Element) -> None:
        above = self._addresses[parent]
        shadow = self._reading.shadows.get(parent)
        host = self._reading.scope_of(parent).host
        prefix = "" if host is None else self._addresses[host].selector + STEP
        if shadow:
            self._addresses[shadow.root] = Address(f"{above.selector}{STEP}:host", "")
        for position, el in enumerate((el for el in parent.children() if not shadow or el is not shadow.root), 1):
            tag = el.tag if _PLAIN_TAG.fullmatch(el.tag) else ""
            by_id = self._by_id(el)
            selector = prefix + by_id if by_id else f"{above.selector}>{tag}:nth-child({position})"
            self._addresses[el] = Address(selector, above.xpath and f"{above.xpath}/*[{position}]")

    def _by_id(self, el: Element) -> str:
        name, scope = el.get("id"), self._reading.scope_of(el)
        if scope not in self._id_counts:
            # Ids ignore case in quirks mode.
            self._id_counts[scope] = Counter(key.lower() for key, found in scope.ids.items() for _ in found)
        if not name or self._id_counts[scope][name.lower()] != 1 or max(name) >= "\ufffd":
            return ""
        if self._reading.secrecy.copies.hide(name) != name:
            return ""
        return "#" + _NEEDS_ESCAPE.sub(lambda match: f"\\{ord(match[0]):x} " if match[1] else "\\" + match[0], name)


def find_one(reading: Reading, selector: str, option: str) -> Element:
    scope: Scope | None = reading.top
    for part in selector.split(STEP):
        found = reading.select(re.sub("^:host", "body", part), option, [scope]) if scope else []
        if len(found) != 1:
            code, count = ("ambiguous", f"{len(found)} elements") if found else ("not_found", "no element")
            raise BridgeError(code, f"option {option} matches {count}: {excerpt(selector)}")
        scope = reading.shadows.get(found[0])
    return found[0]
