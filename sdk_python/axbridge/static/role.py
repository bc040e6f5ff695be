"""Roles per WAI-ARIA and HTML-AAM."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..basics.strings import number, tokens
from .facts import FIELDS, GLOBAL_ATTRIBUTES, INPUT_ROLES, ROLE_SYNONYMS, ROLES, TAG_ROLES, words
from .item import Item
from .tables import header_role, is_data_table

_FOCUSABLE = FIELDS | {"button"}
_SECTIONS = words("article aside nav section complementary navigation")


def role_of(item: Item) -> str:
    if not item.role:
        item.role = (item.aria and _explicit_role(item)) or _implicit_role(item)
    return item.role


def is_link(item: Item) -> bool:
    return item.tag in ("a", "area") and ("href" in item.attrs or "xlink:href" in item.attrs)


def is_editing_host(item: Item) -> bool:
    return "contenteditable" in item.attrs and item.word("contenteditable") in ("", "true", "plaintext-only")


def takes_focus(item: Item) -> bool:
    """Whether it could take the focus, were it enabled."""
    if item.tag in _FOCUSABLE or is_link(item) or (item.tag == "summary" and _is_summary(item)):
        return True
    if "tabindex" in item.attrs and number(item.attr("tabindex")) is not None:
        return True
    return "contenteditable" in item.attrs and is_editing_host(item)


def is_list_box(select: Item) -> bool:
    return "multiple" in select.attrs or (number(select.attr("size")) or 0) > 1


def svg_child_text(item: Item, tag: str) -> str:
    """The text of an SVG element's own title or desc."""
    children = item.el.children() if item.in_svg and not item.secret else ()
    return next((el.text() for el in children if el.tag == tag and el not in item.reading.secrecy.redacted), "")


def _is_summary(item: Item) -> bool:
    return item.tag == "summary" and item.parent is not None and item.parent.tag == "details"


def _has_aria_name(item: Item) -> bool:
    return item.aria and bool(item.attr("aria-label").strip() or item.reading.referenced(item, "aria-labelledby"))


def _has_own_name(item: Item) -> bool:
    return _has_aria_name(item) or bool(item.attr("title").strip())


def _in_section(item: Item, *more: str) -> bool:
    return bool(item.above(lambda above: (kind := above.word("role") or above.tag) in _SECTIONS or kind in more))


def _table_part(item: Item) -> str:
    owner = item.above(lambda above: above.tag == "table")
    role = role_of(owner) if owner else ""
    if role not in ("table", "grid", "treegrid"):
        return role if role == "none" else "generic"
    if item.tag == "td":
        return "cell" if role == "table" else "gridcell"
    return header_role(item) if item.tag == "th" else "row" if item.tag == "tr" else "rowgroup"


def _input(item: Item) -> str:
    role = INPUT_ROLES.get(item.input_type, "textbox")
    suggests = any(target.tag == "datalist" for target in item.reading.referenced(item, "list"))
    return "combobox" if suggests and role in ("textbox", "searchbox", "spinbutton") else role


def _image(item: Item) -> str:
    return "none" if item.attrs.get("alt") == "" and not _has_aria_name(item) and not takes_focus(item) else "img"


def _list_item(item: Item) -> str:
    parent = item.parent
    return "none" if parent and parent.tag in ("ul", "ol", "menu") and role_of(parent) != "list" else "listitem"


_CONTEXTUAL: dict[str, Callable[[Item], str]] = {
    **dict.fromkeys(("a", "area"), lambda item: "link" if is_link(item) or "onclick" in item.attrs else "generic"),
    **dict.fromkeys(("thead", "tbody", "tfoot", "tr", "td", "th"), _table_part),
    "input": _input,
    "img": _image,
    "li": _list_item,
    "select": lambda item: "listbox" if is_list_box(item) else "combobox",
    "summary": lambda item: "button" if _is_summary(item) else "generic",
    "section": lambda item: "region" if _has_own_name(item) else "generic",
    "aside": lambda item: "complementary" if not _in_section(item) or _has_own_name(item) else "generic",
    "header": lambda item: "sectionheader" if _in_section(item, "main") else "banner",
    "footer": lambda item: "sectionfooter" if _in_section(item, "main") else "contentinfo",
    "table": lambda item: "table" if is_data_table(item) else "generic",
}


def _implicit_role(item: Item) -> str:
    tag = item.tag
    if "contenteditable" in item.attrs and is_editing_host(item) and tag not in FIELDS:
        return "textbox"
    if tag in _CONTEXTUAL:
        return _CONTEXTUAL[tag](item)
    if item.in_svg and (_has_own_name(item) or svg_child_text(item, "title")):
        return "group" if tag == "g" else "img" if tag in ("svg", "image") else "graphics-symbol"
    return TAG_ROLES.get(tag, "generic")


def _explicit_role(item: Item) -> str:
    for token in tokens(item.word("role")):
        role = ROLE_SYNONYMS.get(token, token)
        if role not in ROLES and not re.fullmatch("doc-[a-z]+", role):
            continue
        if role in ("region", "form") and not _has_own_name(item):
            continue
        # ARIA's conflict resolution: what can be focused or has global attributes is never presentational.
        if role == "none" and (takes_focus(item) or not GLOBAL_ATTRIBUTES.isdisjoint(item.attrs)):
            return ""
        if role == "none" and item.tag == "iframe":  # Nothing else would tell of it, as it can't be read.
            return ""
        return role
    return ""
