"""Find the copies of a value in a text. A port of the runtime's secrets/copies.ts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from ..generated.secrets import COMMON_VALUE, CUE_BEFORE, JOINED_AFTER, JOINED_BEFORE, SHORT_VALUE

REDACTED = "[redacted]"
_MIN_LENGTH = 3
_MAX_LENGTH = 10_000
_PIECE = 64  # A longer value is followed in pieces.
_CUT_HEAD = 4  # A copy that was shortened counts if this much of it is left.
_CONTEXT = 24
_ENTITIES = {"&": "&amp;|", "<": "&lt;|", ">": "&gt;|", '"': "&quot;|"}


class Copies:
    """The values to hide. Its repr holds none of them."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._patterns: dict[str, re.Pattern[str]] = {}
        for value in values:
            self.add(value)

    def __len__(self) -> int:
        return len(self._patterns)

    def add(self, value: str) -> None:
        for piece in pieces_of(value):
            if piece not in self._patterns:
                self._patterns[piece] = _pattern_for(piece)

    def hide(self, text: str) -> str:
        """Copies may overlap, so all are found before any is replaced."""
        spans = [
            match.span()
            for value, pattern in self._patterns.items()
            for match in pattern.finditer(text)
            if _is_copy(value, text, *match.span())
        ]
        parts, done = [], 0
        for start, end in sorted(spans):
            if not done or start > done:
                parts += [text[done:start], REDACTED]
            done = max(done, end)
        return "".join(parts) + text[done:]


def pieces_of(value: str) -> list[str]:
    """The value, tidied, in pieces of bounded length. None if it is too short to be told from other text."""
    text = " ".join(value[:_MAX_LENGTH].encode("utf-16", "surrogatepass").decode("utf-16", "replace").split())
    if re.fullmatch("([0-9][ -]?){6,}", text):
        text = re.sub("[ -]", "", text)
    ends = range(_PIECE, len(text) + _PIECE, _PIECE)
    return [text[:end][-_PIECE:] for end in ends] if len(text) >= _MIN_LENGTH else []


def _forms_of(character: str) -> str:
    """As it is, escaped for HTML, and quoted or URL-encoded once or twice."""
    if character.isascii() and character.isalnum():
        return character
    if character == " ":
        return r"(?:\s|\+|\\n|%(?:25)?(?:20|2B|0A|0D))+"
    encoded = "".join(f"%(?:25)?{byte:02X}" for byte in character.encode())
    return rf"{_ENTITIES.get(character, '')}{encoded}|\\{{0,3}}{re.escape(character)}"


@lru_cache(maxsize=512)
def _pattern_for(text: str) -> re.Pattern[str]:
    gap = r"(?:[\s+-]|%20)?" if re.fullmatch("[0-9]{6,}", text) else ""  # Pages group a long number as they like.
    parts = (
        f"(?:{gap if index else ''}(?:{_forms_of(character)}){'' if index < _CUT_HEAD else '|[%0-9A-F ]{0,8}(?=…)'})"
        for index, character in enumerate(text)
    )
    # Case counts in a plain word, or "admin" would hide every "Admin".
    return re.compile("".join(parts), 0 if re.fullmatch("[a-zA-Z]+", text) else re.IGNORECASE)


def _is_copy(value: str, text: str, start: int, end: int) -> bool:
    before = text[max(start - _CONTEXT, 0) : start]
    if COMMON_VALUE.search(value) and not CUE_BEFORE.search(before):
        return False
    is_joined = JOINED_BEFORE.search(before) or JOINED_AFTER.search(text[end : end + _CONTEXT])
    return not (SHORT_VALUE.search(value) and is_joined)
