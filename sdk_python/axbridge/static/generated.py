"""Text that CSS adds or changes."""

from __future__ import annotations

import re

from .css import unescape
from .effort import CHARACTER
from .item import Item

_PART = re.compile(r""""((?:[^"\\]|\\.)*)"?|'((?:[^'\\]|\\.)*)'?|attr\(([\w-]+)\)|\([^)]*\)?|(/)""", re.DOTALL)


def generated_text(item: Item, pseudo: str) -> str:
    """The text of `before` or `after`, or its alternative text after a slash. Glyphs of icon fonts are no text."""
    style = item.style
    content = style.get(pseudo + ":content")
    if content is None and item.tag == "q":
        content = '"“"' if pseudo == "before" else '"”"'
    if not content or item.unrendered or item.secret:
        return ""
    display = style.get(pseudo + ":display", "inline")
    if display == "none" or style.get(pseudo + ":visibility") == "hidden":
        return ""
    item.reading.spend(10 * len(content), "generated texts")
    text, gap = "", "" if display == "inline" and style.get(pseudo + ":position") != "absolute" else " "
    for double, single, attribute, slash in _PART.findall(content):
        if slash:
            text, gap = "", " "
        part = item.attr(attribute) if attribute else unescape(double or single)
        item.reading.spend(CHARACTER * len(part), "generated texts")
        text += part
    text = re.sub("[\ue000-\uf8ff]", "", text)
    return text and gap + text + gap


def transformed(item: Item, text: str) -> str:
    if item.transform == "capitalize":
        return re.sub(r"(?:^|[\s(/-])\S", lambda start: start[0].upper(), text)
    return text.upper() if item.transform == "uppercase" else text.lower() if item.transform == "lowercase" else text
