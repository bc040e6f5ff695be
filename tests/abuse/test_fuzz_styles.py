"""Selectors and media queries, against answers that are worked out another way; and pages that ask for much work."""

import random

import pytest

import axbridge
from axbridge.static.matching import Matcher
from axbridge.static.media import HEIGHT, WIDTH, media_matches
from axbridge.static.parse import parse_scope

ROUNDS = 300
TAGS = ("div", "span", "section")
FORMULAS = ("1", "2", "odd", "even", "n", "2n", "-n+2", "3n - 1", "+n+2", "0n+2", "-2n+5")


def random_tree(rng, depth):
    children = []
    for _ in range(rng.randint(1, 3) if depth else 0):
        tag, names = rng.choice(TAGS), " ".join(rng.sample("abc", rng.randint(0, 2)))
        children.append(f"<{tag} class='{names}' title='{names}'>x{random_tree(rng, depth - 1)}</{tag}>")
    return "".join(children)


def random_compound(rng, depth, may_have):
    own = rng.choice((*TAGS, "*", ".a", ".b", ".a.c", "div.b", "[title='a b']", "div:first-child"))
    kind = rng.choice(("", "", "is", "not", "where", "nth", "has" * may_have)) if depth else ""
    if kind == "nth":
        name = rng.choice(("child", "last-child", "of-type", "last-of-type"))
        among = rng.choice(("", " of .a", " of div, .b")) if name.endswith("child") else ""
        return f"{own}:nth-{name}({rng.choice(FORMULAS)}{among})"
    lead = rng.choice(("", "> ", "+ ", "~ ")) if kind == "has" else ""
    parts = (lead + random_selector(rng, depth - 1, may_have and kind != "has") for _ in range(rng.randint(1, 2)))
    return f"{own}:{kind}({', '.join(parts)})" if kind else own


def random_selector(rng, depth=2, may_have=True):
    steps = [rng.choice((" ", " > ", "+", " ~ ")) for _ in range(rng.randint(0, 2))]
    return "".join(random_compound(rng, depth, may_have) + step for step in (*steps, ""))


def test_random_selectors_match_what_they_match_in_chromium(playwright_page):
    rng = random.Random(1)
    html = f"<!doctype html><body>{random_tree(rng, 4)}{random_tree(rng, 4)}"
    selectors = [random_selector(rng) for _ in range(ROUNDS)]
    playwright_page.set_content(html)
    expected = playwright_page.evaluate(
        "list => list.map(one => [...document.all].flatMap((el, at) => el.matches(one) ? [at] : []))", selectors
    )
    assert sum(map(bool, expected)) > ROUNDS / 4
    for selector, places in zip(selectors, expected, strict=True):
        scope = parse_scope(html)
        found = set(Matcher(scope).select(selector))
        assert [at for at, el in enumerate(scope.elements.values()) if el in found] == places, selector


def test_damaged_selectors_match_only_elements_of_the_page():
    rng = random.Random(2)
    html = random_tree(rng, 3)
    pieces = [*"()[],:>+~ \\'\"", "", ":has(", ":nth-child(", " of ", "n", "9" * 30, "\\0", "é", ":host"]
    for _ in range(ROUNDS * 3):
        selector, scope = list(random_selector(rng)), parse_scope(html)
        for _ in range(rng.randint(1, 3)):
            selector[rng.randrange(len(selector))] = rng.choice(pieces)
        assert set(Matcher(scope).select("".join(selector).strip())) <= set(scope.elements.values())


def random_condition(rng, depth):
    """A media condition, and whether a phone meets it."""
    kind = rng.choice(("size", "range", "not", "and", "or") if depth else ("size", "range"))
    if kind == "not":
        text, holds = random_condition(rng, depth - 1)
        return f"(not {text})", not holds
    if kind in ("and", "or"):
        texts, values = zip(*(random_condition(rng, depth - 1) for _ in range(rng.randint(2, 3))), strict=True)
        return f"({f' {kind} '.join(texts)})", all(values) if kind == "and" else any(values)
    feature, size = rng.choice((("width", WIDTH), ("height", HEIGHT)))
    pixels = size + rng.choice((-200, -1, 0, 1, 200))
    length = rng.choice((f"{pixels}px", f"{pixels / 16}em", f"{pixels}PX", f"calc({pixels - 1}px + 1px)"))
    if kind == "size":
        return rng.choice(
            ((f"(min-{feature}: {length})", size >= pixels), (f"(max-{feature}:{length})", size <= pixels))
        )
    return rng.choice(((f"({feature} < {length})", size < pixels), (f"(0 < {feature} <= {length})", size <= pixels)))


def test_random_media_queries_are_answered_rightly():
    rng = random.Random(3)
    for _ in range(ROUNDS * 3):
        text, holds = random_condition(rng, 2)
        assert media_matches(f"print, only screen and {text}") == holds, text
        at = rng.randrange(len(text))
        assert media_matches(text[:at] + rng.choice((*"()<=:/.", " not ", "1/0", "9" * 400)) + text[at:]) in (
            True,
            False,
        )


@pytest.mark.parametrize(
    ("selector", "unit"),
    [
        (":has(* * * * u)", "<div>"),
        (":is(u * * * *)", "<div>"),
        ("p:has(~p~p~p~u)", "<p>"),
        (":is(u~p~p~p~p)", "<p>"),
        (":nth-child(n of :nth-child(n of :nth-child(n of :nth-child(n of u))))", "<p>"),
        (":not(" * 5000 + "u" + ")" * 5000, "<p>"),
    ],
    ids=lambda value: value[:20],
)
def test_selectors_that_would_backtrack_for_hours_end(selector, unit):
    assert axbridge.extract(f"<style>{selector}{{display:none}}</style>{unit * 900}seen").find("text", "seen")
