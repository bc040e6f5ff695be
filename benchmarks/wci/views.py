"""One page, shown in several ways. Nothing here knows the answer."""

from __future__ import annotations

import re
from dataclasses import dataclass

from playwright.sync_api import Page

import axbridge

from .dom import Element, place_of_each

_OUTLINE_LINES, _CONTROLS = 80, 50
_DECOY_MARK = re.compile(r'\sdata-decoy="[^"]*"')


@dataclass(frozen=True)
class Entry:
    place: int
    handle: str
    says: str | None
    """What the view says of it, bar handles and positions. None where a view has no line for each control."""


@dataclass(frozen=True)
class View:
    text: str
    entries: list[Entry]
    handle: str
    """What a model must answer with."""


def raw_views(page: Page, html: str, dom: list[Element], goal: str, max_chars: int) -> dict[str, View]:
    bridge = axbridge.attach(page, include_selectors=True)
    ranked = bridge.snapshot().ground(goal, max_chars=max_chars)
    controls = [node for node in bridge.snapshot(mode="interactive").nodes() if node.interactive]
    text = axbridge.attach(page).snapshot(mode="interactive").to_text()
    unlined = [Entry(place, "", None) for place, element in enumerate(dom) if element.control]
    return {
        "raw HTML": View(_DECOY_MARK.sub("", html), unlined, "CSS selector"),
        "DOM outline": _outline(dom),
        "50 controls": _numbered(dom),
        "axbridge interactive": View(text, _entries(page, controls, [None] * len(controls)), "ref, such as e1"),
        "axbridge ground": _listed(page, ranked),
    }


def annotated_views(page: Page) -> dict[str, View]:
    snapshot = axbridge.attach(page).snapshot(include_selectors=True)
    return {f"WCI {view}": _listed(page, snapshot.wci_view(view)) for view in ("full", "grounding")}


def _outline(dom: list[Element]) -> View:
    lines, entries = [], []
    for place, element in [pair for pair in enumerate(dom) if pair[1].listed][:_OUTLINE_LINES]:
        says = f"<{element.kind}{'#' + element.id if element.id else ''}> {element.text}"
        lines.append("  " * element.depth + says + " [interactive]" * element.control)
        if element.control:
            entries.append(Entry(place, "", says))
    return View("\n".join(lines), entries, "CSS selector")


def _numbered(dom: list[Element]) -> View:
    controls = [pair for pair in enumerate(dom) if pair[1].control][:_CONTROLS]
    entries = [
        Entry(place, str(number), f'<{element.kind}> "{element.text}" {element.data}')
        for number, (place, element) in enumerate(controls)
    ]
    return View("\n".join(f"[{entry.handle}] {entry.says}" for entry in entries), entries, "number")


def _listed(page: Page, listing: axbridge.Grounding) -> View:
    lines = dict(zip((node.ref for node in listing.nodes), listing.text.split("\n")[1:], strict=False))

    def says(line: str) -> str:
        line = re.sub(r" beside=(e\d+)", lambda match: lines[match[1]].partition(" in=")[2], line)
        return re.sub(r" (e\d+\b|nth=\S+)", "", line)

    return View(listing.text, _entries(page, list(listing.nodes), [*map(says, lines.values())]), "ref, such as e1")


def _entries(page: Page, nodes: list[axbridge.Node], says: list[str | None]) -> list[Entry]:
    found = place_of_each(page, [node.selector or "html" for node in nodes])
    return [Entry(place, node.ref or "", line) for place, node, line in zip(found, nodes, says, strict=True)]
