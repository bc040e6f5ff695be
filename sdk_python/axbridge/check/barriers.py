"""Find what stands between a reader and a page. A barrier blocks only if the page has little else to give."""

from __future__ import annotations

import re
from itertools import islice

from . import phrases
from .boxes import (
    MOST_CANDIDATES,
    SCREEN,
    TEASER,
    Barrier,
    boxes_around,
    controls_in,
    has_article,
    has_empty_mount,
    is_alone,
    is_overlay,
    is_small,
    labels_of,
    notices_of,
    quoted,
)
from .challenge import challenge_barrier
from .consent import consent_barrier
from .login import login_barrier
from .survey import Block, Survey, count_words, input_type
from .visit import Visit

_PAYWALL_BOX = re.compile(r"pay-?wall|regwall|(subscri\w+|premium|content)[-_](wall|gate|barrier)", re.IGNORECASE)
_NOT_FREE = re.compile(r'"isAccessibleForFree"\s*:\s*"?(https?://schema.org/)?false', re.IGNORECASE)


def find_barriers(page: Survey, visit: Visit) -> list[Barrier]:
    """Blocking ones first, and of those the one to deal with first."""
    rules = (challenge_barrier, _age_gate, _paywall, login_barrier, _shell, consent_barrier)
    found = [rule(page, visit) for rule in rules]
    barriers = [barrier for barrier in found if barrier]
    if any(barrier.blocking and barrier.kind != "client-shell" for barrier in barriers):
        barriers = [barrier for barrier in barriers if barrier.kind != "client-shell"]
    return sorted(barriers, key=lambda barrier: not barrier.blocking)


def _age_gate(page: Survey, visit: Visit) -> Barrier | None:
    for block in islice(notices_of(page, phrases.AGE), MOST_CANDIDATES):
        for box in boxes_around(block.element):
            controls = controls_in(page, box)
            answer = next((el for el in controls if _affirms(page.doc.name(el))), None)
            asks_more = any(input_type(el) in ("email", "password") for el in box.iter("input"))
            if answer is not None and not asks_more and not block.furniture:
                # Unlike a cookie notice, a dialog of this kind is there to withhold the page.
                blocking = is_overlay(box) or (is_alone(page, box) and not has_article(page))
                if blocking or box.tag not in ("article", "body", "main"):
                    return Barrier("age-gate", blocking, quoted(block.text), answer)
    return None


def _affirms(name: str) -> bool:
    return bool(phrases.AFFIRM.search(name) or phrases.ACCEPT.search(name)) and count_words(name) <= 10


def _paywall(page: Survey, visit: Visit) -> Barrier | None:
    root = page.doc.root
    declared = any(_NOT_FREE.search(script.text or "") for script in root.iter("script")) or any(
        meta.get("content", "").lower() == "locked" and meta.get("property", "").endswith("content_tier")
        for meta in root.iter("meta")
    )
    # Some sites put the class on the paid text itself, which is then there to be read.
    marked = (el for el in page.elements if el.tag != "p" and _PAYWALL_BOX.search(labels_of(el)))
    boxes = (el for el in islice(marked, MOST_CANDIDATES) if is_small(el) and el.find(".//h1") is None)
    box = next((el for el in boxes if controls_in(page, el)), None)
    notices = [block for block in notices_of(page, phrases.PAYWALL) if block.unlinked and not block.furniture]
    if has_article(page):
        notices = [block for block in notices if block.element.tag != "h1"]
    offer = next((block for block in notices[:MOST_CANDIDATES] if _has_offer(page, block)), None)
    if box is None and offer is None:
        return Barrier("paywall", page.amount().prose < SCREEN, "marked as not free") if declared else None
    rest = page.amount([] if box is None else [box])
    # On a front page, such a notice labels one story among many.
    cut_short = rest.prose < TEASER and (declared or rest.content < 2 * TEASER)
    return Barrier("paywall", cut_short, quoted(offer.text) if offer else "a subscription offer in the page")


def _has_offer(page: Survey, block: Block) -> bool:
    return any(controls_in(page, box) for box in boxes_around(block.element))


def _shell(page: Survey, visit: Visit) -> Barrier | None:
    root = page.doc.root
    if not any("json" not in script.get("type", "") for script in root.iter("script")):
        return None
    notices = [block.element for block in page.blocks if block.words < SCREEN and _is_stand_in(block.text)]
    amount = page.amount([el for el in notices if len(el) < 5 and el.tag != "body"])
    if amount.content >= 20 or any(el not in page.furniture for el in page.fields):
        return None
    asked = any(phrases.NEEDS_SCRIPT.search(el.text_content()[:500]) for el in root.iter("noscript"))
    waiting = any(_is_stand_in(block.text) and not phrases.COOKIES.search(block.text) for block in page.blocks)
    if not waiting and any(el.tag in ("canvas", "video", "h1") and el not in page.furniture for el in page.elements):
        return None
    if has_empty_mount(page) and amount.prose == 0:
        return Barrier("client-shell", True, "an empty element for scripts to fill")
    if (waiting or (asked and amount.content < 5) or not amount.words) and not (page.buttons and not waiting):
        return Barrier("client-shell", True, "scripts, and next to no content")
    return None


def _is_stand_in(text: str) -> bool:
    return any(phrase.search(text) for phrase in (phrases.NEEDS_SCRIPT, phrases.LOADING, phrases.COOKIES))
