"""Find a notice that asks for consent to cookies, and tell whether it is all that the page has."""

from __future__ import annotations

import re
from itertools import islice

from lxml.html import HtmlElement

from . import phrases
from .boxes import (
    MOST_CANDIDATES,
    SCREEN,
    Barrier,
    boxes_around,
    controls_in,
    has_article,
    has_empty_mount,
    is_alone,
    is_dialog,
    is_overlay,
    labels_of,
    quoted,
)
from .fields import asked_fields
from .survey import Block, Survey, count_words, input_type
from .visit import Visit

# Markup is in English, whatever the page's language.
_MARKED = re.compile(r"consent|gdpr|cookie[-_]?(banner|bar|notice|wall)", re.IGNORECASE)
_MARKED_YES = re.compile(r"accept|(?<!dis)agree|allow", re.IGNORECASE)
_MARKED_NO = re.compile(r"reject|decline|deny|disagree", re.IGNORECASE)
# In words.
_LONGEST_NOTICE, _LONGEST_ANSWER, _LONGEST_CHOICE = 6 * SCREEN, 6, 4


def consent_barrier(page: Survey, visit: Visit) -> Barrier | None:
    marked = (el for el in page.elements if el.tag not in ("body", "html") and _MARKED.search(_marks(el)))
    in_marked = {inner for el in islice(marked, MOST_CANDIDATES) for inner in el.iter()}
    blocks = [
        block
        for block in page.blocks
        if (block.unlinked >= 3 and phrases.COOKIES.search(block.text))
        or (block.unlinked >= 10 and block.element in in_marked)
    ]
    # Notices are put at either end of the document.
    ends = blocks[:6] + blocks[6:][-6:]
    asking = [(block, box) for block in ends if (box := _box_of(page, block)) is not None]
    if not asking:
        return None
    # The innermost: from an article about cookies, the climb reaches the same buttons by way of the body.
    block, box = max(asking, key=lambda found: sum(1 for _ in found[1].iterancestors()))
    whole = next((el for el in box.iterancestors() if is_dialog(el)), box)
    answers = _answers(page, box, phrases.REJECT, _MARKED_NO) or _accepting(page, box)
    return Barrier("cookie-consent", _is_wall(page, whole), quoted(block.text), answers[0])


def _marks(el: HtmlElement) -> str:
    return f"{labels_of(el)} {el.get('action', '')}"


def _box_of(page: Survey, block: Block) -> HtmlElement | None:
    return next((box for box in boxes_around(block.element, _LONGEST_NOTICE) if _accepting(page, box)), None)


def _accepting(page: Survey, box: HtmlElement) -> list[HtmlElement]:
    """By their words or their markup. Failing both, the buttons that post a form with nothing to fill in."""
    return _answers(page, box, phrases.ACCEPT, _MARKED_YES) or [
        el for el in controls_in(page, box) if el.tag != "a" and (_MARKED.search(_marks(box)) or _posts_a_choice(el))
    ]


def _posts_a_choice(button: HtmlElement) -> bool:
    form = next(button.iterancestors("form"), None)
    if form is None or not (form.get("method", "").lower() == "post" or _MARKED.search(_marks(form))):
        return False
    kinds = map(input_type, form.iter("input", "select", "textarea"))
    return all(kind in ("hidden", "submit", "checkbox") for kind in kinds)


def _answers(page: Survey, box: HtmlElement, phrase: re.Pattern[str], marked: re.Pattern[str]) -> list[HtmlElement]:
    """A long `aria-label` explains a button, whose own text is the answer."""

    def is_answer(el: HtmlElement) -> bool:
        texts = (page.doc.text(el), el.get("value", ""), page.doc.name(el))
        said = any(count_words(text) <= _LONGEST_ANSWER and phrase.search(text) for text in texts)
        return said or bool(marked.search(labels_of(el)))

    return [el for el in controls_in(page, box) if not _leads_away(el, box) and is_answer(el)]


def _leads_away(control: HtmlElement, box: HtmlElement) -> bool:
    """An ordinary link, unless the box is marked as a notice."""
    if control.tag != "a" or control.get("role") == "button" or control.get("href", "").startswith(("#", "javascript")):
        return False
    return not re.search("cookie|consent|gdpr|accept", f"{labels_of(box)} {control.get('href')}", re.IGNORECASE)


def _is_wall(page: Survey, box: HtmlElement) -> bool:
    to_type = (el for el in asked_fields(page) if input_type(el) not in ("checkbox", "radio"))
    if has_article(page) or has_empty_mount(page) or any(el.tag != "select" for el in to_type):
        return False
    inside = set(box.iter())
    if is_alone(page, box) and inside.issuperset(page.fields):
        return True
    # A notice under the page's only heading is that page. Around it are just choices, such as of a language.
    blocks = [block for block in page.blocks if not block.furniture or block.element.tag == "h1"]
    start = next((at for at, block in enumerate(blocks) if block.element in inside), 0)
    titles = [at for at, block in enumerate(blocks) if block.element.tag in ("h1", "h2")]
    own = [at for at in titles if blocks[at].element in inside or (at == start - 1 and not is_overlay(box))]
    rest = (block for at, block in enumerate(blocks) if block.element not in inside and at not in own)
    said = sum(block.words for block in rest if not _is_choice(page, block))
    return bool(own) and own == titles and said < 20 and inside.issuperset(asked_fields(page))


def _is_choice(page: Survey, block: Block) -> bool:
    """A short entry of a list, or a row of short links."""
    links = 1 if block.unlinked else max(sum(el in page.pressable for el in block.element.iter("a")), 1)
    return block.words <= _LONGEST_CHOICE * links
