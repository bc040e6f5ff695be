"""Guess what a script or an outside style sheet would keep closed."""

from __future__ import annotations

import re

from ..element import Element
from ..reading import Reading
from .node import Options

_KINDS = ("modal", "drawer", "offcanvas", "popover", "popup", "flyout", "dropdown-menu", "dropdown-content")
_OVERLAY = re.compile(rf"(?:^|\s)(?:(?!has-|no-|js-|open-|close-|btn-)\w+-)?(?:{'|'.join(_KINDS)})(?:\s|$)")
_KIND = re.compile("|".join(_KINDS))
_OPEN = re.compile(r"(?:^|[\s_-])(?:open|opened|show|shown|active|visible|in)(?:\s|$)")
_NEVER_OVERLAYS = ("a", "button", "input", "select", "textarea", "label", "img", "dialog", "details")


def closed_regions(reading: Reading, options: Options) -> dict[Element, tuple[str, str]]:
    """For each such element: what to call it, and the option that prunes it."""
    closed = {}
    opened = {el for _, el in _governed(reading, "true")}
    if options["prune_likely_closed_overlays"]:
        for el in _overlays(reading):
            closed[el] = ("likely closed overlay", "prune_likely_closed_overlays")
    if options["prune_collapsed_subtrees"]:
        for control, el in _governed(reading, "false"):
            if el is not control and el not in control.ancestors():
                closed[el] = ("collapsed region", "prune_collapsed_subtrees")
    return {el: reason for el, reason in closed.items() if el not in opened}


def _governed(reading: Reading, expanded: str) -> list[tuple[Element, Element]]:
    """A control that is hidden governs nothing: the page shows its region some other way."""
    controls = map(reading.item_of, reading.select(f"[aria-controls][aria-expanded={expanded} i]"))
    return [
        (control.el, target.el)
        for control in controls
        if control.reachable
        for target in reading.referenced(control, "aria-controls")
    ]


def _overlays(reading: Reading) -> list[Element]:
    named = [
        el
        for scope in reading.scopes
        for names, found in scope.class_lists.items()
        if _KIND.search(names) and _OVERLAY.search(names)
        for el in found
    ]
    return [
        el
        for el in named + reading.select("[role=dialog][data-state=closed],[role=menu][data-state=closed]")
        if el.tag not in _NEVER_OVERLAYS
        and not _OPEN.search(f"{el.get('class')} {el.get('data-state')}")
        and el.get("aria-hidden") != "false"
        and "open" not in el.attrs
        and "display" not in el.get("style")
    ]
