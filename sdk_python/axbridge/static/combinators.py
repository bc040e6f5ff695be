"""Match a chain of combinators one set at a time. Lexbor backtracks, which takes exponential time on a deep page."""

from __future__ import annotations

import re
from collections.abc import Callable

from .element import Element

_TOKEN = re.compile(r"\\[\da-fA-F]{1,6} ?|\\.|[(\[]|[)\]]|[\s>+~]+", re.DOTALL)
_MAX_INNER_STEPS = 3


def split_chain(selector: str) -> list[tuple[str, str]] | None:
    """Each compound with the combinator before it. None if a chain inside brackets is too long to match safely."""
    chain = []
    combinator, start, depth, inner = "", 0, 0, 0
    for token in _TOKEN.finditer(selector):
        text = token[0]
        depth += (text in "([") - (text in ")]")
        if text[0] in "\\()[]":
            continue
        if not depth:
            chain.append((combinator, selector[start : token.start()]))
            combinator, start, inner = text.strip() or " ", token.end(), 0
        elif selector[token.start() - 1] == ",":
            inner = 0
        elif (inner := inner + (text.strip() in ("", "~"))) > _MAX_INNER_STEPS:
            return None
    return [*chain, (combinator, selector[start:])]


def may_backtrack(chain: list[tuple[str, str]]) -> bool:
    combinators = [combinator for combinator, _ in chain]
    return "~" in combinators or combinators.count(" ") > 1


def match_chain(chain: list[tuple[str, str]], select: Callable[[str], list[Element]]) -> list[Element]:
    found = select(chain[0][1])
    for combinator, compound in chain[1:]:
        found = found and _step(set(found), combinator, select(compound))
    return found


def _step(before: set[Element], combinator: str, candidates: list[Element]) -> list[Element]:
    if combinator == ">":
        return [el for el in candidates if el.parent in before]
    if combinator == "+":
        return [el for el in candidates if el.parent and next(el.parent.children(el.place - 1, -1), None) in before]
    if combinator == "~":
        first = {el.parent: el.place for el in sorted(before, key=lambda el: -el.place)}
        return [el for el in candidates if first.get(el.parent, el.place) < el.place]
    inside = dict.fromkeys(before, True)
    return [el for el in candidates if _is_inside(el.parent, inside)] if combinator == " " else []


def _is_inside(el: Element | None, known: dict[Element, bool]) -> bool:
    path = []
    while el and el not in known:
        path.append(el)
        el = el.parent
    answer = el is not None and known[el]
    for step in path:
        known[step] = answer
    return answer
