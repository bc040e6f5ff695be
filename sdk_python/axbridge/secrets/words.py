"""What the words of a name or a label say of a field. A port of the runtime's secrets/words.ts."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from ..generated.secrets import HARMLESS_WORDS, PLAIN_WORDS, SECRET_WORDS

_ACCENTS = re.compile("[\u0300-\u036f]")
_GENERATED = re.compile(r"\b(?=[a-f]*[0-9])[a-f0-9]{4,}\b", re.ASCII)
_HUMP = re.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_APART = re.compile("[0-9]+|[\u0370-\uffff]+")
_BETWEEN = re.compile("[^a-z0-9\xdf-\u1fff\u3040-\ud7ff]+")


@cache
def _pattern_of(phrases: str) -> re.Pattern[str]:
    """The lists are long, so each is compiled only when a page first needs it."""
    return re.compile(phrases)


def words_of(text: str) -> str:
    """In lower case, without accents or harmless phrases, and with one space round each."""
    folded = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    words = _APART.sub(r" \g<0> ", _HUMP.sub(" ", _GENERATED.sub(" ", folded)).lower())
    return without(_BETWEEN.sub(" ", f" {words} "), HARMLESS_WORDS)


def has(words: str, phrases: str) -> bool:
    return bool(_pattern_of(phrases).search(words))


def without(words: str, phrases: str) -> str:
    return _pattern_of(phrases).sub(" _", words)


def names_secret(words: str, *, is_identifier: bool) -> bool:
    """Whether a secret word is not ruled out by a plain one: the very next word or, in an identifier, any later."""
    rests = _pattern_of(SECRET_WORDS).split(words)[1:]
    for index, rest in enumerate(rests):
        plain = _pattern_of(PLAIN_WORDS).search(" _".join(rests[index:]) if is_identifier else rest)
        if not plain or (not is_identifier and rest[: plain.start()].strip()):
            return True
    return False
