"""Text as terms to match. Only the endings, numerals and function words are English; the rest fits any language."""

from __future__ import annotations

import re
import unicodedata

from ..generated.grounding import FUNCTION_WORDS, NEGATIONS, NUMERALS, STEM, UNSPACED

_TOKEN = re.compile(rf"([{UNSPACED}]+)|\d+|[^\W\d_{UNSPACED}]+")
_STEM = re.compile(STEM)
_NEGATED = re.compile(rf"\b(?:{'|'.join(NEGATIONS)})\b[^,;.()]*", re.IGNORECASE)
_NUMERALS = {name: str(value) for value, name in enumerate(NUMERALS)}


def terms_of(text: str) -> frozenset[str]:
    found: set[str] = set()
    for match in _TOKEN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        token = match[0]
        if match[1]:
            found.update(token[start : start + 2] for start in range(max(len(token) - 1, 1)))
        elif token not in FUNCTION_WORDS:
            found.add(_NUMERALS.get(token) or _STEM.sub(r"\1\2", token))
    return frozenset(found)


def wanted_terms(goal: str) -> frozenset[str]:
    """What a goal rules out, as in "the red one, not the blue", must not attract."""
    return terms_of(_NEGATED.sub(" ", goal)) or terms_of(goal)
