"""Forms: where they go, what they ask, and for a GET form the URL that submitting it opens."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple
from urllib.parse import quote, quote_plus, urlsplit

from lxml.html import HtmlElement

from ...static.document import Document
from ..visit import Locate
from .entries import Facts, capped, clip, filled, web_url
from .main import MainContent

_BUTTONS = {"submit", "image", "button", "reset"}
_TEMPLATE_FIELDS = 20


class _Form(NamedTuple):
    element: HtmlElement
    controls: list[HtmlElement]
    fields: list[list[HtmlElement]]
    """What a user fills in. Radio buttons or checkboxes of one name are one field."""


def form_facts(doc: Document, main: MainContent, locate: Locate) -> Facts:
    forms: dict[object, _Form] = {}
    for element, controls in _controls(doc).items():
        if fields := _fields(doc, controls):
            # Responsive pages repeat a form for each screen size.
            identity = (element.get("action"), *(field[0].get("name") or field[0] for field in fields))
            forms.setdefault(identity, _Form(element, controls, fields))
    parts = set(main.parts)
    ranked = sorted(forms.values(), key=lambda form: (form.element not in parts, -len(form.fields)))
    return capped("forms", ranked, 2, lambda form: _form(doc, form, locate))


def _controls(doc: Document) -> dict[HtmlElement, list[HtmlElement]]:
    by_id = {form.get("id"): form for form in reversed(list(doc.root.iter("form")))}
    owned = defaultdict(list)
    for control in doc.root.iter("input", "select", "textarea", "button"):
        named = control.get("form")
        owner = by_id.get(named) if named else next(control.iterancestors("form"), None)
        if owner is not None and not _is_disabled(control):
            owned[owner].append(control)
    return owned


def _is_disabled(control: HtmlElement) -> bool:
    """A disabled button still counts: forms enable it once they are filled in."""
    elements = (control, *control.iterancestors("fieldset"))
    return _type(control) not in _BUTTONS and any(element.get("disabled") is not None for element in elements)


def _type(control: HtmlElement) -> str:
    if control.tag in ("select", "textarea"):
        return str(control.tag)
    return clip(control.get("type"), 20).lower() or ("submit" if control.tag == "button" else "text")


def _fields(doc: Document, controls: list[HtmlElement]) -> list[list[HtmlElement]]:
    fields: dict[object, list[HtmlElement]] = defaultdict(list)
    for control in controls:
        kind = _type(control)
        if kind != "hidden" and kind not in _BUTTONS and not doc.is_hidden(control):
            fields[(kind in ("radio", "checkbox") and control.get("name")) or control].append(control)
    return list(fields.values())


def _form(doc: Document, form: _Form, locate: Locate) -> Facts:
    method = form.element.get("method", "").lower()
    method = method if method in ("post", "dialog") else "get"
    action = web_url(doc, form.element.get("action", "").strip() or doc.url or "?")
    template = _template(action, form.controls) if method == "get" and action else ""
    buttons = (c for c in form.controls if _type(c) in ("submit", "image") and not doc.is_hidden(c))
    submit = next(buttons, None)
    return filled(
        {
            **locate(form.element),
            "method": method,
            "urlTemplate": template,
            "action": not template and method != "dialog" and form.element.get("action") and action,
            **capped("fields", form.fields, 6, lambda field: _field(doc, field, locate)),
            "submit": submit is not None and clip(doc.name(submit), 40),
        }
    )


def _field(doc: Document, group: list[HtmlElement], locate: Locate) -> Facts:
    control = group[0]
    name, kind, secret = clip(control.get("name")), _type(control), doc.is_secret(control)
    where = locate(control)
    label = clip(doc.name(control), 40) if len(group) == 1 else ""
    choices = [*control.iter("option")] if kind == "select" else group if len(group) > 1 else []
    return filled(
        {
            # The form's selector and the name already find the field.
            **(where if "ref" in where or not name else {}),
            "name": name,
            "type": kind != "text" and kind,
            "label": label.lower() != name.lower() and label,
            "required": control.get("required") is not None or control.get("aria-required") == "true",
            "secret": secret and kind != "password",
            **capped("options", [] if secret else choices, 4, _choice),
        }
    )


def _choice(choice: HtmlElement) -> str:
    return clip(choice.get("value", choice.text or "on"), 40)


def _template(action: str, controls: list[HtmlElement]) -> str:
    """Every field is a placeholder, so no value can leak. Submitting replaces the action's own query."""
    names = dict.fromkeys(name for c in controls if (name := c.get("name")) and _type(c) not in _BUTTONS)
    if not names or len(names) > _TEMPLATE_FIELDS:
        return ""
    query = "&".join(f"{quote_plus(name)}={{{quote(name, safe='')}}}" for name in names)
    return urlsplit(action)._replace(query=query, fragment="").geturl()
