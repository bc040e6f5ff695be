"""How a fact is written down: short, well-formed, and with every cut counted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from ...basics.clipping import one_line
from ...static.document import Document
from ..visit import LONGEST_URL

Facts = dict[str, Any]
_T = TypeVar("_T")

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def clip(text: str | None, length: int = 80) -> str:
    """One line of at most `length` characters, which ends in an ellipsis if it was cut."""
    return one_line(_UNPRINTABLE.sub(" ", text or ""), length)


def filled(facts: Mapping[str, Any]) -> Facts:
    return {key: value for key, value in facts.items() if value}


def capped(key: str, items: Sequence[_T], limit: int, describe: Callable[[_T], Any] = lambda item: item) -> Facts:
    """Describes only the items that are kept, so that a huge page costs no more than a small one."""
    return filled({key: [describe(item) for item in items[:limit]], f"{key}Omitted": max(0, len(items) - limit)})


def web_url(doc: Document, href: str | None) -> str:
    """The http(s) URL without credentials, or "". It stays relative when the page has no URL."""
    href = _UNPRINTABLE.sub("", href or "").strip()
    if not href or len(href) > LONGEST_URL:
        return ""
    try:
        url = doc.joined(href)
        parts = urlsplit(url)
    except ValueError:
        return ""
    if parts.scheme not in ("http", "https"):
        return "" if urlsplit(href).scheme else href
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl() if "@" in parts.netloc else url


def tokens(element: HtmlElement, attribute: str) -> list[str]:
    return element.get(attribute, "").lower().split()


def visible(doc: Document, scope: HtmlElement, *tags: str) -> Iterator[HtmlElement]:
    return (element for element in scope.iter(*tags) if not doc.is_hidden(element))
