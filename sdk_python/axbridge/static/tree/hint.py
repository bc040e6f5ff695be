"""Hints for controls that have no name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ...basics.strings import has_text, shorten, tidy
from ...generated.aria import GLYPH_CLASS, TEST_ID_ATTRIBUTES, TOOLTIP_ATTRIBUTES
from ..children import child_items, visible_text
from ..facts import HINT_STOP_WORDS
from ..item import Item
from ..role import role_of

_LENGTH = 80
_ICON_CLASS = re.compile(r"icon|^(?:fa|bi|mdi|ico)-", re.IGNORECASE)
_WORD = re.compile(r"(?=.*[aeiouyAEIOUY])(?=..)(?:[A-Z]?[a-z]{1,20}|[A-Z]{2,12})\d{0,2}")


def hint_of(item: Item) -> str:
    hint = tidy(visible_text(item, _LENGTH))
    if not has_text(hint):
        hint = _words_for_icon(item)
    by_tag = role_of(item) == "generic" and item.tag not in ("div", "span")
    return shorten(hint or (item.tag if by_tag else ""), _LENGTH)


def _words_for_icon(item: Item) -> str:
    own_words = _first_words((item.attr("id"), item.attr("name")))
    tooltip, test_words = _mark(item, TOOLTIP_ATTRIBUTES), _first_words([_mark(item, TEST_ID_ATTRIBUTES)])
    # These say more than a class does, unless it names the picture.
    if (tooltip or test_words) and not _icon_words(item, 3, GLYPH_CLASS):
        return tooltip or own_words or test_words
    target = "" if item.secret else _file_name(item.attr("href"))
    return _icon_words(item, 3, _ICON_CLASS) or own_words or _first_words((*item.attr("class").split(), target))


def _mark(item: Item, names: Sequence[str], levels: int = 2) -> str:
    """The first of these attributes on the item or its icon."""
    if item.unrendered or item.secret:
        return ""
    mark = tidy(next(filter(None, map(item.attrs.get, names)), ""))
    for child in child_items(item)[:4] if levels else ():
        mark = mark or _mark(child, names, levels - 1)
    return mark


def _first_words(identifiers: Iterable[str]) -> str:
    """The telling words of the first identifier that has any, such as "trash" of "btn-icon-trash"."""
    for identifier in filter(None, identifiers):
        parts = re.split(r"[^a-zA-Z0-9]+", re.sub(r"([a-z]{2})([A-Z][a-z])", r"\1 \2", identifier))
        if found := [part.lower() for part in parts if _WORD.fullmatch(part) and part.lower() not in HINT_STOP_WORDS]:
            return " ".join(found[-3:])
    return ""


def _file_name(url: str) -> str:
    if url.startswith(("data:", "blob:", "javascript:")):
        return ""
    return re.sub(r"\.\w+$", "", url[:300].partition("?")[0].removesuffix("/").rpartition("/")[2])


def _icon_words(item: Item, levels: int, icon_class: re.Pattern[str]) -> str:
    if item.unrendered or item.secret:
        return ""
    sprite = (item.attr("href") or item.attr("xlink:href")).rpartition("#")[2] if item.tag == "use" else ""
    classes = filter(icon_class.search, item.attr("class").split())
    named = item.attr("name" if "icon" in item.tag else "data-icon")
    found = tidy(item.attr("title") or item.attr("alt"))
    found = found or _first_words((named, sprite, *classes, _file_name(item.attr("src"))))
    for child in child_items(item)[:4] if levels else ():
        found = found or _icon_words(child, levels - 1, icon_class)
    return found
