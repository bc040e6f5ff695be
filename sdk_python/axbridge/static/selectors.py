"""Take a style rule's selector apart. Punctuation in its strings is already masked: see `css`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

Chain = list[tuple[str, str]]  # Each compound, with the combinator before it.

_NAME = r"(?:[\w\x80-\U0010ffff-]+|\\[\da-fA-F]{1,6} ?|\\.)+"
_KEY = re.compile(rf"[.#]{_NAME}")
_SIMPLE = re.compile(rf"[.#:\[]?{_NAME}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TOKEN = re.compile(r"\\[\da-fA-F]{1,6} ?|\\.|\[[^\]]*\]?|:[\w-]+\(|[()]|[\s>+~]+", re.DOTALL)
_LOOKS_AROUND = re.compile(r"[>+~]|[^\s,(]\s+[^\s,)]|:has\(|:nth-", re.IGNORECASE)
_NTH = re.compile(r"(?:([+-]?)([0-9]{0,9})n(?![0-9]))?([+-]?[0-9]{1,9})?")


def keys_of(selector: str) -> list[str]:
    """The `#id`s and `.class`es without which it can't match."""
    for _ in range(8):
        selector, changed = _BRACKETS.subn(" ", selector)
        if not changed:
            break
    return _KEY.findall(selector)


def specificity(selector: str) -> int:
    """Ids, classes and types in one number. Of a list in `:is()` or `:not()`, the first stands for all."""
    if "(" in selector or "[" in selector:
        selector = re.sub(r"\[[^\[\]]*\]", "[a", selector)
        selector = re.sub(r":where\((?:[^()]|\([^()]*\))*\)|,[^()]*|:(?:is|not|has)(?=\()", " ", selector)
        selector = re.sub(r":(?:nth[a-z-]{1,14}|lang)\([^()]*\)", ":a", selector)
    weights = {"#": 1 << 20, ".": 1 << 10, ":": 1 << 10, "[": 1 << 10}
    return sum(weights.get(part[0], 1) for part in _SIMPLE.findall(selector))


def nesting(selector: str) -> int:
    return max((depth for _, depth in _tokens(selector)), default=0) if "(" in selector else 0


def split_chain(selector: str) -> Chain:
    """The first combinator is a space, unless the selector starts with another, as one in `:has()` may."""
    chain = []
    combinator, start = " ", 0
    for token, depth in _tokens(selector):
        if not depth and token[0][0] not in "\\[)":
            if token.start():
                chain.append((combinator, selector[start : token.start()]))
            combinator, start = token[0].strip() or " ", token.end()
    return [*chain, (combinator, selector[start:])]


def split_compound(compound: str) -> tuple[str, list[tuple[str, str]]]:
    """What an element answers alone, and the name and argument of each pseudo-class that looks at other elements."""
    own, calls = "", []
    start, opening = 0, None
    for token, depth in _tokens(compound) if "(" in compound else ():
        if opening is None and depth:
            opening = token
        elif opening and not depth:
            if _LOOKS_AROUND.search(compound, opening.start(), token.start()):
                calls.append((opening[0][1:-1].lower(), compound[opening.end() : token.start()]))
                own, start = own + compound[start : opening.start()], token.end()
            opening = None
    return own + compound[start:], calls


def nth_test(formula: str) -> Callable[[int], bool]:
    """Whether a position, from 1, is one of `an+b`."""
    formula = "".join(formula.lower().split())
    match = _NTH.fullmatch({"odd": "2n+1", "even": "2n"}.get(formula, formula))
    if not match:
        return lambda position: False
    step, first = int(match[1] + (match[2] or "1")) if "n" in match[0] else 0, int(match[3] or 0)
    if not step:
        return lambda position: position == first
    return lambda position: (position - first) % step == 0 and (position - first) // step >= 0


def _tokens(selector: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each token with the depth of round brackets after it."""
    depth = 0
    for token in _TOKEN.finditer(selector):
        if token[0][0] not in "\\[":
            depth = max(depth + token[0].endswith("(") - (token[0] == ")"), 0)
        yield token, depth
