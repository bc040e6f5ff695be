"""Keeps the tree, the picture and the token counts of the page current, without keeping the page busy."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, get_args

from ..basics.origins import origin_of
from ..errors import BridgeError
from ..model.generated.messages import Node
from ..render.html import as_text, styled
from ..render.line import line_of
from ..render.tokens import ESTIMATE, TokenCounter
from ..snapshots.snapshot import Snapshot
from ..views.view import View
from .board import Board

Mode = Literal["interactive", "compact", "full"]
MODES: tuple[Mode, ...] = get_args(Mode)
# Seconds between two looks, and the same as a multiple of what the last one took.
_REST_WHILE_CHANGING = (0.2, 1)
_REST_WHILE_STILL = (0.7, 3)
_KEPT_TREES = 8
_MAX_ERRORS = 20


class Watch:
    def __init__(self, view: View, board: Board, counter: TokenCounter) -> None:
        self._view, self._board, self._counter = view, board, counter
        self.mode: Mode = "compact"
        self.url = ""
        self.due = 0.0
        """When to look again, by `time.monotonic`."""
        self._trees: dict[str, tuple[Node, Mode]] = {}
        self._shown: tuple[str, str] | None = None
        self._counted = ""

    def look(self) -> None:
        began = time.monotonic()
        snapshot = self._view.snapshot(mode=self.mode, include_bounds=True, include_text_bounds=True)
        self.url = snapshot.url
        tree = self._board.put("tree", json.dumps(list(_rows(snapshot.tree)), separators=(",", ":")).encode())
        self._trees[tree] = snapshot.tree, self.mode
        for old in list(self._trees)[:-_KEPT_TREES]:
            if old != tree:
                del self._trees[old]
        picture, trouble = self._picture()
        self._board.show(tree=tree, picture=picture, pictureTrouble=trouble, mode=self.mode, **_facts(snapshot))
        is_still, self._shown = self._shown == (tree, picture), (tree, picture)
        least, factor = _REST_WHILE_STILL if is_still else _REST_WHILE_CHANGING
        cost = time.monotonic() - began
        self._count_tokens(snapshot)
        with suppress(BridgeError):  # It needs the early script.
            self._board.show(errors=list(map(as_text, self._view.logs()[-_MAX_ERRORS:])))
        self.due = time.monotonic() + max(least, factor * cost)

    def place(self, tree: str, row: int) -> tuple[Node, list[int], Mode]:
        """A tree that was shown, the child indexes of one of its rows, and its mode."""
        if tree in self._trees:
            root, mode = self._trees[tree]
            for number, (_, indexes) in enumerate(_walk(root)):
                if number == row:
                    return root, list(indexes), mode
        raise BridgeError("stale_ref", "the page has changed. Choose the node again")

    def origin_at(self, ref: str | None) -> str | None:
        """Of the joined frame that holds this ref, or else of the page."""
        for root, _ in list(self._trees.values())[-1:]:
            frames = [node for node in root.walk() if node.origin and any(each.ref == ref for each in node.walk())]
            if ref and frames:
                return frames[-1].origin
        return origin_of(self.url)

    def text(self) -> str:
        return self._view.snapshot(mode=self.mode, format="text").to_text()

    def _picture(self) -> tuple[str, str]:
        """A tree is still worth showing where a driver gives no picture."""
        try:
            return self._board.put("picture", self._view.screenshot(mask=True)), ""
        except BridgeError as error:
            if error.code in ("gone", "dialog_open", "navigated"):
                raise
            return "", error.message

    def _count_tokens(self, snapshot: Snapshot) -> None:
        """It reads the page once for each mode, so only when the page says something else."""
        says = repr([snapshot.url, *((node.role, node.name, node.value) for node in snapshot.nodes())])
        if says == self._counted:
            return
        counts = {mode: self._counter.count(self._view.snapshot(mode=mode, format="text").to_text()) for mode in MODES}
        self._counted = says
        unit = list(counts["compact"])[-1]
        self._board.show(
            tokens={mode: count[unit] for mode, count in counts.items()}, encoding="" if unit == ESTIMATE else unit
        )


def _facts(snapshot: Snapshot) -> dict[str, Any]:
    size = [snapshot.viewport.width, snapshot.viewport.height] if snapshot.viewport else [0, 0]
    return {"url": as_text(snapshot.url), "title": as_text(snapshot.title), "size": size, "cut": snapshot.cut.nodes}


def _walk(node: Node, indexes: tuple[int, ...] = ()) -> Iterator[tuple[Node, tuple[int, ...]]]:
    for index, child in enumerate(node.children):
        yield child, (*indexes, index)
        yield from _walk(child, (*indexes, index))


def _rows(root: Node) -> Iterator[dict[str, Any]]:
    """As `Row` in the page's script has them."""
    for node, indexes in _walk(root):
        parts = [part for part in styled(line_of(node, urls=False)).parts if not part[1].startswith("bounds=")]
        own = {key: value for key, value in node._wire.items() if key != "children"}
        yield {"depth": len(indexes) - 1, "parts": parts, "node": own}
