"""Text as terms to match. Only the endings, numerals and function words are English; the rest fits any language."""

from __future__ import annotations

import re
import unicodedata

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|\d+|[^\W\d_{_UNSPACED}]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$")
_NEGATED = re.compile(r"\b(?:not|never|without|except|rather than|instead of)\b[^,;.()]*", re.IGNORECASE)
_FUNCTION_WORDS = re.compile("an?|and|are|as|at|be|by|for|from|is|its?|of|or|that|the|then|this|to|with")
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMERALS = {name: str(value) for value, name in enumerate(_SMALL.split())}


def terms_of(text: str) -> frozenset[str]:
    found: set[str] = set()
    for match in _TOKEN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        token = match[0]
        if match[1]:  # No spaces mark where these words end, so pairs of letters stand for them.
            found.update(token[start : start + 2] for start in range(max(len(token) - 1, 1)))
        elif not _FUNCTION_WORDS.fullmatch(token):
            found.add(_NUMERALS.get(token) or _ENDING.sub("", token))
    return frozenset(found)


def wanted_terms(goal: str) -> frozenset[str]:
    """What a goal rules out, as in "the red one, not the blue", must not attract."""
    return terms_of(_NEGATED.sub(" ", goal)) or terms_of(goal)
