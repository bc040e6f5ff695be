"""How a fact is written down: short, well-formed, and with every cut counted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement

from ...static.document import Document

Facts = dict[str, Any]
Locate = Callable[[HtmlElement], Mapping[str, Any]]
_T = TypeVar("_T")

_URL_LENGTH = 2000
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def clip(text: str | None, length: int = 80) -> str:
    """One line of at most `length` characters, which ends in an ellipsis if it was cut."""
    line = " ".join(_UNPRINTABLE.sub(" ", text or "").split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def filled(facts: Mapping[str, Any]) -> Facts:
    return {key: value for key, value in facts.items() if value}


def capped(key: str, items: Sequence[_T], limit: int, describe: Callable[[_T], Any] = lambda item: item) -> Facts:
    """Describes only the items that are kept, so that a huge page costs no more than a small one."""
    return filled({key: [describe(item) for item in items[:limit]], f"{key}Omitted": max(0, len(items) - limit)})


def web_url(doc: Document, href: str | None) -> str:
    """The http(s) URL without credentials, or "". It stays relative when the page has no URL."""
    href = _UNPRINTABLE.sub("", href or "").strip()
    if not href or len(href) > _URL_LENGTH:
        return ""
    try:
        url = urljoin(doc.base_url, href)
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
