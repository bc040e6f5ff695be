"""The text format. Mirrors bridges/js/src/render/text.ts; a parity test holds them together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .line import line_of, quote
from .node import Node

_URL_LENGTH = 200
_BARE = re.compile(r"[!#-~]+")


def render_text(tree: Node, result: Mapping[str, Any], urls: bool) -> str:
    """`result` gives what the text says besides the tree: the URL, the scroll position and what was cut."""
    rows = list(_rows(tree, "", urls))
    scrolled = result.get("viewport", {}).get("scrollY", 0) > 0
    lines = [f"page {quote(tree.name)} {_bare(_shortened(result.get('url', ''), _URL_LENGTH))}"]
    lines += _with_screen_marks(rows, scrolled)
    cut = result.get("cut", {})
    if cut.get("flattened"):
        lines.append(f"-- {cut['flattened']} deep nodes flattened --")
    if cut.get("texts"):
        lines.append(f"-- {cut['texts']} cut: read one whole with root=REF max_text_length=0 --")
    if cut.get("nodes"):
        lines.append(f"-- {cut['nodes']} more nodes: read on with cursor={_bare(result.get('nextCursor', ''))} --")
    return "\n".join(lines)


def _rows(parent: Node, indent: str, urls: bool) -> Iterator[tuple[str, Node]]:
    if parent.tag == "select":
        return
    for node in parent.children:
        # The heading of a card that is one link: the link's line has its words.
        in_card = node.role == "heading" and parent.interactive and not node.ref and not node.children
        if in_card and node.name in (parent.name or parent.hint):
            continue
        line = line_of(node, urls)
        if line in ("listitem", "cell") and len(node.children) == 1:
            yield from _rows(node, indent, urls)
        else:
            yield indent + line, node
            yield from _rows(node, indent + " ", urls)


def _with_screen_marks(rows: Sequence[tuple[str, Node]], scrolled: bool) -> list[str]:
    start, end = _screen([node for _, node in rows])
    if not scrolled:
        start = 0
    lines = [
        f"{line} onscreen" if node.interactive and not _offscreen(node) and not start <= index < end else line
        for index, (line, node) in enumerate(rows)
    ]
    if end < len(lines):
        lines.insert(end, "-- screen ends --")
    if start > 0:
        lines.insert(start, "-- screen starts --")
    return lines


def _screen(nodes: Sequence[Node]) -> tuple[int, int]:
    """The run of lines in which controls and headings on the screen most outnumber offscreen lines."""
    start = end = run_start = score = best = 0
    for index, node in enumerate(nodes):
        score += -1 if _offscreen(node) else node.interactive or node.role == "heading"
        if score < 0:
            run_start, score = index + 1, 0
        elif score > best:
            start, end, best = run_start, index + 1, score
    while end < len(nodes) and not _offscreen(nodes[end]):
        end += 1
    return start, end


def _offscreen(node: Node) -> bool:
    return node.state.get("offscreen", False)


def _bare(text: str) -> str:
    return text if _BARE.fullmatch(text) else quote(text)


def _shortened(text: str, length: int) -> str:
    """At most `length` UTF-16 units, never splitting a pair."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * length else units[: 2 * length - 2].decode("utf-16-le", "ignore") + "…"
