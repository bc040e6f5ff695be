"""Shorten long runs of like siblings, each to its start and a note. Prose and annotations are never lost."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from ..facts import CELLS
from ..reading import Reading
from .node import Draft, Options, each_node, note

_LIMITS = {"wiki": (400, 80), "forum": (60, 20), "other": (80, 24)}  # Items or rows, and bare links.
_FARM_NAME_LENGTH = 40  # Longer links are headlines.
_POST = re.compile(r"(?:^|[\s_-])(?:comment|reply|post|thread|topic|message)(?:\s|$)", re.IGNORECASE)


def page_shape(reading: Reading) -> str:
    """A wiki has sections of prose, dense with links to its own site. A forum has many posts of one class."""
    top = reading.top
    own_links = top.select('p a[href]:not([href*="//"]):not([href^="#"])') or []
    paragraphs = len(top.select("p") or [])
    if len(own_links) >= max(20, paragraphs) and len(top.select("h2,h3") or []) >= 3:
        return "wiki"
    many = (names for names, found in top.class_lists.items() if len(found) >= 8)
    return "forum" if any(map(_POST.search, many)) else "other"


class Summarizer:
    def __init__(self, reading: Reading, options: Options) -> None:
        items, links = _LIMITS[page_shape(reading)]
        copies = options["max_repeated_subtree_instances"]
        passes: list[tuple[str, Callable[[Draft], object], int, str]] = [
            ("summarize_repeated_subtrees", _wording, copies, "copies"),
            ("summarize_likely_link_farms", _is_bare_link, options["max_link_farm_children"] or links, "links"),
            ("summarize_large_subtrees", _kind, options["max_children_per_node"] or items, "items"),
        ]
        self._passes = [entry for entry in passes if options[entry[0]]]
        self._least = min((limit for _, _, limit, _ in self._passes), default=0)

    def shorten(self, nodes: Sequence[Draft]) -> Sequence[Draft]:
        for turn, (_, key, limit, what) in enumerate(self._passes) if len(nodes) > self._least else ():
            if len(nodes) <= limit or (key is _wording and not _has_twins(nodes)):
                continue
            kept: list[Draft] = []
            for alike, group in groupby(nodes, key):
                run = list(group)
                if alike and len(run) > limit and not any(node.annotated for node in each_node(run[limit:])):
                    # A later pass would cut the same run, so reading it whole takes that option too.
                    options = [name for name, kind, most, _ in self._passes[turn:] if len(run) > most and kind(run[0])]
                    run[limit:] = [note(run[limit:], f"{len(run) - limit} more {what}", *options)]
                kept += run
            nodes = kept
        for node in nodes:
            if node.children and node.tag != "select":
                node.children = self.shorten(node.children)
        return nodes


def _kind(node: Draft) -> str:
    """Cells keep their columns, and each field of a form matters."""
    own_kind = node.role in ("link", "button", "option") or not node.interactive
    return node.role if own_kind and node.role != "text" and node.role not in CELLS and not node.left_out else ""


def _is_bare_link(node: Draft) -> bool:
    while node.role in ("listitem", "list") and len(node.children) == 1:
        node = node.children[0]
    return node.role == "link" and len(node.name) <= _FARM_NAME_LENGTH


class _Wording:
    """Equal for subtrees that say the same. Most differ at once, so this beats building a key for each."""

    def __init__(self, node: Draft) -> None:
        self.node = node

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Wording) and _say_the_same(self.node, other.node)


def _has_twins(nodes: Sequence[Draft]) -> bool:
    return any(map(_say_the_same, nodes, nodes[1:]))


def _wording(node: Draft) -> _Wording | None:
    return _Wording(node) if _kind(node) else None


def _say_the_same(one: Draft, other: Draft) -> bool:
    if one.name != other.name or one.role != other.role or len(one.children) != len(other.children):
        return False
    if (one.hint, one.value, one.state) != (other.hint, other.value, other.state):
        return False
    return all(map(_say_the_same, one.children, other.children))
