"""Finds the element that holds what a page is about, from where its running text lies."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from lxml import etree
from lxml.html import HtmlElement

from ...static.document import Document
from .entries import clip, tokens

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"  # kana and Han: about two characters to a word
_SYLLABIC = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer: about five
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|[{_SYLLABIC}]{{1,5}}|\w[^\s{_UNSPACED}{_SYLLABIC}]*")
_NOT_TEXT = {"head", "script", "style", "noscript", "svg", "select", "textarea", "iframe"}
_INLINE = set(
    "a abbr b bdi big br cite code em font i kbd mark nobr q s small span strong sub sup time tt u var".split()  # noqa: SIM905
)
_CONTAINERS = {"body", "main", "article", "section", "div", "form", "center", "table", "tbody", "tr", "td"}
_CHROME_TAGS = {"nav", "aside", "footer", "dialog"}
_CHROME_ROLES = {"navigation", "complementary", "contentinfo", "banner", "dialog", "alertdialog", "search", "menu"}
_CHROME_NAMES = {"nav", "navbar", "navigation", "menu", "sidebar", "footer", "breadcrumb", "breadcrumbs", "comments"}
_SENTENCE_WORDS = 12
_PROSE_WORDS = 80
_EXCERPT_WORDS = 40


@dataclass(frozen=True)
class MainContent:
    element: HtmlElement
    words: int
    link_density: float
    """The share of the words that are in links."""
    excerpt: str
    parts: tuple[HtmlElement, ...] = field(default=(), repr=False)
    """The visible elements in `element`, in order, without menus, sidebars and footers."""


@dataclass(slots=True)
class _Tally:
    chrome: bool
    in_link: bool
    words: int = 0
    linked: int = 0
    prose: int = 0
    # The text that flows in the element itself, not in a block inside it.
    run: int = 0
    run_linked: int = 0

    @property
    def is_paragraph(self) -> bool:
        return not self.chrome and self.run >= _SENTENCE_WORDS and self.run_linked * 2 < self.run

    def add_text(self, text: str | None) -> None:
        if text and not text.isspace():
            count = len(_WORD.findall(text))
            self.words += count
            self.run += count
            if self.in_link:
                self.linked += count
                self.run_linked += count

    def add_child(self, child: _Tally, inline: bool) -> None:
        if inline:
            self.run += child.run
            self.run_linked += child.run_linked
        elif child.is_paragraph:
            child.prose += child.run - child.run_linked
        self.words += child.words
        self.linked += child.linked
        self.prose += child.prose


def main_content(doc: Document) -> MainContent:
    tallies = _tally(doc)
    if not tallies:
        return MainContent(doc.root, 0, 0.0, "")
    element = _narrow(_start(doc, tallies), tallies)
    tally = tallies[element]
    parts = tuple(part for part in element.iter() if part in tallies and not tallies[part].chrome)
    density = round(tally.linked / tally.words, 2) if tally.words else 0.0
    return MainContent(element, tally.words, density, _excerpt(doc, element, parts, tallies), parts)


def _tally(doc: Document) -> dict[HtmlElement, _Tally]:
    tallies: dict[HtmlElement, _Tally] = {}
    stack = [_Tally(chrome=False, in_link=False)]
    walk = etree.iterwalk(doc.root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        if event != "start":
            if element in tallies:
                child = stack.pop()
                stack[-1].add_child(child, element.tag in _INLINE)
            stack[-1].add_text(element.tail)
        elif _is_unread(doc, element):
            walk.skip_subtree()
        else:
            chrome = not _is_main(element) and (stack[-1].chrome or _is_chrome(element))
            in_link = stack[-1].in_link or (element.tag == "a" and element.get("href") is not None)
            tallies[element] = tally = _Tally(chrome, in_link)
            tally.add_text(element.text)
            stack.append(tally)
    return tallies


def _is_unread(doc: Document, element: HtmlElement) -> bool:
    # Only a shadow root's template has content, which is shown though the template is not.
    if element.tag == "template":
        return False
    return element.tag in _NOT_TEXT or doc.is_hidden(element) or doc.is_secret(element)


def _is_main(element: HtmlElement) -> bool:
    return element.tag == "main" or element.get("role") == "main"


def _is_chrome(element: HtmlElement) -> bool:
    if element.tag in _CHROME_TAGS or element.get("role") in _CHROME_ROLES:
        return True
    named = element.tag in ("div", "ul", "section", "table")
    return named and not _CHROME_NAMES.isdisjoint(tokens(element, "class") + tokens(element, "id"))


def _start(doc: Document, tallies: dict[HtmlElement, _Tally]) -> HtmlElement:
    """The author's own main landmark, unless the text is plainly elsewhere; else the body."""
    body = next((child for child in doc.root if child.tag == "body" and child in tallies), doc.root)
    marked = max(filter(_is_main, tallies), key=lambda element: tallies[element].words, default=None)
    if marked is None or not tallies[marked].words:
        return body
    prose = tallies[body].prose
    return marked if prose < _PROSE_WORDS * 2 or tallies[marked].prose * 4 >= prose else body


def _narrow(start: HtmlElement, tallies: dict[HtmlElement, _Tally]) -> HtmlElement:
    """Goes down while one child holds nearly all the running text. A listing has too little of it to judge by."""
    whole = tallies[start]
    if whole.prose < _PROSE_WORDS or whole.prose * 5 < whole.words:
        return start
    best = element = start
    while element.tag != "article":
        children = [child for child in element if child in tallies]
        if not children:
            break
        element = max(children, key=lambda child: tallies[child].prose)
        share = tallies[element].prose / whole.prose
        if share < (0.6 if element.tag == "article" else 0.9):
            break
        # A wrapper of the same words is no better than its parent, and has a longer selector.
        smaller = tallies[element].words < tallies[best].words * 0.9
        if element.tag == "article" or (smaller and element.tag in _CONTAINERS):
            best = element
    return best


def _excerpt(
    doc: Document, element: HtmlElement, parts: tuple[HtmlElement, ...], tallies: dict[HtmlElement, _Tally]
) -> str:
    paragraphs = [part for part in parts if part.tag not in _INLINE and tallies[part].is_paragraph]
    tagged = [part for part in paragraphs if part.tag == "p"]
    # Older pages write the story as bare text, and keep `p` for notices.
    enough = sum(tallies[part].run for part in tagged) * 4 >= sum(tallies[part].run for part in paragraphs)
    chosen = (tagged if enough else paragraphs) or [element]
    # Where one element holds most of the paragraphs, those before it are teasers and notices.
    shares: Counter[HtmlElement | None] = Counter()
    for part in chosen:
        shares[part.getparent()] += tallies[part].run
    [(story, words)] = shares.most_common(1)
    if words > shares.total() * 0.7:
        chosen = [part for part in chosen if part.getparent() is story]
    text = doc.text(chosen[0])
    if tallies[chosen[0]].words < _EXCERPT_WORDS and len(chosen) > 1 and chosen[0] not in chosen[1].iterancestors():
        text += " " + doc.text(chosen[1])
    # Cut by bytes, which track a model's tokens across scripts better than characters do.
    line = clip(text, 400)
    return clip(line, len(line.encode()[:240].decode(errors="ignore")))
