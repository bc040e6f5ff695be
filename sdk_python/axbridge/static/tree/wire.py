"""Nodes as they go on the wire: with refs, the details asked for, and the limits on text and depth."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import Any

from ...basics.strings import shorten, units
from ...model.query import name_hash
from ..document import Document
from ..facts import FIELDS
from ..item import Item
from ..role import is_link
from ..value import raw_value
from .node import Draft, Options, each_node
from .refs import Refs

Json = dict[str, Any]
_MAX_DEPTH = 64
_ATTRIBUTES = re.compile(r"((?:id|href|type|role|alt|title)$|(?:aria|data)-.*)")
_ANNOTATIONS = re.compile(r"data-wci-(.*)")
_ANSWER_KEY = ("data-wci-primary", "data-wci-competitor")  # A benchmark's, which only its scorer may read.


class Writer:
    def __init__(self, document: Document, refs: Refs, options: Options) -> None:
        self.flattened = self.summarized = 0
        self._document = document
        self._refs = refs
        self._options = options
        # Under a budget, no one string may take more than a quarter of it.
        share = max((options["max_chars"] or sys.maxsize) // 4, 16)
        self._length: int = min(options["max_text_length"] or sys.maxsize, share)

    def tree(self, nodes: Sequence[Draft]) -> Json:
        tree: Json = {"role": "document"}
        if self._document.title:
            tree["name"] = self._document.title
            self._shorten(tree)
        if nodes:
            tree["children"] = [self._subtree(node, 2) for node in nodes]
        return tree

    def _subtree(self, node: Draft, depth: int) -> Json:
        wire = self._own_keys(node)
        if node.children and depth < _MAX_DEPTH - 1:
            wire["children"] = [self._subtree(child, depth + 1) for child in node.children]
        elif node.children:
            wire["children"] = [self._own_keys(below) for below in each_node(node.children)]
            self.flattened += len(wire["children"]) - len(node.children)
        return wire

    def _own_keys(self, node: Draft) -> Json:
        wire = _element_keys(node) if node.tag else {"role": node.role, "name": node.name}
        if node.left_out:
            self.summarized += node.left_out
            return wire
        if node.tag:
            self._add_details(wire, node.item)
        if 2 * (len(node.name) + len(node.value) + len(node.description) + len(node.placeholder)) > self._length:
            self._shorten(wire)
        if node.interactive or "cut" in wire or "wci" in wire:
            wire["ref"] = self._refs.ref_of(node)
        return wire

    def _add_details(self, wire: Json, item: Item) -> None:
        if wire["role"] == "iframe":
            wire["unavailable"] = "not-loaded"
        if is_link(item) and not item.secret:
            url = self._document.absolute(item.attr("href") or item.attr("xlink:href"))
            if url and not url[:11].lower().startswith(("javascript:", "data:")):
                wire["url"] = self._document.scrub(url)
        if self._options["include_selectors"]:
            wire.update(
                (key, text) for key, text in self._document.addresses.address(item.el)._asdict().items() if text
            )
        if self._options["include_attributes"] and (attributes := _attributes(item, _ATTRIBUTES)):
            wire["attributes"] = {name: self._document.scrub(value) for name, value in attributes.items()}
        if item.annotated and (annotations := _attributes(item, _ANNOTATIONS)):
            wire["wci"] = {name: self._document.scrub(value) for name, value in annotations.items()}

    def _shorten(self, wire: Json) -> None:
        for key in ("name", "value", "description", "placeholder"):
            whole = wire.get(key, "")
            if units(whole) > self._length:
                wire[key] = shorten(whole, self._length)
                wire["cut"] = wire.get("cut", 0) + units(whole) - units(wire[key]) + 1
                if key == "name":
                    wire["nameHash"] = name_hash(whole)


def _element_keys(node: Draft) -> Json:
    wire: Json = {"role": node.role}
    if node.name:
        wire["name"] = node.name
    wire["tag"] = node.tag
    if node.interactive:
        wire["interactive"] = True
    if node.focusable:
        wire["focusable"] = True
    if node.hint or node.value or node.placeholder or node.input_type or node.description:
        texts = (node.hint, node.value, node.placeholder, node.input_type, node.description)
        keys = ("hint", "value", "placeholder", "inputType", "description")
        wire.update((key, text) for key, text in zip(keys, texts, strict=True) if text)
    if node.state:
        wire["state"] = node.state
    return wire


def _attributes(item: Item, wanted: re.Pattern[str]) -> dict[str, str]:
    """The attributes that match, keyed by the pattern's group."""
    return {
        match[1]: value
        for name, value in item.attrs.items()
        if (match := wanted.match(name)) and not name.startswith(_ANSWER_KEY) and not _may_leak(item, name)
    }


def _may_leak(item: Item, name: str) -> bool:
    """Pages mirror a field's value in its attributes. Of other secret elements, any attribute may hold the secret."""
    if not item.secret:
        return False
    if item.tag not in FIELDS:
        return name.removeprefix("data-wci-") not in ("id", "role")
    copies = any(value and value in item.attr(name) for value in (raw_value(item), item.attr("value")))
    return copies or "val" in name or "wci-state" in name
