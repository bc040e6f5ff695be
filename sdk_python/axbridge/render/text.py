"""The text format. Mirrors bridges/js/src/render/text.ts; a parity test holds them together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..basics.strings import shorten
from ..model.generated.messages import Node
from .implied import is_implied
from .line import bare, line_of, quote

_URL_LENGTH = 200
_BARE_HEADING = re.compile(r"heading( level=[0-9])?")


def render_text(tree: Node, result: Mapping[str, Any], urls: bool) -> str:
    """`result` gives what the text says besides the tree: the URL, the scroll position and what was cut."""
    rows = list(_rows(tree, "", urls))
    scrolled = result.get("viewport", {}).get("scrollY", 0) > 0
    lines = [f"page {quote(tree.name)} {bare(shorten(result.get('url', ''), _URL_LENGTH))}"]
    lines += _with_screen_marks(rows, scrolled)
    cut = result.get("cut", {})
    if cut.get("flattened"):
        lines.append(f"-- {cut['flattened']} deep nodes flattened --")
    if cut.get("texts"):
        lines.append(f"-- {cut['texts']} cut: read one whole with root=REF max_text_length=0 --")
    if cut.get("nodes"):
        lines.append(f"-- {cut['nodes']} more nodes: read on with cursor={bare(result.get('nextCursor', ''))} --")
    return "\n".join(lines)


def subtree_lines(node: Node, sign: str, urls: bool) -> list[str]:
    """As an update says that a node came or went."""
    return [sign + line_of(node, urls), *(line for line, _ in _rows(node, sign + " ", urls))]


def _rows(parent: Node, indent: str, urls: bool) -> Iterator[tuple[str, Node]]:
    if parent.tag == "select":
        return
    for child in parent.children:
        node, line = child, line_of(child, urls)
        if _BARE_HEADING.fullmatch(line) and [only.role for only in child.children] == ["link"]:
            node = child.children[0]
            line = f"{line_of(node, urls)} h{line.partition('=')[2] or 2}"
        if is_implied(line, node, parent):
            yield from _rows(node, indent, urls)
        else:
            is_text = line.startswith('cell "') and not node.children
            yield indent + (line.removeprefix("cell ") if is_text else line), node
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
        score += -1 if _is_away(node) else not _offscreen(node) and (node.interactive or node.role == "heading")
        if score < 0:
            run_start, score = index + 1, 0
        elif score > best:
            start, end, best = run_start, index + 1, score
    while end < len(nodes) and not _is_away(nodes[end]):
        end += 1
    return start, end


def _offscreen(node: Node) -> bool:
    return node.state.get("offscreen", False)


def _is_away(node: Node) -> bool:
    """A clipped slide says nothing about where the screen ends."""
    return _offscreen(node) and not node.state.get("clipped")
