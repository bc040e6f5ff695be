"""Strings as the runtime treats them. Lengths are in UTF-16 units."""

from __future__ import annotations

import re

# JavaScript's white space. Python's has U+001C to U+001F and U+0085 too, and lacks U+FEFF.
SPACE = " \t\n\v\f\r\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))
_TOKEN = re.compile(f"[^{SPACE}]+")
_DISPUTED_SPACE = re.compile(r"[\x1c-\x1f\x85\ufeff]")
_ASCII_SPACE = re.compile(r"[ \t\n\f\r]+")
_TEXT = re.compile(rf"[^{SPACE}\u200b-\u200f\u2060\ue000-\uf8ff]")
_NUMBER = re.compile(r"\s*([+-]?(?:\d{1,30}(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,2})?)", re.ASCII | re.IGNORECASE)


def tidy(text: str) -> str:
    """Collapse and trim ASCII white space. A no-break space is content."""
    if "\n" in text or "  " in text or "\t" in text or "\f" in text or "\r" in text:
        splits_alike = text.isascii() and "\v" not in text  # Splitting is four times as fast.
        text = b" ".join(text.encode().split()).decode() if splits_alike else _ASCII_SPACE.sub(" ", text)
    return text.strip(" ")


def single_spaced(text: str) -> str:
    """Collapse and trim white space of every kind."""
    if text.isprintable() and "  " not in text:  # No white space but the plain space is printable.
        return text.strip(" ")
    return " ".join(tokens(text))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text) if _DISPUTED_SPACE.search(text) else text.split()  # Splitting is far faster.


def has_text(text: str) -> bool:
    return _TEXT.search(text) is not None


def covers(whole: str, part: str) -> bool:
    """Whether `whole` holds `part`, white space and letter case aside."""
    return part in whole or "".join(tokens(part)).lower() in "".join(tokens(whole)).lower()


def units(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, length: int) -> str:
    if units(text) <= length:
        return text
    return text[:length].encode("utf-16-le")[: 2 * length - 2].decode("utf-16-le", "ignore") + "…"


def number(text: str) -> float | None:
    """The number that the text starts with; an int if it is whole, so that it prints as in JavaScript."""
    match = _NUMBER.match(text)
    if not match:
        return None
    value = float(match[1])
    return int(value) if value.is_integer() else value
