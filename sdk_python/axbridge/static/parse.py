"""A browser's tree. Lexbor builds it by the HTML standard; lxml's parser repairs differently and has limits."""

from __future__ import annotations

import re
from typing import Any, cast

from lxml.html import HtmlElement
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from ..errors import BridgeError
from .element import Element
from .mirror import mirror
from .nesting import with_bounded_nesting

_BROWSER_DEPTH = 512  # Chromium and WebKit put deeper elements side by side.
_MAX_SHADOW_DEPTH = 32


class Scope:
    """The document, or a declarative shadow root: the reach of ids, labels and style rules."""

    def __init__(self, html: str, template: Element | None = None, level: int = 0) -> None:
        self._parser = LexborHTMLParser(html.encode(errors="replace"), scripting=True)
        self._level = level
        self.elements: dict[int, Element] = {}
        self.ids: dict[str, list[Element]] = {}
        self.class_lists: dict[str, list[Element]] = {}
        self.shadows: dict[Element, Scope] = {}
        top = cast(LexborNode, self._parser.root if template is None else self._parser.body)
        self.root = Element("html", _attributes(top), None) if template is None else template
        self.host = None if template is None else template.parent
        self.elements[top.mem_id] = self.root
        self._copy(top)

    def select(self, selector: str) -> list[Element] | None:
        """The matches in document order, or None if the selector is not valid. A shadow root goes by `body`."""
        try:
            found = self._parser.css(selector)
        except (SelectolaxError, UnicodeError):
            return None
        return [self.elements[key] for key in dict.fromkeys(node.mem_id for node in found) if key in self.elements]

    def _copy(self, top: LexborNode) -> None:
        stack: list[tuple[LexborNode | None, Element]] = []
        node, parent = top.first_child, self.root
        while node is not None or stack:
            if node is None:
                node, parent = stack.pop()
            elif text := node.text_content:
                nodes = parent.nodes
                if nodes and isinstance(nodes[-1], str):
                    nodes[-1] += text
                else:
                    nodes.append(text)
                node = node.next
            elif node.is_element_node:
                el = self._element(node, parent if len(stack) < _BROWSER_DEPTH else stack[_BROWSER_DEPTH - 1][1])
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
            self.shadows[host] = Scope("<!doctype html><body>" + markup, template, self._level + 1)


def parse_scope(html: str) -> Scope:
    return Scope(with_bounded_nesting(html))


def parse_html(html: str) -> HtmlElement:
    """The lxml root, less comments. A shadow root is a `template` with children; other templates are empty."""
    return next(iter(mirror(parse_scope(html).root)))


def _attributes(node: LexborNode) -> dict[str, str]:
    attrs: dict[str, Any] = node.attributes
    return attrs if all(attrs.values()) else {name: value or "" for name, value in attrs.items()}
