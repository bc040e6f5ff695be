"""A parsed page that answers, for any of its lxml elements, what a browser would."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import quote, urljoin

from lxml.html import HtmlElement

from ..basics.strings import tidy
from ..secrets.addresses import hide_parameters
from .addresses import AddressBook
from .children import visible_text
from .element import Element
from .item import Item
from .mirror import mirror
from .name import name_of
from .parse import parse_scope
from .reading import Reading
from .role import role_of

_PLAIN_PATH = re.compile(r"/(?!/)[!#-;=?-\[\]-_a-z~]*")
_PLAIN_ORIGIN = re.compile(r"https?://[a-z0-9.:-]{1,300}(?=/)")
_URL_SPACE = "".join(map(chr, range(0x21)))
_PLAIN_URL = re.compile(_PLAIN_ORIGIN.pattern + _PLAIN_PATH.pattern)
_URL_SAFE = "!#$%&'()*+,/:;=?@[]^|\\"


class Document:
    def __init__(
        self, text: str, url: str | None = None, redact: Sequence[str] = (), reveal: Sequence[str] = ()
    ) -> None:
        self.reading = Reading(parse_scope(text), redact, reveal)
        self.url = self.base_url = url or ""
        self._origin = ""
        for base in (self.reading.top.select("base[href]") or [])[:1]:
            self.base_url = self.absolute(base.get("href")) or self.url
        if origin := _PLAIN_ORIGIN.match(self.base_url):
            self._origin = origin[0]

    @cached_property
    def title(self) -> str:
        titles = self.reading.top.select("title:not(svg *)")
        return tidy(titles[0].text()) if titles else ""

    @cached_property
    def root(self) -> HtmlElement:
        return next(iter(self._originals))

    @cached_property
    def _originals(self) -> dict[HtmlElement, Element]:
        return mirror(self.reading.top.root)

    def _item(self, el: HtmlElement) -> Item:
        return self.reading.item_of(self._originals[el])

    @cached_property
    def addresses(self) -> AddressBook:
        return AddressBook(self.reading)

    def joined(self, href: str) -> str:
        """A reference resolved against the base URL, as it was written. Raises ValueError if it is malformed."""
        self.reading.spend(10 * len(self.base_url), "links")
        return urljoin(self.base_url, href)

    def absolute(self, href: str) -> str:
        """The URL that a link leads to: still relative if the page has no URL, and empty if it is malformed."""
        if _PLAIN_URL.fullmatch(href):
            return href
        if self._origin and _PLAIN_PATH.fullmatch(href) and "/." not in href:
            return self._origin + href
        try:
            url = self.joined(re.sub(r"[\t\n\r]", "", href.strip(_URL_SPACE)))
        except ValueError:
            return ""
        if href.endswith("#") and not url.endswith("#"):
            url = url.partition("#")[0] + "#"
        origin = re.match(r"https?://[^/?#]*", url, re.IGNORECASE)
        if not origin:
            return url
        rest = quote(url[origin.end() :], _URL_SAFE, errors="replace")
        return (origin[0] if "@" in origin[0] else origin[0].lower()) + (rest if rest[:1] == "/" else "/" + rest)

    def scrub(self, text: str) -> str:
        """An address or an attribute without the page's secrets, or secret parameters."""
        copies = self.reading.secrecy.copies
        return hide_parameters(copies.hide(text) if copies else text)

    def is_hidden(self, el: HtmlElement) -> bool:
        """Whether attributes, inline style or style rules, its own or an ancestor's, keep it from a user."""
        return not self._item(el).reachable

    def is_secret(self, el: HtmlElement) -> bool:
        item = self._item(el)
        return item.secret or self.reading.secrecy.holds_secret(item.el, even_if_empty=True)

    def selector(self, el: HtmlElement) -> str:
        return self.addresses.address(self._originals[el]).selector

    def role(self, el: HtmlElement) -> str:
        return role_of(self._item(el))

    def name(self, el: HtmlElement) -> str:
        return name_of(self._item(el))

    def text(self, el: HtmlElement) -> str:
        """The visible text, on one line."""
        return tidy(visible_text(self._item(el)))
