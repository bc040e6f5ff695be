"""The links worth following: into the site, out to sources, to other pages of a series, and to policies."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import urldefrag, urlsplit

from lxml.html import HtmlElement

from ...static.document import Document
from ..visit import Locate
from .entries import Facts, capped, clip, filled, tokens, visible, web_url
from .main import MainContent
from .metadata import canonical_url

_ARROWS = " <>«»‹›←→"
_TURNS = {
    "next": re.compile(
        r"next( page)?|older( posts| entries)?|weiter|nächste( seite)?|(page )?suivante?|siguiente|successiv[ao]"
        r"|próxim[ao]|далее|следующая|次へ|次のページ|下一[页頁]|다음( 페이지)?|التالي"
    ),
    "previous": re.compile(
        r"prev(ious)?( page)?|newer( posts| entries)?|vorherige( seite)?|(page )?précédente?|anterior|precedente"
        r"|предыдущая|前へ|前のページ|上一[页頁]|이전( 페이지)?|السابق"
    ),
}
_TURN_RELS = {"next": "next", "prev": "previous", "previous": "previous"}
_PAGED = re.compile(r"[?&](?:p|page|start|offset)=\d|/page/\d")
_POLICY_RELS = {"privacy-policy": "privacy", "terms-of-service": "terms", "license": "license"}
_POLICIES = {
    "privacy": re.compile(
        r"^privacy$|privacy (policy|notice|statement)|datenschutz|confidentialité|privacidad|개인정보"
        r"|プライバシー|隐私|隱私|الخصوصية"
    ),
    "terms": re.compile(
        r"^terms$|terms (of (use|service)|(and|&) conditions)|^agb$|nutzungsbedingungen|conditions (générales|d.util)"
        r"|términos|이용약관|利用規約|服务条款|服務條款"
    ),
}
_SHARING = re.compile(r"[?&](?:u|url|text|link)=.{0,200}?https?(?::|%3A)|/(?:share|sharer|intent)\b", re.IGNORECASE)


class _Link(NamedTuple):
    element: HtmlElement
    text: str
    url: str


def link_facts(doc: Document, main: MainContent, locate: Locate) -> Facts:
    links = [_Link(a, clip(doc.text(a)), _target(doc, a)) for a in visible(doc, doc.root, "a") if a.get("href")]
    links += [_Link(link, "", _target(doc, link)) for link in doc.root.iter("link")]
    pagination, policies = _pagination(links, locate), _policies(links)
    own = [url for url in (web_url(doc, doc.url), canonical_url(doc)) if url]
    said = {"", *own, *policies.values(), *(turn.get("url") for turn in pagination.values())}
    parts = set(main.parts)
    best: dict[str, _Link] = {}
    for link in sorted((link for link in links if link.element in parts and link.text), key=_rank):
        url = urldefrag(link.url).url
        if url not in said and not _SHARING.search(url) and not _policies([link]):
            best.setdefault(url, link)
    sites = {"", *map(_site, own)}
    # On a listing every link is the content; only running text has sources.
    listing = main.link_density > 0.4
    sources = {url: link for url, link in best.items() if not listing and _site(url) not in sites}
    primary = [link for url, link in best.items() if url not in sources]
    return {
        **capped("links", primary, 5 if listing else 2, _describe),
        **capped("sources", list(sources.values()), 2, _describe),
        "pagination": pagination,
        "policies": policies,
    }


def _target(doc: Document, element: HtmlElement) -> str:
    href = element.get("href", "").strip()
    return "" if href.startswith("#") else web_url(doc, href)


def _describe(link: _Link) -> Facts:
    return {"text": link.text, "url": link.url}


def _site(url: str) -> str:
    """The host's last two labels, or three under a country's second level such as co.uk."""
    labels = (urlsplit(url).hostname or "").split(".")
    if labels[-1].isdigit():
        return ".".join(labels)
    country = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in ("ac", "co", "com", "go", "gov", "or", "org")
    return ".".join(labels[-3 if country else -2 :])


def _rank(link: _Link) -> tuple[bool, bool, bool]:
    """Headlines, then links in sentences, then links that say much. Ties keep the page's order."""
    around = {link.element.getparent(), *link.element.iterchildren()}
    tags = {element.tag for element in around if element is not None}
    size = len(link.text.encode())
    return size < 12 or tags.isdisjoint(("h1", "h2", "h3", "h4")), size < 6 or "p" not in tags, size < 20


def _pagination(links: list[_Link], locate: Locate) -> dict[str, Facts]:
    declared: dict[str, _Link] = {}
    worded: dict[str, _Link] = {}
    for link in links:
        for rel in tokens(link.element, "rel"):
            if rel in _TURN_RELS and link.url:
                declared.setdefault(_TURN_RELS[rel], link)
        label = (link.element.get("aria-label") or link.text or link.element.get("title", "")).lower().strip(_ARROWS)
        if link.element.tag == "a" and link.element.get("aria-disabled") != "true":
            if label == "more" and _PAGED.search(link.url):
                label = "next"
            for turn, words in _TURNS.items():
                # Without a URL, only a pager's link counts: carousels say "next" too.
                if turn not in worded and words.fullmatch(label) and (link.url or _in_pager(link.element)):
                    worded[turn] = link
    turns = {**worded, **declared}
    return {turn: {"url": link.url} if link.url else locate(link.element) for turn, link in turns.items()}


def _in_pager(element: HtmlElement) -> bool:
    names = (above.get(name, "")[:1000] for above in element.iterancestors() for name in ("class", "aria-label"))
    return any("pagin" in name or "pager" in name for name in map(str.lower, names))


def _policies(links: list[_Link]) -> Facts:
    """The last link wins, since the site's own policies are in its footer."""
    found = {
        policy: link.url
        for link in links
        for policy, words in _POLICIES.items()
        if link.url and len(link.text) < 40 and words.search(link.text.lower())
    }
    for link in links:
        found.update({_POLICY_RELS[rel]: link.url for rel in tokens(link.element, "rel") if rel in _POLICY_RELS})
    return filled(found)
