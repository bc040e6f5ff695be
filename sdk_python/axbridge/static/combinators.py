"""Follow a combinator from a whole set of elements at once, in time that is in step with the page."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from .element import Element


def following(before: Collection[Element], combinator: str, candidates: Iterable[Element]) -> list[Element]:
    """The candidates that stand on the combinator's right, with one of `before` on its left."""
    inside = dict.fromkeys(before, True)
    if combinator == ">":
        return [el for el in candidates if el.parent in inside]
    if combinator == "+":
        return [el for el in candidates if _previous(el) in inside]
    if combinator == "~":
        first = {el.parent: el.place for el in sorted(before, key=lambda el: -el.place)}
        return [el for el in candidates if first.get(el.parent, el.place) < el.place]
    return [el for el in candidates if _is_inside(el.parent, inside)] if combinator == " " else []


def preceding(candidates: Iterable[Element], combinator: str, after: Collection[Element]) -> list[Element]:
    """The candidates that stand on the combinator's left, with one of `after` on its right."""
    if combinator == "~":
        last = {el.parent: el.place for el in sorted(after, key=lambda el: el.place)}
        return [el for el in candidates if last.get(el.parent, el.place) > el.place]
    reached = set()
    for el in after:
        at = _previous(el) if combinator == "+" else el.parent
        while at and at not in reached:
            reached.add(at)
            at = at.parent if combinator == " " else None
    return [el for el in candidates if el in reached]


def _previous(el: Element) -> Element | None:
    return el.parent and next(el.parent.children(el.place - 1, -1), None)


def _is_inside(el: Element | None, known: dict[Element, bool]) -> bool:
    path = []
    while el and el not in known:
        path.append(el)
        el = el.parent
    answer = el is not None and known[el]
    for step in path:
        known[step] = answer
    return answer
