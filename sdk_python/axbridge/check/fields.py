"""Tell the fields that a page asks its user to fill from the site's own tools, and from decoys."""

from __future__ import annotations

import re
from collections.abc import Iterable

from lxml.html import HtmlElement

from .survey import Survey, input_type

_SEARCH_NAME = re.compile(r"q|s|k|kw|query|keywords?|terms?|.*search.*", re.IGNORECASE)
_HIDING_CLASS = re.compile(r"hid(e|den)|d-none|sr-only|off-?screen|honeypot|decoy|fake|dummy", re.IGNORECASE)


def asked_fields(page: Survey) -> list[HtmlElement]:
    """The page's fields, except the search box and the list of languages, which a site has even on its barriers."""
    return [el for el in page.fields if el not in page.furniture and not _is_site_tool(el)]


def _is_site_tool(field: HtmlElement) -> bool:
    form = next(field.iterancestors("form"), None)
    if field.tag == "select":
        return form is None or _is_only_field(field, form)
    if input_type(field) == "search" or _SEARCH_NAME.fullmatch(field.get("name", "")):
        return True
    return any(
        el.tag == "search" or el.get("role") in ("search", "searchbox") for el in (field, *field.iterancestors())
    )


def _is_only_field(field: HtmlElement, form: HtmlElement) -> bool:
    others = (el for el in form.iter("input", "select", "textarea") if el is not field)
    return all(input_type(el) in ("hidden", "submit", "button") for el in others)


def is_decoy(page: Survey, field: HtmlElement) -> bool:
    """Whether the markup keeps the field from keyboards and screen readers.

    The style sheet that hides it may not have been loaded.
    """
    if field.get("tabindex") == "-1" or field.get("aria-hidden") == "true":
        return True
    marks = f"{field.get('class', '')} {field.get('id', '')} {field.get('name', '')}"
    return bool(_HIDING_CLASS.search(marks)) and not page.doc.name(field)


def first_to_fill(page: Survey, fields: Iterable[HtmlElement]) -> HtmlElement | None:
    """A form asks who the user is before it asks for a password, whatever order a decoy gives them."""

    def lateness(field: HtmlElement) -> tuple[bool, ...]:
        is_done = bool(field.get("value")) or any(field.get(name) is not None for name in ("readonly", "disabled"))
        kind = input_type(field)
        return is_decoy(page, field), kind in ("checkbox", "radio"), is_done, _is_site_tool(field), kind == "password"

    return min(fields, key=lateness, default=None)
