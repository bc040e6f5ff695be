"""What the page says of itself in `meta` and `link` elements, with JSON-LD and visible markup to fill the gaps."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ...static.document import Document
from .entries import Facts, capped, clip, filled, tokens, web_url
from .main import MainContent
from .structured import plain

_FEED_TYPES = {"application/rss+xml", "application/atom+xml", "application/feed+json"}
_AUTHOR = ("author", "article:author", "citation_author", "dc.creator", "dcterms.creator")
_PUBLISHED = ("article:published_time", "datepublished", "citation_publication_date", "dc.date.issued", "date")
_MODIFIED = ("article:modified_time", "datemodified", "og:updated_time", "dcterms.modified", "last-modified")
_RESTRICTIONS = {"noindex", "nofollow", "none", "noarchive", "nosnippet", "noai", "noimageai"}


def metadata_facts(doc: Document, main: MainContent, subject: Mapping[str, Any]) -> Facts:
    """`subject` is the JSON-LD item that the page is about."""
    meta = _meta(doc)

    def first(*names: str) -> str:
        return next((meta[name] for name in names if name in meta), "")

    canonical = canonical_url(doc)
    description = clip(first("description", "og:description") or plain(subject.get("description")), 160)
    published = clip(plain(subject.get("datePublished") or subject.get("datePosted")) or first(*_PUBLISHED), 40)
    modified = clip(plain(subject.get("dateModified")) or first(*_MODIFIED), 40)
    language = doc.root.get("lang") or doc.root.get("xml:lang") or first("content-language", "og:locale")
    # Open Graph's author is often the address of a profile.
    author = next((meta[name] for name in _AUTHOR if name in meta and "://" not in meta[name]), "")
    robots = re.split(r"[\s,]+", first("robots").lower())
    feeds = [link.get("href") for link in doc.root.iter("link") if link.get("type", "").lower() in _FEED_TYPES]
    return {
        "canonicalUrl": canonical != doc.url and canonical,
        "language": clip(language or plain(subject.get("inLanguage")), 35).replace("_", "-"),
        "description": description[:40] not in main.excerpt and description,
        "author": clip(plain(subject.get("author")) or author or _marked_author(doc, main)),
        "published": published or _marked_date(main),
        "modified": modified != published and modified,
        "robots": sorted(_RESTRICTIONS.intersection(robots)),
        "openSearch": _linked(doc, "search", "application/opensearchdescription+xml"),
        **capped("feeds", [url for url in dict.fromkeys(web_url(doc, href) for href in feeds) if url], 2),
        "appLinks": _app_links(doc, meta),
    }


def canonical_url(doc: Document) -> str:
    return _linked(doc, "canonical") or web_url(doc, _meta(doc).get("og:url"))


def _meta(doc: Document) -> dict[str, str]:
    found: dict[str, str] = {}
    for element in doc.root.iter("meta"):
        for attribute in ("name", "property", "itemprop", "http-equiv"):
            for name in tokens(element, attribute):
                if content := element.get("content", "").strip():
                    found.setdefault(name, content)
    return found


def _linked(doc: Document, rel: str, media_type: str | None = None) -> str:
    for link in doc.root.iter("link"):
        if rel in tokens(link, "rel") and media_type in (None, link.get("type", "").lower()):
            return web_url(doc, link.get("href"))
    return ""


def _marked_author(doc: Document, main: MainContent) -> str:
    marked = (part for part in main.parts if "author" in (part.get("rel"), part.get("itemprop")))
    return next((doc.text(part) for part in marked), "")


def _marked_date(main: MainContent) -> str:
    """A `time` element dates the page if it says so, or if it is an article's only one."""
    times = [part for part in main.parts if part.tag == "time" and part.get("datetime")]
    marked = [time for time in times if "datepublished" in tokens(time, "itemprop") or "pubdate" in time.attrib]
    dates = marked or (times if main.element.tag == "article" else [])
    return clip(dates[0].get("datetime"), 40) if len(dates) == 1 else ""


def _app_links(doc: Document, meta: Mapping[str, str]) -> Facts:
    alternates = [link.get("href", "") for link in doc.root.iter("link") if "alternate" in tokens(link, "rel")]

    def deep_link(system: str, *names: str) -> str:
        links = [*(meta.get(name, "") for name in names), *(u for u in alternates if u.startswith(f"{system}-app:"))]
        usable = (link for link in links if link and not link.lower().startswith(("javascript:", "data:")))
        return clip(next(usable, ""), 300)

    banner = re.search(r"app-id=(\d{1,20})", meta.get("apple-itunes-app", ""))
    return filled(
        {
            "android": deep_link("android", "al:android:url", "twitter:app:url:googleplay"),
            "androidPackage": clip(meta.get("al:android:package") or meta.get("twitter:app:id:googleplay")),
            "ios": deep_link("ios", "al:ios:url", "al:iphone:url", "twitter:app:url:iphone"),
            "appStoreId": banner[1] if banner else clip(meta.get("al:ios:app_store_id")),
            "manifest": _linked(doc, "manifest"),
        }
    )
