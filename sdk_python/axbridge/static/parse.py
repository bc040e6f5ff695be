"""A browser's tree as lxml elements. Lexbor builds it by the HTML standard; lxml's own parser repairs differently."""

from __future__ import annotations

import re
from typing import cast

from lxml import etree
from lxml.html import HtmlElement
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from ..errors import BridgeError
from .nesting import with_bounded_nesting

_BROWSER_DEPTH = 512  # Chromium and WebKit put deeper elements side by side.
_MAX_SHADOW_DEPTH = 32
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_NAME = re.compile(r"""[\x00-\x20&<>/"'{}\ufffe\uffff]""")
_add = etree.SubElement


class Scope:
    """The document, or a declarative shadow root: the reach of ids, labels and style rules."""

    def __init__(self, html: str, template: HtmlElement | None = None, level: int = 0) -> None:
        self._parser = LexborHTMLParser(html.encode(errors="replace"), scripting=True)
        self._level = level
        self.elements: dict[int, HtmlElement] = {}
        self.ids: dict[str, list[HtmlElement]] = {}
        self.class_lists: dict[str, list[HtmlElement]] = {}
        self.shadows: dict[HtmlElement, Scope] = {}
        top = cast(LexborNode, self._parser.root if template is None else self._parser.body)
        self.root = _new_root(top) if template is None else template
        self.host = None if template is None else template.getparent()
        self.elements[top.mem_id] = self.root
        self._copy(top)

    def select(self, selector: str) -> list[HtmlElement] | None:
        """The matches in document order, or None if the selector is not valid. A shadow root goes by `body`."""
        try:
            found = self._parser.css(selector)
        except (SelectolaxError, UnicodeError):
            return None
        return [self.elements[key] for key in dict.fromkeys(node.mem_id for node in found) if key in self.elements]

    def _copy(self, top: LexborNode) -> None:
        stack: list[tuple[LexborNode | None, HtmlElement, HtmlElement | None]] = []
        node, parent = top.first_child, self.root
        last: HtmlElement | None = None
        while node is not None or stack:
            if node is None:
                node, parent, last = stack.pop()
            elif node.is_element_node:
                flat = len(stack) >= _BROWSER_DEPTH
                el = self._element(node, stack[_BROWSER_DEPTH - 1][1] if flat else parent)
                stack.append((node.next, parent, el))
                node, parent, last = node.first_child, el, None
            else:
                if text := node.text_content:
                    _append_text(parent, last, text)
                node = node.next

    def _element(self, node: LexborNode, parent: HtmlElement) -> HtmlElement:
        tag = node.tag or "_"
        attributes = cast("dict[str, str]", node.attributes)
        try:
            el = _add(parent, tag, attributes)
        except (ValueError, TypeError):
            attributes = _storable(node)
            el = _add(parent, _NOT_IN_NAME.sub("_", tag), attributes)
        self.elements[node.mem_id] = el
        if "class" in attributes:
            self.class_lists.setdefault(attributes["class"], []).append(el)
        if "id" in attributes:
            self.ids.setdefault(attributes["id"], []).append(el)
        if tag == "template" and attributes.get("shadowrootmode", "").lower() in ("open", "closed"):
            self._attach_shadow(node, el, parent)
        return el

    def _attach_shadow(self, node: LexborNode, template: HtmlElement, host: HtmlElement) -> None:
        if self._level >= _MAX_SHADOW_DEPTH:
            raise BridgeError("limit", f"the page nests shadow roots more than {_MAX_SHADOW_DEPTH} deep")
        if host not in self.shadows and host.tag not in ("head", "template"):
            markup = re.sub(r'^<(?:[^">]|"[^"]*")*>', "", node.html or "").removesuffix("</template>")
            self.shadows[host] = Scope("<!doctype html><body>" + markup, template, self._level + 1)


def parse_scope(html: str) -> Scope:
    return Scope(with_bounded_nesting(html))


def parse_html(html: str) -> HtmlElement:
    """The `html` element, less comments. A shadow root is a `template` with children; other templates are empty."""
    return parse_scope(html).root


def _new_root(top: LexborNode) -> HtmlElement:
    parser = etree.HTMLParser()
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))
    return cast(HtmlElement, parser.makeelement("html", _storable(top)))


def _storable(node: LexborNode) -> dict[str, str]:
    return {_NOT_IN_NAME.sub("_", name): _xml_text(value or "") for name, value in node.attributes.items()}


def _xml_text(text: str) -> str:
    return _NOT_XML.sub(lambda match: " " if match[0] == "\f" else "\ufffd", text)


def _append_text(parent: HtmlElement, last: HtmlElement | None, text: str) -> None:
    try:
        if last is None:
            parent.text = (parent.text or "") + text
        else:
            last.tail = (last.tail or "") + text
    except ValueError:
        _append_text(parent, last, _xml_text(text))
