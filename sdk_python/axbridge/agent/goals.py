"""What the words of a goal settle without a model. The patterns are English: for other goals they only do less."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

_QUOTED = r"""(?:"([^"]+)"|“([^”]+)”|(?<!\w)'([^']+)'(?!\w))"""
_KIND = r"(?:button|link|tab)"
_ONE_TAP = re.compile(
    rf"(?:please )?(?:click|tap|press|open)(?: on)?(?: the)?(?: {_KIND})? {_QUOTED}(?: {_KIND})?[.!]?", re.IGNORECASE
)
_SPATIAL = re.compile(
    r"\b(left|right|above|below|cent(er|re)|corner|drag|draw|colou?r(ed)?|shades?|shapes?|circles?|triangles?"
    r"|icons?|pictures?|images?|photos?|maps?|charts?)\b",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"\b(?:can|could|will|would) you\b([^?]*)\?", re.IGNORECASE)
_QUESTION = re.compile(
    r"\?(?!\S)|[？؟]|\b(tell me|find out|summari[sz]e)\b|^(what|which|who|when|where|how)\b", re.IGNORECASE
)
_ALIKE = 0.8


def only_tap(goal: str) -> str | None:
    """The name that the goal quotes, if it asks for nothing but a tap on that."""
    match = _ONE_TAP.fullmatch(goal.strip())
    return match and "".join(filter(None, match.groups()))


def is_spatial(goal: str) -> bool:
    return bool(_SPATIAL.search(re.sub(_QUOTED, "", goal)))


def is_question(goal: str) -> bool:
    """A polite order, such as "Can you pay?", is none."""
    return bool(_QUESTION.search(_REQUEST.sub(r"\1", re.sub(_QUOTED, "", goal))))


def near_miss(goal: str, name: str) -> str | None:
    """What the goal quotes that `name` resembles, as "Save" does "Save all" or "save", unless it quotes `name` too."""
    quoted = ["".join(groups) for groups in re.findall(_QUOTED, goal)]
    return None if name in quoted else next((each for each in quoted if _resemble(each, name)), None)


def _resemble(one: str, other: str) -> bool:
    short, long = sorted((one.casefold(), other.casefold()), key=len)
    return bool(short) and (f" {short} " in f" {long} " or SequenceMatcher(None, short, long).ratio() >= _ALIKE)
