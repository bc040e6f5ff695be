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
from .fields import asked_fields, first_to_fill, is_decoy
from .survey import Block, Survey, input_type
from .visit import Visit


def login_barrier(page: Survey, visit: Visit) -> Barrier | None:
    passwords = [el for el in page.fields if input_type(el) == "password"][:MOST_CANDIDATES]
    current = [el for el in passwords if not is_decoy(page, el) and _signs_in(page, el)]
    gates = (block for block in notices_of(page, phrases.LOGIN_GATE) if not block.furniture)
    gate = next((block for block in gates if not phrases.COMMENTS.search(block.text)), None)
    if visit.http_status == 401:
        return Barrier("login", True, "HTTP 401", _first_field(page, current[0]) if current else None)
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
    return Barrier("login", blocking, quoted(gate.text) if gate else "a sign-in form", _first_field(page, password))


def _first_field(page: Survey, password: HtmlElement) -> HtmlElement | None:
    return first_to_fill(page, _fields_beside(page, password))


def _fields_beside(page: Survey, password: HtmlElement) -> list[HtmlElement]:
    inside = set(_form_of(password).iter("input", "select", "textarea"))
    return [el for el in page.fields if el in inside and not is_decoy(page, el)]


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
    names = (el for el in asked_fields(page) if input_type(el) in ("email", "tel", "text"))
    fields = [el for el in names if not is_decoy(page, el)]
    if len(fields) != 1 or has_article(page):
        return None
    if heading and heading.words <= 6 and phrases.LOGIN.search(heading.text):
        return Barrier("login", True, quoted(heading.text), fields[0])
    # In any language: it is marked for a password manager, or has a decoy for one to fill.
    is_marked = "username" in fields[0].get("autocomplete", "") or any(
        input_type(el) == "password" for el in page.fields
    )
    is_first_step = is_marked and all(el is fields[0] or _asks_nothing(page, el) for el in asked_fields(page))
    return Barrier("login", True, "a sign-in form", fields[0]) if is_first_step and amount.prose < NOTICE else None


def _asks_nothing(page: Survey, field: HtmlElement) -> bool:
    return input_type(field) == "checkbox" or is_decoy(page, field)


def _signs_in(page: Survey, password: HtmlElement) -> bool:
    """Forms that make an account or change a password ask for more."""
    kinds = [kind for el in _fields_beside(page, password) if (kind := input_type(el)) not in ("checkbox", "radio")]
    return kinds.count("password") == 1 and len(kinds) <= 3 and password.get("autocomplete") != "new-password"


def _form_of(field: HtmlElement) -> HtmlElement:
    """Some frameworks wrap the whole page in one form, and others use none."""
    boxes = list(boxes_around(field, SCREEN))
    around = (box for box in boxes if len(box.findall(".//input")) > 1)
    return next((box for box in boxes if box.tag == "form"), next(around, field))
