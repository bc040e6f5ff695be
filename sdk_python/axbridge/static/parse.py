"""A browser's tree. Lexbor builds it by the HTML standard; lxml's parser repairs differently and has limits."""

from __future__ import annotations

import re
from typing import Any, cast

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode, SelectolaxError

from ..errors import BridgeError
from .effort import Effort
from .element import Element
from .formatting import with_bounded_formatting
from .nesting import with_bounded_nesting

_MAX_TAGS = 1_000_000
_BROWSER_DEPTH = 512  # Chromium and WebKit put deeper elements side by side.
_MAX_SHADOW_DEPTH = 32
_SMALL_SHADOW = 10_000


class Scope:
    """The document, or a declarative shadow root: the reach of ids, labels and style rules."""

    def __init__(self, html: str, effort: Effort, template: Element | None = None, level: int = 0) -> None:
        self.effort = effort
        self.depth = 0
        parser = _parsed(html)
        self._level = level
        self.elements: dict[int, Element] = {}  # By the address of Lexbor's node.
        self.ids: dict[str, list[Element]] = {}
        self.class_lists: dict[str, list[Element]] = {}
        self.shadows: dict[Element, Scope] = {}
        top = cast(LexborNode, parser.root if template is None else parser.body)
        self.root = Element("html", _attributes(top), None) if template is None else template
        self.host = None if template is None else template.parent
        self.elements[top.mem_id] = self.root
        self._copy(top)
        # A parser reserves a megabyte, and a page may have thousands of small shadow roots.
        self._source = html if template and len(html) < _SMALL_SHADOW else parser

    def select(self, selector: str) -> list[Element] | None:
        """The matches in document order, or None if the selector is not valid. A shadow root goes by `body`."""
        parser, elements = self._source, self.elements
        if isinstance(parser, str):
            self.effort.spend(len(parser), "shadow roots")
            parser = _parsed(parser)
            elements = dict(zip((node.mem_id for node in parser.css("body,body *")), elements.values(), strict=False))
        try:
            found = parser.css(selector)
        except (SelectolaxError, UnicodeError):
            return None
        return [elements[key] for key in dict.fromkeys(node.mem_id for node in found) if key in elements]

    def _copy(self, top: LexborNode) -> None:
        stack: list[tuple[LexborNode | None, Element]] = []
        node, parent = top.first_child, self.root
        while node is not None or stack:
            if node is None:
                node, parent = stack.pop()
            elif text := node.text_content:
                nodes = parent.nodes
                node = node.next
                if nodes and isinstance(last := nodes[-1], str):  # Comments split it.
                    nodes[-1], node = _rest_of_text([last, text], node)
                else:
                    nodes.append(text)
            elif node.is_element_node:
                depth = len(stack)
                if depth > self.depth:
                    self.depth = depth
                el = self._element(node, parent if depth < _BROWSER_DEPTH else stack[_BROWSER_DEPTH - 1][1])
                stack.append((node.next, parent))
                node, parent = node.first_child, el
            else:
                node = node.next

    def _element(self, node: LexborNode, parent: Element) -> Element:
        attrs = _attributes(node)
        el = self.elements[node.mem_id] = Element(node.tag or "", attrs, parent)
        if "class" in attrs:
            self.class_lists.setdefault(attrs["class"], []).append(el)
        if "id" in attrs:
            self.ids.setdefault(attrs["id"], []).append(el)
        if el.tag == "template" and el.get("shadowrootmode").lower() in ("open", "closed"):
            self._attach_shadow(node, el, parent)
        return el

    def _attach_shadow(self, node: LexborNode, template: Element, host: Element) -> None:
        if self._level >= _MAX_SHADOW_DEPTH:
            raise BridgeError("limit", f"the page nests shadow roots more than {_MAX_SHADOW_DEPTH} deep")
        if host not in self.shadows and host.tag not in ("head", "template"):
            markup = re.sub(r'^<(?:[^">]|"[^"]*")*>', "", node.html or "").removesuffix("</template>")
            markup = markup.replace("\r", "&#13;")  # A bare one would be read as a line feed.
            self.shadows[host] = Scope("<!doctype html><body>" + markup, self.effort, template, self._level + 1)


def parse_scope(html: str) -> Scope:
    if len(html) > _MAX_TAGS and html.count("<") - html.count("</") > _MAX_TAGS:
        raise BridgeError("limit", f"the page has more than {_MAX_TAGS:,} start tags")
    return Scope(with_bounded_formatting(with_bounded_nesting(html)), Effort(len(html)))


def is_valid_selector(selector: str) -> bool:
    return Scope("", Effort(0)).select(selector) is not None


def _parsed(html: str) -> LexborHTMLParser:
    # With events, each option of a select is compared with all the others.
    try:
        return LexborHTMLParser(html.encode(errors="replace"), options=LexborDocumentOptions.WO_EVENTS, scripting=True)
    except SelectolaxError:  # Any text is valid input.
        raise BridgeError("limit", "there is not enough memory to parse the page") from None


def _rest_of_text(parts: list[str], node: LexborNode | None) -> tuple[str, LexborNode | None]:
    """The text up to the next element, and that element."""
    while node is not None and not node.is_element_node:
        parts.append(node.text_content or "")
        node = node.next
    return "".join(parts), node


def _attributes(node: LexborNode) -> dict[str, str]:
    attrs: dict[str, Any] = node.attributes
    return attrs if all(attrs.values()) else {name: value or "" for name, value in attrs.items()}
