"""Reads a result page by its markup alone, so a saved or proxied copy reads like the original."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import parse_qs

from lxml.html import HtmlElement

from ...basics.clipping import shortened
from ...static.document import Document
from ..facts.entries import clip
from ..report import Json
from .engines import ENGINES, Engine
from .redirects import real_url


@dataclass(frozen=True)
class SearchResult:
    rank: int
    title: str
    url: str
    snippet: str

    def to_dict(self) -> Json:
        """Without the snippet."""
        return {"rank": self.rank, "title": shortened(self.title, 100), "url": self.url}


@dataclass(frozen=True)
class SearchPage:
    engine: str
    query: str
    results: tuple[SearchResult, ...]


def results(doc: Document) -> SearchPage | None:
    """The page's organic results, or None if it is no result page of a known engine."""
    queries = {field: _query(doc, field) for field in {engine.field for engine in ENGINES.values()}}
    for name, engine in ENGINES.items():
        if doc.root.xpath(f"boolean(descendant::*[{engine.signature}])"):
            found, query = tuple(_results(doc, engine)), queries[engine.field]
            if found or query:
                return SearchPage(name, query, found)
    return None


def _query(doc: Document, field: str) -> str:
    boxes = (box for box in doc.root.iter("input", "textarea") if box.get("name") == field and not doc.is_secret(box))
    typed = (box.get("value") or box.text for box in boxes)
    asked = parse_qs(doc.url.partition("?")[2].partition("#")[0]).get(field, [""])
    return clip(next(filter(None, typed), asked[0]), 500)


def _results(doc: Document, engine: Engine) -> Iterator[SearchResult]:
    ads = set(_marked(doc, engine.ad))
    seen = {""}
    for title, snippet in _pairs(doc, engine):
        if doc.is_hidden(title) or not ads.isdisjoint(title.iterancestors()):
            continue
        url, text = _url(title, engine), clip(doc.text(title), 120)
        if text and url not in seen:
            yield SearchResult(len(seen), text, url, clip(snippet, 200))
            seen.add(url)


def _marked(doc: Document, test: str) -> list[HtmlElement]:
    return list(doc.root.xpath(f"descendant::*[{test}]"))


def _pairs(doc: Document, engine: Engine) -> Iterator[tuple[HtmlElement, str]]:
    """Each title with the first snippet before the next title: not every layout has an element around the two."""
    titles, snippets = set(_marked(doc, engine.title)), set(_marked(doc, engine.snippet))
    title, snippet = None, ""
    for element in doc.root.iter():
        if element in titles:
            if title is not None:
                yield title, snippet
            title, snippet = element, ""
        elif element in snippets and not snippet and not doc.is_hidden(element):
            badge = "".join(doc.text(found) for found in element.xpath(f"*[{engine.badge}]"))
            snippet = doc.text(element).removeprefix(badge)
    if title is not None:
        yield title, snippet


def _url(title: HtmlElement, engine: Engine) -> str:
    link = next((a for a in (*title.iter("a"), *title.iterancestors("a")) if a.get("href")), None)
    if link is None:
        return ""
    url = real_url(link.get("href", ""), engine.url)
    # Baidu's redirects are opaque, but the result's box mostly names the target.
    stated = next((box.get("mu", "") for box in title.iterancestors() if box.get("mu")), "")
    usable = url and stated.startswith("http") and "nourl." not in stated
    return (usable and real_url(stated, engine.url)) or url
