"""A baseline's quoted strings, in which a pattern such as {time} stands for what differs between runs."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..errors import BridgeError, excerpt
from ..render.line import quote

_MONTH = (
    r"\b(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATES = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?",
    r"\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)",
    r"\d{4}[年년]\s?\d\d?[月월]\s?\d\d?[日일]",
    rf"(?:{_MONTH}\.? {_DAY}|{_DAY}\.? {_MONTH})(?:,? \d{{4}})?",
)
# Where two fit the same text, the earlier one is written.
_PATTERNS = {
    "date": rf"(?<!\d)(?:{'|'.join(_DATES)})(?!\d)",
    "time": r"(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?!\d)(?:\s?(?i:[ap]m\b|[ap]\.m\.))?",
    "id": r"(?=[A-Za-z_-]{0,99}\d|[a-fA-F]{8})[A-Za-z\d][A-Za-z\d_-]{2,98}[A-Za-z\d](?![A-Za-z\d])",
    "number": r"(?<!\d)\d{1,30}(?:[.,]\d{1,30}){0,9}(?!\d)",
}
_WORD_START = r"(?<![A-Za-z\d])"
_NAMES = "|".join([*_PATTERNS, "any"])
PATTERN = re.compile(rf"\{{({_NAMES})\}}")
_LITERAL_BRACE = re.compile(rf"\{{(?=(?:{_NAMES})\}})")

Rule = tuple[str, re.Pattern[str]]
"""The name of a pattern, and what it is written in place of."""


def rules_for(varying: object) -> list[Rule]:
    given = list(varying) if isinstance(varying, Iterable) and not isinstance(varying, str) else [varying]
    own = [each for each in given if isinstance(each, re.Pattern) and isinstance(each.pattern, str)]
    for each in given:
        if each not in (*_PATTERNS, *own):
            names = ", ".join(map(repr, _PATTERNS))
            raise BridgeError("bad_request", f"varying takes {names} and compiled patterns, not {excerpt(each)}")
    named = [(name, re.compile(_WORD_START * (name == "id") + _PATTERNS[name])) for name in _PATTERNS if name in given]
    return [*(("any", each) for each in own), *named]


def respelled(string: str, *, has_patterns: bool, rules: Sequence[Rule] = ()) -> str:
    """One spelling for each string, whatever its escapes and its Unicode form. A page's own "{id}" is escaped."""
    pieces = PATTERN.split(string[1:-1]) if has_patterns else [string[1:-1]]
    try:
        pieces[::2] = [unicodedata.normalize("NFC", json.loads(f'"{text}"', strict=False)) for text in pieces[::2]]
        "".join(pieces).encode()
    except ValueError:
        raise ValueError(f"{excerpt(string)} has a bad escape") from None
    pieces[::2] = [_spelled(text, rules) for text in pieces[::2]]
    pieces[1::2] = [f"{{{name}}}" for name in pieces[1::2]]
    return f'"{"".join(pieces)}"'


def _spelled(text: str, rules: Sequence[Rule]) -> str:
    if not rules:
        return _LITERAL_BRACE.sub(r"\\u007b", quote(text)[1:-1])
    (name, finder), *later = rules
    edges = [0, *(edge for match in finder.finditer(text) if match[0] for edge in match.span()), len(text)]
    rest = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return f"{{{name}}}".join(_spelled(part, later) for part in rest)


def string_fits(wanted: str, actual: str, *, any_case: bool) -> bool:
    """Both are spelled as above. The parts between each {any} are found from the left, so no time goes on guessing."""
    first, *others = _parts(wanted.casefold() if any_case else wanted)
    text = actual.casefold() if any_case else actual
    found = first.match(text)
    for part in others:
        found = found and part.search(text, found.end())
    return found is not None


@lru_cache(maxsize=4096)
def _parts(wanted: str) -> list[re.Pattern[str]]:
    pieces = PATTERN.split(wanted)
    parts = [re.escape(pieces[0])]
    for name, text in zip(pieces[1::2], pieces[2::2], strict=True):
        if name == "any":
            parts.append(re.escape(text))
        else:
            parts[-1] += f"(?:{_PATTERNS[name]}){re.escape(text)}"
    parts[-1] += r"\Z"
    return list(map(re.compile, parts))
