"""One pass over a page: its blocks of text and its controls, which every judgement works from."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml.html import HtmlElement

from ..static.document import Document

_UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_WORD = re.compile(r"\w\S*")
_SKIPPED = {"head", "noembed", "noframes", "noscript", "script", "style", "title"}
_INLINE_TAGS = """a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q ruby s samp slot small span
    strike strong sub sup time tt u var wbr"""
_INLINE = set(_INLINE_TAGS.split())
_FURNITURE = {"aside", "footer", "header", "nav", "banner", "complementary", "contentinfo", "navigation"}
_BUTTON_TYPES = {"button", "image", "reset", "submit"}
_FIELD_ROLES = {"checkbox", "combobox", "radio", "searchbox", "slider", "spinbutton", "switch", "textbox"}
_SENTENCE = 10
"""The fewest words outside links that make a block prose."""


def count_words(text: str) -> float:
    """In scripts that are written without spaces, two characters count as a word."""
    spaced, unspaced = (text, 0) if text.isascii() else _UNSPACED.subn(" ", text)
    return len(_WORD.findall(spaced)) + unspaced / 2


class Block(NamedTuple):
    element: HtmlElement
    text: str
    words: float
    unlinked: float
    furniture: bool
    """It is in a header, footer, sidebar or menu."""


class _Scope(NamedTuple):
    block: HtmlElement
    hidden: bool = False
    linked: bool = False
    furniture: bool = False


class Amount(NamedTuple):
    words: float
    content: float
    """Words outside the site's furniture."""
    prose: float
    """Those of them that are in sentences and not in links."""


@dataclass
class Survey:
    """All but `hidden_blocks` are visible. No secret text is in it."""

    doc: Document
    blocks: list[Block] = field(default_factory=list)
    hidden_blocks: list[Block] = field(default_factory=list)
    elements: list[HtmlElement] = field(default_factory=list)
    links: list[HtmlElement] = field(default_factory=list)
    buttons: list[HtmlElement] = field(default_factory=list)
    fields: list[HtmlElement] = field(default_factory=list)
    furniture: set[HtmlElement] = field(default_factory=set)
    title: str = ""

    def __post_init__(self) -> None:
        self._run: list[tuple[str, _Scope]] = []
        root = self.doc.root
        if not any(map(self.doc.is_secret, root.iter("title"))):
            self.title = self.doc.title
        # A string on the stack is text, and None ends a block.
        stack: list[tuple[HtmlElement | str | None, _Scope]] = [(root, _Scope(root))]
        while stack:
            item, scope = stack.pop()
            if item is None:
                self._end_block()
            elif isinstance(item, str):
                self._run.append((item, scope))
            elif isinstance(item.tag, str) and item.tag not in _SKIPPED:
                self._enter(item, scope, stack)
        self.pressable = {*self.links, *self.buttons}

    def amount(self, outside: Collection[HtmlElement] = ()) -> Amount:
        left_out = {el for box in outside for el in box.iter()}
        blocks = [block for block in self.blocks if block.element not in left_out]
        content = [block for block in blocks if not block.furniture]
        prose = sum(block.unlinked for block in content if block.unlinked >= _SENTENCE)
        return Amount(sum(block.words for block in blocks), sum(block.words for block in content), prose)

    def _enter(self, el: HtmlElement, outer: _Scope, stack: list[tuple[HtmlElement | str | None, _Scope]]) -> None:
        tag, role = el.tag, (el.get("role") or "").lower()
        is_link = tag == "a" and el.get("href") is not None
        in_content = tag in ("main", "article") or role == "main"
        scope = _Scope(
            outer.block if tag in _INLINE else el,
            self.doc.is_hidden(el),
            outer.linked or is_link or tag == "select",
            # An unclosed header swallows the rest of the page, so the content's own landmarks end it.
            tag in _FURNITURE or role in _FURNITURE or (outer.furniture and not in_content),
        )
        if not scope.hidden:
            self._note(el, role, is_link, scope)
        if tag not in _INLINE and tag != "br":
            self._end_block()
            stack.append((None, scope))
        if tag == "iframe" or self.doc.is_secret(el):
            return
        if tag == "details" and el.get("open") is None:
            scope = scope._replace(hidden=True)  # Its own text; each child answers for itself.
        for child in reversed(el):
            if child.tail:
                stack.append((child.tail, scope))
            stack.append((child, scope))
        if text := " " if tag == "br" else el.text:
            self._run.append((text, scope))

    def _note(self, el: HtmlElement, role: str, is_link: bool, scope: _Scope) -> None:
        self.elements.append(el)
        if scope.furniture:
            self.furniture.add(el)
        kind = input_type(el)
        if el.tag == "button" or role == "button" or kind in _BUTTON_TYPES:
            self.buttons.append(el)
        elif el.tag in ("select", "textarea") or kind not in ("", "hidden") or role in _FIELD_ROLES:
            self.fields.append(el)
        elif is_link:
            self.links.append(el)

    def _end_block(self) -> None:
        if not self._run:
            return
        for hidden, blocks in ((False, self.blocks), (True, self.hidden_blocks)):
            run = [part for part in self._run if part[1].hidden == hidden]
            if text := " ".join("".join(piece for piece, _ in run).split()):
                scope = next(scope for piece, scope in run if not piece.isspace())
                unlinked = count_words("".join(" " if scope.linked else piece for piece, scope in run))
                blocks.append(Block(scope.block, text, count_words(text), unlinked, scope.furniture))
        self._run.clear()


def with_ancestors(elements: Iterable[HtmlElement]) -> set[HtmlElement]:
    found = set()
    at: HtmlElement | None
    for at in elements:
        while at is not None and at not in found:
            found.add(at)
            at = at.getparent()
    return found


def input_type(el: HtmlElement) -> str:
    return (el.get("type") or "text").strip().lower() if el.tag == "input" else ""
