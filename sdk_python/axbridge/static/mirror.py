"""A copy of a parsed page as lxml elements, for XPath and for libraries that take them."""

from __future__ import annotations

import re
from typing import cast

from lxml import etree
from lxml.html import HtmlElement

from .element import Element

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NOT_IN_NAME = re.compile(r"""[\x00-\x20&<>/"'{}\ufffe\uffff]""")


def mirror(root: Element) -> dict[HtmlElement, Element]:
    """Each lxml element with its original, the root first. What lxml can't store is replaced, never dropped."""
    parser = etree.HTMLParser()
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))
    pairs = [(cast(HtmlElement, parser.makeelement("html", _attributes(root))), root)]
    for parent, original in pairs:
        last = None
        for node in original.nodes:
            if isinstance(node, Element):
                last = etree.SubElement(parent, _NOT_IN_NAME.sub("_", node.tag), _attributes(node))
                pairs.append((last, node))
            elif last is None:
                parent.text = _storable(node)
            else:
                last.tail = _storable(node)
    return dict(pairs)


def _attributes(el: Element) -> dict[str, str]:
    return {_NOT_IN_NAME.sub("_", name): _storable(value) for name, value in el.attrs.items()}


def _storable(text: str) -> str:
    return _NOT_XML.sub(lambda match: " " if match[0] == "\f" else "\ufffd", text)
