"""Tell a page that tests for a person from one that only guards a form with a captcha."""

from __future__ import annotations

import re
from itertools import islice

from lxml.html import HtmlElement

from . import phrases
from .boxes import MOST_CANDIDATES, NOTICE, SCREEN, Barrier, first_notice, has_article, is_small, labels_of, quoted
from .fields import asked_fields
from .survey import Survey, input_type
from .visit import Visit

_WIDGET = re.compile(
    r"captcha|altcha|turnstile|challenge-(form|stage|running|container)|browser-verification", re.IGNORECASE
)
_NO_PUZZLE = re.compile(r"mail|user|login|name|phone|tel|zip|postal|logo|icon|avatar", re.IGNORECASE)


def challenge_barrier(page: Survey, visit: Visit) -> Barrier | None:
    if visit.headers.get("cf-mitigated") == "challenge" or visit.headers.get("x-amzn-waf-action"):
        return Barrier("bot-challenge", True, "the response's headers declare a challenge")
    fields = asked_fields(page)
    is_puzzle = len(fields) == 1 and _answers_a_picture(fields[0])
    has_widget = is_puzzle or any(map(_is_widget, page.elements))
    said = first_notice(page, phrases.CHALLENGE) or (page.title if phrases.CHALLENGE.search(page.title[:200]) else "")
    refused = visit.http_status in (403, 429, 503)
    amount = page.amount()
    # A captcha beside other fields guards that form, not the page.
    bare = len(fields) <= 1 and amount.prose < SCREEN and amount.content < 2 * SCREEN
    if said and bare and (refused or has_widget or (not has_article(page) and _is_interstitial(page))):
        return Barrier("bot-challenge", True, quoted(said))
    if not has_widget:
        return None
    asks_more = not is_puzzle and not all(map(_is_part_of_test, fields))
    says_little = amount.content < (NOTICE if has_article(page) else SCREEN)
    return Barrier("bot-challenge", bare and (refused or (says_little and not asks_more)), "a captcha")


def _is_widget(el: HtmlElement) -> bool:
    if el.tag not in ("div", "form", "iframe", "img", "input") and "-" not in str(el.tag):
        return False
    marks = f"{el.tag!s} {labels_of(el)} {el.get('src', '')} {el.get('action', '')} {el.get('data-size', '')}"
    if re.search("invisible|grecaptcha-", marks):  # These score a visit and ask nothing.
        return False
    if not (_WIDGET.search(marks) or el.get("data-sitekey")):
        return False
    return next(el.iterancestors("form"), None) is not None if el.tag == "img" else is_small(el)


def _is_part_of_test(field: HtmlElement) -> bool:
    return any(
        _WIDGET.search(f"{labels_of(el)} {el.get('action')}") for el in (field, *islice(field.iterancestors(), 3))
    )


def _answers_a_picture(field: HtmlElement) -> bool:
    """A small form that shows one picture and asks for one text, which is nothing about the user."""
    form = next(field.iterancestors("form"), None)
    if form is None or input_type(field) != "text" or not is_small(form):
        return False
    pictures = list(islice(form.iter("img", "canvas"), MOST_CANDIDATES))
    if _NO_PUZZLE.search(f"{labels_of(field)} {field.get('autocomplete')}") or len(pictures) != 1:
        return any(map(_is_widget, pictures)) and not _NO_PUZZLE.search(labels_of(field))
    [picture] = pictures
    if _is_widget(picture):
        return True
    # A puzzle is drawn anew for each visit, so it is no file of the site's.
    source = picture.get("src", "")
    is_drawn = not re.search(r"\.(gif|jpe?g|png|svg|webp)$|^data:image/svg", source, re.IGNORECASE)
    is_plain = next(picture.iterancestors("a", "button"), None) is None and not _NO_PUZZLE.search(source[:200])
    return is_drawn and is_plain and form.get("method", "").lower() == "post"


def _is_interstitial(page: Survey) -> bool:
    """Whether the page leads nowhere, and either says little or has something that runs or submits the test."""
    acts = page.doc.root.xpath("//form|//script[not(@type='application/ld+json')]|//meta[@http-equiv='refresh']")
    return len(page.links) <= 8 and page.amount().content < (SCREEN if acts else NOTICE)
