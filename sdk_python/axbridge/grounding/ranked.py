"""The controls of any page, ranked for a goal by the words that they and their surroundings share with it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..basics.clipping import one_line
from ..errors import BridgeError, excerpt
from ..generated import grounding as rules
from ..model.generated.messages import Node
from ..render.line import line_of, quote, word
from .context import Control, Piece, controls_of
from .listing import Grounding, check_budget, fit
from .terms import wanted_terms


def check_goal(goal: object) -> None:
    if not isinstance(goal, str) or not goal.strip():
        raise BridgeError("bad_request", f"goal must be a text that says what to do, not {excerpt(goal)}")
    if len(goal) > rules.MAX_GOAL:
        raise BridgeError("limit", f"goal is longer than {rules.MAX_GOAL} characters")


def ground(tree: Node, goal: str, unread: int, max_chars: int | None) -> Grounding:
    check_goal(goal)
    check_budget(max_chars)
    controls = controls_of(tree)
    wanted = wanted_terms(goal)
    matches = {control: _matches(control, wanted) for control in controls}
    spread = Counter(term for found in matches.values() for term in found)
    rarity = {term: math.log(1 + len(controls) / count) for term, count in spread.items()}

    def score(control: Control) -> float:
        shared = math.fsum(rarity[term] * worth for term, worth in matches[control].items())
        return shared * (1 if control.own.node.role == "button" else rules.NON_BUTTON_SHARE)

    order = "best match for the goal first" if spread else "in page order, as none matches the goal"
    lines = _lines(sorted(controls, key=score, reverse=True), rarity)
    return fit(f"Controls, {order}: {len(controls)}", lines, len(controls), unread, max_chars)


def _matches(control: Control, wanted: frozenset[str]) -> dict[str, float]:
    found: dict[str, float] = {}
    places = (control.titles, rules.TITLE_WORTH), (control.near, rules.NEAR_WORTH), ((control.own,), rules.OWN_WORTH)
    for pieces, worth in places:
        for piece in pieces:
            found.update(dict.fromkeys(wanted & piece.terms, worth))
    return found


def _lines(ranked: list[Control], rarity: Mapping[str, float]) -> Iterator[tuple[Node, str]]:
    """Made one by one, since a budget takes few."""
    said: dict[str, Control] = {}
    shares: dict[Control, Counter[str]] = {}
    for control in ranked:
        node, alike = control.own.node, control.alike
        if alike[0] not in shares:
            shares[alike[0]] = Counter(text for one in alike for text in set(map(_text, (*one.titles, *one.near))))
        telling = [piece for piece in (*control.titles[::-1], *control.near) if shares[alike[0]][_text(piece)] == 1]
        line = line_of(_brief(node), urls=False)
        if context := _context(control, telling if len(alike) > 1 else [], rarity):
            first = said.setdefault(context, control)
            is_neighbour = first.box is control.box and first.alike is not alike
            line += f" beside={word(first.own.node.ref or '')}" if is_neighbour else f" in={quote(context)}"
        if len(alike) > 1 and not telling:
            line += f" nth={alike.index(control) + 1}/{len(alike)}"
        yield node, line


def _context(control: Control, telling: list[Piece], rarity: Mapping[str, float]) -> str:
    """What sets it apart, else its title; then the pieces that add most of the goal's words."""
    chosen = telling[:1] or list(control.titles[-1:]) or control.near[:1]
    known = control.own.terms.union(*(piece.terms for piece in chosen))
    room = rules.CONTEXT_LENGTH - sum(len(_text(piece)) for piece in chosen)

    def gain(piece: Piece) -> float:
        return math.fsum(rarity[term] for term in rarity.keys() & piece.terms - known)

    while fitting := [piece for piece in (*control.near, *control.titles) if len(_text(piece)) < room and gain(piece)]:
        chosen.append(max(fitting, key=lambda piece: (gain(piece), -len(piece.text))))
        known |= chosen[-1].terms
        room -= len(_text(chosen[-1])) + 3
    return " · ".join(map(_text, chosen))


def _text(piece: Piece) -> str:
    node = piece.node
    return one_line(f"{node.name or node.hint} {node.value}", rules.PIECE_LENGTH)


def _brief(node: Node) -> Node:
    name, hint, value, placeholder, description = (
        one_line(text, rules.LABEL_LENGTH)
        for text in (node.name, node.hint, node.value, node.placeholder, node.description)
    )
    node = replace(node, name=name, hint=hint, value=value, placeholder=placeholder, description=description)
    return replace(node, children=(), cut=0, bounds=None, selector=None, attributes={})
