"""Tell a page that asks its reader to sign in from one that merely has a sign-in box."""

from __future__ import annotations

from lxml.html import HtmlElement

from . import phrases
from .boxes import (
    MOST_CANDIDATES,
    NOTICE,
    SCREEN,
    TEASER,
    Barrier,
    boxes_around,
    has_article,
    notices_of,
    quoted,
)
from .survey import Block, Survey, input_type
from .visit import Visit


def login_barrier(page: Survey, visit: Visit) -> Barrier | None:
    passwords = [el for el in page.fields if input_type(el) == "password"]
    current = [el for el in passwords[:MOST_CANDIDATES] if _signs_in(page, el)]
    gates = (block for block in notices_of(page, phrases.LOGIN_GATE) if not block.furniture)
    gate = next((block for block in gates if not phrases.COMMENTS.search(block.text)), None)
    if visit.http_status == 401:
        return Barrier("login", True, "HTTP 401", next(iter(current), None))
    if not current:
        return _login_without_password(page, gate)
    password = current[0]
    form = _form_of(password)
    rest = page.amount([form])
    headings = [page.title, *(page.doc.text(el) for el in page.elements if el.tag == "h1")]
    announced = gate is not None or any(phrases.LOGIN.search(text[:200]) for text in headings)
    aside = password in page.furniture
    if announced:
        blocking = rest.prose < (1 if aside else SCREEN) and rest.content < 2 * TEASER
    else:
        # An app says little, but has other fields to work with.
        other_fields = set(page.fields).difference(form.iter(), page.furniture)
        blocking = rest.content < (4 if aside else NOTICE) and rest.prose < 20 and len(other_fields) < 3
    blocking = blocking and (gate is not None or not has_article(page))
    return Barrier("login", blocking, quoted(gate.text) if gate else "a sign-in form", password)


def _login_without_password(page: Survey, gate: Block | None) -> Barrier | None:
    """A notice with a way to sign in, or a first step that asks only who the user is."""
    amount = page.amount()
    if amount.prose >= SCREEN or amount.content >= TEASER:
        return None
    if gate is not None:
        ways_in = (el for el in page.buttons + page.links if phrases.LOGIN.search(page.doc.name(el)))
        if (way_in := next(ways_in, None)) is not None:
            return Barrier("login", True, quoted(gate.text), way_in)
    heading = next((block for block in page.blocks if block.element.tag in ("h1", "h2")), None)
    fields = [el for el in page.fields if el not in page.furniture and input_type(el) in ("email", "tel", "text")]
    if heading and heading.words <= 6 and phrases.LOGIN.search(heading.text) and len(fields) == 1:
        return None if has_article(page) else Barrier("login", True, quoted(heading.text), fields[0])
    return None


def _signs_in(page: Survey, password: HtmlElement) -> bool:
    """Forms that make an account or change a password ask for more."""
    form = _form_of(password)
    inside = set(form.iter("input", "select", "textarea"))
    kinds = [kind for el in page.fields if el in inside and (kind := input_type(el)) not in ("checkbox", "radio")]
    return kinds.count("password") == 1 and len(kinds) <= 3 and password.get("autocomplete") != "new-password"


def _form_of(field: HtmlElement) -> HtmlElement:
    """Some frameworks wrap the whole page in one form, and others use none."""
    boxes = list(boxes_around(field, SCREEN))
    around = (box for box in boxes if len(box.findall(".//input")) > 1)
    return next((box for box in boxes if box.tag == "form"), next(around, field))
