"""Find what stands between a reader and a page. A barrier blocks only if the page has little else to give."""

from __future__ import annotations

import re
from itertools import islice

from lxml.html import HtmlElement

from . import phrases
from .boxes import (
    MOST_CANDIDATES,
    NOTICE,
    SCREEN,
    TEASER,
    Barrier,
    boxes_around,
    controls_in,
    first_notice,
    has_article,
    is_alone,
    is_dialog,
    is_overlay,
    is_small,
    labels_of,
    notices_of,
    quoted,
)
from .login import login_barrier
from .survey import Block, Survey, count_words, input_type, with_ancestors
from .visit import Visit

_WIDGET = re.compile(r"captcha|turnstile|challenge-(form|stage|running|container)|browser-verification", re.IGNORECASE)
_PAYWALL_BOX = re.compile(r"pay-?wall|regwall|(subscri\w+|premium|content)[-_](wall|gate|barrier)", re.IGNORECASE)
_NOT_FREE = re.compile(r'"isAccessibleForFree"\s*:\s*"?(https?://schema.org/)?false', re.IGNORECASE)
_MOUNT = re.compile(r"(^|[\s_-])(root|app|next|nuxt|gatsby|svelte|mount)($|[\s_-])", re.IGNORECASE)


def find_barriers(page: Survey, visit: Visit) -> list[Barrier]:
    """Blocking ones first, and of those the one to deal with first."""
    found = [rule(page, visit) for rule in (_challenge, _age_gate, _paywall, login_barrier, _shell, _consent)]
    barriers = [barrier for barrier in found if barrier]
    if any(barrier.blocking and barrier.kind != "client-shell" for barrier in barriers):
        barriers = [barrier for barrier in barriers if barrier.kind != "client-shell"]
    return sorted(barriers, key=lambda barrier: not barrier.blocking)


def _challenge(page: Survey, visit: Visit) -> Barrier | None:
    widget = next((el for el in page.elements if _is_widget(el)), None)
    said = first_notice(page, phrases.CHALLENGE) or (page.title if phrases.CHALLENGE.search(page.title[:200]) else "")
    refused = visit.http_status in (403, 429, 503)
    amount = page.amount()
    # A captcha beside other fields guards that form, not the page.
    bare = len(page.fields) <= 1 and amount.prose < SCREEN and amount.content < 2 * SCREEN
    if visit.headers.get("cf-mitigated") == "challenge" or visit.headers.get("x-amzn-waf-action"):
        return Barrier("bot-challenge", True, "the response's headers declare a challenge")
    if said and bare and (refused or widget is not None or (not has_article(page) and _is_interstitial(page))):
        return Barrier("bot-challenge", True, quoted(said))
    if widget is None:
        return None
    asks_more = any(not _WIDGET.search(labels_of(field)) for field in page.fields)
    return Barrier("bot-challenge", bare and (refused or (amount.content < NOTICE and not asks_more)), "a captcha")


def _is_widget(el: HtmlElement) -> bool:
    if el.tag not in ("div", "form", "iframe", "img", "input") and "-" not in str(el.tag):
        return False
    marks = f"{labels_of(el)} {el.get('src', '')} {el.get('action', '')} {el.get('data-size', '')}"
    if not _WIDGET.search(marks) or re.search("invisible|grecaptcha-", marks):  # These score a visit and ask nothing.
        return False
    return next(el.iterancestors("form"), None) is not None if el.tag == "img" else is_small(el)


def _is_interstitial(page: Survey) -> bool:
    """It leads nowhere, and either says little or has something that runs or submits the test."""
    acts = page.doc.root.xpath("//form|//script[not(@type='application/ld+json')]|//meta[@http-equiv='refresh']")
    return len(page.links) <= 8 and page.amount().content < (SCREEN if acts else NOTICE)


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


def _consent(page: Survey, visit: Visit) -> Barrier | None:
    blocks = [block for block in page.blocks if block.unlinked >= 3 and phrases.COOKIES.search(block.text)]
    # Notices are put at either end of the document.
    ends = blocks[:6] + blocks[6:][-6:]
    asking = [(block, box) for block in ends if (box := _consent_box(page, block)) is not None]
    if not asking:
        return None
    # The innermost: from an article about cookies, the climb reaches the same buttons by way of the body.
    block, box = max(asking, key=lambda found: sum(1 for _ in found[1].iterancestors()))
    whole = next((el for el in box.iterancestors() if is_dialog(el)), box)
    blocking = is_alone(page, whole) and not has_article(page) and not _empty_mount(page)
    blocking = blocking and all(whole in el.iterancestors() for el in page.fields)
    answers = _answers(page, box, phrases.REJECT) or _answers(page, box, phrases.ACCEPT)
    return Barrier("cookie-consent", blocking, quoted(block.text), answers[0])


def _consent_box(page: Survey, block: Block) -> HtmlElement | None:
    return next((box for box in boxes_around(block.element, 4 * SCREEN) if _answers(page, box, phrases.ACCEPT)), None)


def _answers(page: Survey, box: HtmlElement, phrase: re.Pattern[str]) -> list[HtmlElement]:
    named = ((el, page.doc.name(el)) for el in controls_in(page, box) if not _leads_away(el, box))
    return [el for el, name in named if count_words(name) <= 6 and phrase.search(name)]


def _leads_away(control: HtmlElement, box: HtmlElement) -> bool:
    """An ordinary link, unless the box is marked as a notice."""
    if control.tag != "a" or control.get("role") == "button" or control.get("href", "").startswith(("#", "javascript")):
        return False
    return not re.search("cookie|consent|gdpr|accept", f"{labels_of(box)} {control.get('href')}", re.IGNORECASE)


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
    if _empty_mount(page) and amount.prose == 0:
        return Barrier("client-shell", True, "an empty element for scripts to fill")
    if (waiting or (asked and amount.content < 5) or not amount.words) and not (page.buttons and not waiting):
        return Barrier("client-shell", True, "scripts, and next to no content")
    return None


def _is_stand_in(text: str) -> bool:
    return any(phrase.search(text) for phrase in (phrases.NEEDS_SCRIPT, phrases.LOADING, phrases.COOKIES))


def _empty_mount(page: Survey) -> bool:
    parts = page.doc.root.iter("img", "canvas", "video", "input", "button")
    filled = with_ancestors([*(block.element for block in page.blocks), *parts])
    return any(
        el not in filled and (el.tag == "main" or _MOUNT.search(f"{el.tag!s} {el.get('id', '')}"))
        for el in page.elements
    )
