"""Fit a tree into `max_chars` and `max_nodes` from its top, and page through the rest with a cursor."""

from __future__ import annotations

import re
import zlib
from bisect import bisect_left
from collections.abc import Callable

from ...errors import BridgeError
from .node import Options
from .wire import Json

Present = Callable[[Json, int, str], Json]  # Makes a result of a tree, the number of nodes left, and their cursor.


def fit(tree: Json, options: Options, present: Present, size: Callable[[Json], int]) -> Json:
    entries = _entries(tree)
    names = "\n".join(f"{node['role']} {node.get('name', '')[:8]}" for node, _ in entries)
    stamp = f"{zlib.crc32(names.encode()):08x}"
    start = _start(options["cursor"], stamp, len(entries)) if options["cursor"] else 1

    def page(end: int) -> Json:
        return present(_page(entries, start, end), len(entries) - end, f"{stamp}.{end}")

    def too_large(end: int) -> bool:
        result = page(end)
        too_long = options["max_chars"] and size(result) > options["max_chars"]
        return bool(too_long or result["counts"]["nodes"] - 1 > options["max_nodes"])

    room = min(options["max_nodes"], options["max_chars"] or len(entries))
    ends = range(start + 1, min(len(entries), start + room) + 1)
    if ends and not too_large(ends[-1]):
        return page(ends[-1])
    fitting = bisect_left(ends, True, key=too_large)
    if not fitting:
        raise BridgeError("limit", "the budget has no room for a node; raise max_chars or max_nodes")
    return page(ends[fitting - 1])


def _entries(tree: Json) -> list[tuple[Json, int]]:
    """Each node, with the place of its parent."""
    entries: list[tuple[Json, int]] = []
    stack = [(tree, -1)]
    while stack:
        entries.append(stack.pop())
        stack += [(child, len(entries) - 1) for child in reversed(entries[-1][0].get("children", ()))]
    return entries


def _start(cursor: str, stamp: str, total: int) -> int:
    match = re.fullmatch(r"([0-9a-f]{8})\.([1-9][0-9]{0,9})", cursor)
    if not match:
        raise BridgeError("bad_request", "option cursor must be the nextCursor of a static snapshot")
    if match[1] != stamp or int(match[2]) >= total:
        raise BridgeError("stale_ref", "the page or the options have changed since that cursor; start again")
    return int(match[2])


def _page(entries: list[tuple[Json, int]], start: int, end: int) -> Json:
    """The nodes in this range, under their ancestors."""
    ancestors = [entries[start][1]]
    while ancestors[-1]:
        ancestors.append(entries[ancestors[-1]][1])
    copies: dict[int, Json] = {}
    for place in (*reversed(ancestors), *range(start, end)):
        node, parent = entries[place]
        copies[place] = {key: value for key, value in node.items() if key != "children"}
        if place:
            copies[parent].setdefault("children", []).append(copies[place])
    return copies[0]
