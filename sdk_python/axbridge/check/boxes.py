"""What barriers have in common: short notices, the boxes around them, and what is left outside."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from lxml.html import HtmlElement

from ..basics.clipping import shortened
from .survey import Block, Survey, count_words, with_ancestors

BarrierKind: TypeAlias = Literal["bot-challenge", "age-gate", "cookie-consent", "paywall", "login", "client-shell"]
MOST_CANDIDATES = 12
# Sizes in words: a notice's sentence, a screen that holds a notice alone, and an article's opening.
NOTICE, SCREEN, TEASER = 35, 120, 250
_MOUNT = re.compile(r"(^|[\s_-])(root|app|next|nuxt|gatsby|svelte|mount)($|[\s_-])", re.IGNORECASE)


@dataclass(frozen=True)
class Barrier:
    kind: BarrierKind
    blocking: bool
    evidence: str
    control: HtmlElement | None = None
    """Where a user would begin to get past it."""


def notices_of(page: Survey, phrase: re.Pattern[str]) -> Iterator[Block]:
    """Short blocks only: an article that quotes a phrase does so in a paragraph."""
    return (block for block in page.blocks if block.words <= NOTICE and phrase.search(block.text[:500]))


def first_notice(page: Survey, phrase: re.Pattern[str]) -> str:
    return next((block.text for block in notices_of(page, phrase)), "")


def boxes_around(el: HtmlElement, words: int = SCREEN) -> Iterator[HtmlElement]:
    """The element and its nearest ancestors, while they are small enough to be one notice."""
    for box in (el, *islice(el.iterancestors(), 6)):
        if box.tag == "html" or not is_small(box, words):
            return
        yield box


def is_small(el: HtmlElement, words: int = SCREEN) -> bool:
    total = 0.0
    for number, inner in enumerate(el.iter()):
        own = inner.text if inner.tag not in ("option", "script", "style") else ""
        tail = "" if inner is el else inner.tail
        total += sum(count_words(text[: 100 * words]) for text in (own, tail) if text)
        if total > words or number > 1000:
            return False
    return True


def controls_in(page: Survey, box: HtmlElement) -> list[HtmlElement]:
    return [el for el in box.iter() if el in page.pressable]


def is_alone(page: Survey, box: HtmlElement) -> bool:
    rest = page.amount([box])
    return rest.content < 20 and rest.prose < 15


def has_article(page: Survey) -> bool:
    return any(el.tag == "article" and not is_small(el, 20) for el in page.elements)


def has_empty_mount(page: Survey) -> bool:
    parts = page.doc.root.iter("img", "canvas", "video", "input", "button")
    filled = with_ancestors([*(block.element for block in page.blocks), *parts])
    return any(
        el not in filled and (el.tag == "main" or _MOUNT.search(f"{el.tag!s} {el.get('id', '')}"))
        for el in page.elements
    )


def is_dialog(el: HtmlElement) -> bool:
    return el.tag == "dialog" or el.get("role") in ("dialog", "alertdialog") or el.get("aria-modal") == "true"


def is_overlay(box: HtmlElement) -> bool:
    return any(
        is_dialog(el) or re.search(r"position:\s*fixed|\bage[-_]?(gate|verif)", f"{el.get('style')} {labels_of(el)}")
        for el in (box, *box.iterancestors())
        if el.tag not in ("body", "html")
    )


def labels_of(el: HtmlElement) -> str:
    return f"{el.get('id', '')} {el.get('class', '')} {el.get('name', '')}"


def quoted(text: str) -> str:
    return f"says: {shortened(text, 80)}"
