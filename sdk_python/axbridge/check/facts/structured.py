"""JSON-LD as pages really write it: in arrays, in `@graph`, nested, wrapped in comments, or broken."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...static.document import Document
from .entries import Facts, capped, clip, filled, web_url

_Item = dict[str, Any]

_STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*"?)|,(?=\s*[}\]])', re.DOTALL)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
# These describe the site around the page's subject.
_SURROUNDINGS = re.compile(r"WebSite|WebPage|\w*Organization|Person|ImageObject")
_NOT_FACTS = {"BreadcrumbList", "SiteNavigationElement", "FAQPage", "Question"}
_DETAILS = {
    "price": ("offers.price", "offers.lowPrice"),
    "currency": ("offers.priceCurrency",),
    "availability": ("offers.availability",),
    "brand": ("brand",),
    "sku": ("sku",),
    "rating": ("aggregateRating.ratingValue", "reviewRating.ratingValue"),
    "ratingCount": ("aggregateRating.ratingCount", "aggregateRating.reviewCount"),
    "start": ("startDate",),
    "end": ("endDate", "validThrough"),
    "duration": ("totalTime", "duration"),
    "place": ("location", "jobLocation.address.addressLocality", "address.addressLocality"),
    "organization": ("hiringOrganization", "publisher"),
    "telephone": ("telephone",),
    "free": ("isAccessibleForFree",),
}


@dataclass(frozen=True)
class Structured:
    items: list[_Item]
    """The top-level items, the page's subject first."""
    questions: list[tuple[str, str]]
    actions: list[_Item]
    unreadable: int

    @property
    def subject(self) -> _Item:
        return self.items[0] if self.items else {}


def read_structured(doc: Document) -> Structured:
    scripts = [s.text or "" for s in doc.root.iter("script") if "ld+json" in s.get("type", "").lower()]
    blocks = [_parse(script) for script in scripts if script.strip()]
    nodes = list(_objects(blocks))
    by_id = {node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and len(node) > 2}
    tops = [top for block in blocks for top in _listed(block) if isinstance(top, dict)]
    tops += [item for node in nodes for key in ("@graph", "mainEntity") for item in _listed(node.get(key))]
    items = [_resolved(top, by_id) for top in tops if isinstance(top, dict) and _type(top) not in ("", *_NOT_FACTS)]
    items.sort(key=lambda item: (bool(_SURROUNDINGS.fullmatch(_type(item))), "datePublished" not in item))
    questions = [
        (clip(plain(node)), clip(plain(_at(node, "acceptedAnswer.text")), 120))
        for node in nodes
        if _type(node) == "Question" and plain(node)
    ]
    actions = [action for node in nodes for action in _listed(node.get("potentialAction")) if isinstance(action, dict)]
    return Structured(items, questions, actions, blocks.count(None))


def structured_facts(doc: Document, data: Structured) -> Facts:
    items = [item for item in data.items if not _SURROUNDINGS.fullmatch(_type(item))]
    if not items and len(_describe(data.subject)) > 1:
        items = [data.subject]
    actions = {
        (_type(action), url): None
        for action in data.actions
        if (url := web_url(doc, plain(_at(action, "target.urlTemplate") or action.get("target"))))
        and _type(action) != "ReadAction"  # it points at the page itself
    }
    return {
        **capped("jsonLd", items, 2, _describe),
        "jsonLdUnreadable": data.unreadable,
        **capped("actions", list(actions), 2, lambda action: filled({"type": action[0], "urlTemplate": action[1]})),
    }


def plain(value: object) -> str:
    """A value as text: a thing by its name, a list by its first few members."""
    values = _listed(value)
    names = (item.get("name") or item.get("@value") if isinstance(item, dict) else item for item in values[:3])
    text = ", ".join(str(name)[:2000] for name in names if isinstance(name, str | int | float))
    return _TAG.sub(" ", html.unescape(text)).strip() + (", …" if text and len(values) > 3 else "")


def _parse(script: str) -> object:
    text = script.replace("<![CDATA[", "", 1)
    start = re.search(r"[{\[]", text)
    text = text[start.start() :] if start else ""
    decoder = json.JSONDecoder(strict=False)
    for repair in (str, lambda broken: _STRING_OR_TRAILING_COMMA.sub(r"\1", broken), html.unescape):
        try:
            value = decoder.raw_decode(repair(text).lstrip())[0]
        except (ValueError, RecursionError):
            continue
        return value if isinstance(value, dict | list) else None
    return None


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _objects(value: object) -> Iterator[_Item]:
    stack = [value]
    while stack:
        top = stack.pop()
        if isinstance(top, dict):
            yield top
            stack.extend(reversed(top.values()))
        elif isinstance(top, list):
            stack.extend(reversed(top))


def _resolved(item: _Item, by_id: dict[str, _Item]) -> _Item:
    """In a graph, the author or the offer is often only an `@id`."""

    def follow(value: object) -> object:
        target = value.get("@id") if isinstance(value, dict) and len(value) <= 2 else None
        return by_id.get(target, value) if isinstance(target, str) else value

    return {
        key: [follow(v) for v in value] if isinstance(value, list) else follow(value) for key, value in item.items()
    }


def _type(item: _Item) -> str:
    return _term(plain(_listed(item.get("@type"))[:1]))


def _term(text: str) -> str:
    return clip(re.sub(r"^(https?://schema\.org/|schema:)", "", text))


def _at(value: object, path: str) -> object:
    for key in path.split("."):
        first = next(iter(_listed(value)), None)
        value = first.get(key) if isinstance(first, dict) else None
    return value


def _describe(item: _Item) -> Facts:
    """Leaves out the author and the dates, which have keys of their own, and a headline, which is the title."""
    details = {key: next(filter(None, (plain(_at(item, p)) for p in paths)), "") for key, paths in _DETAILS.items()}
    details["free"] = details["free"].lower()
    name = "" if "headline" in item else clip(plain(item) or plain(item.get("title")))
    return filled({"type": _type(item), "name": name, **{key: _term(text) for key, text in details.items()}})
