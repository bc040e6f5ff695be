"""The results as JUnit XML and as one HTML page."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..render.html import TEMPLATES
from .results import Json, comparable, short_name
from .scores import LABELS, shown
from .sides import SIDES, Reading, Settings
from .table import agent_score, headline, missing_nodes
from .trees import Row, pairs_of, unmatched

_CONTEXT = 2
_SMALL_TREE = 60
_MOST_LINES = 400
_SIDE_MEANINGS = {"webview": "the page in a WebView", "desktop": "in desktop Chromium", "static": "its HTML alone"}


class Line(NamedTuple):
    row: Row | None
    """None for a fold, which `note` describes."""
    note: str = ""
    lacking: Sequence[str] = ()
    """The sides that lack this row of the reference."""


class Column(NamedTuple):
    lines: list[Line]
    picture: bytes | None


TEMPLATES.filters.update(shown=shown, shortened=short_name, agent_score=agent_score, missing_nodes=missing_nodes)


def junit(results: Json) -> str:
    return TEMPLATES.get_template("compare/junit.xml.j2").render(results=results, headline=headline(results))


def report(results: Json, columns: Sequence[Mapping[str, Column]]) -> str:
    sides = [side for side in SIDES if any(item["sides"][side]["status"] != "not-run" for item in results["targets"])]
    return TEMPLATES.get_template("compare/report.html.j2").render(
        results=results,
        columns=columns,
        headline=headline(results),
        sides=sides,
        side_legend=[(side, f"{side}: {_SIDE_MEANINGS[side]}") for side in sides],
        labels=LABELS,
    )


def columns_of(readings: Mapping[str, Reading], settings: Settings) -> dict[str, Column]:
    """What the report shows of each tree: small enough to keep for the whole run."""
    trees = comparable(readings, settings)
    marked: dict[str, dict[int, Line]] = {side: {} for side in trees}
    if reference := trees.get("reference"):
        wanted = pairs_of(reference)
        lacking: dict[int, list[str]] = {}
        for side in (side for side in SIDES if side in trees):
            marked[side] = {index: Line(trees[side][index], "extra") for index in unmatched(trees[side], wanted)}
            for index in unmatched(reference, pairs_of(trees[side])):
                lacking.setdefault(index, []).append(side)
        for index, sides in lacking.items():
            marked["reference"][index] = Line(reference[index], f"not in {', '.join(sides)}", sides)
    return {side: Column(list(_lines(trees[side], marked[side])), _picture(readings[side].picture)) for side in trees}


def _lines(rows: list[Row], notes: Mapping[int, Line]) -> Iterator[Line]:
    near = {index + step for index in notes for step in range(-_CONTEXT, _CONTEXT + 1)}
    opening = range(len(rows) if len(rows) <= _SMALL_TREE else 12)
    kept = sorted(index for index in near.union(opening) if 0 <= index < len(rows))[:_MOST_LINES]
    last = -1
    for index in kept:
        if index > last + 1:
            yield Line(None, f"{index - last - 1} unmarked")
        yield notes.get(index, Line(rows[index]))
        last = index
    if rest := len(rows) - last - 1:
        marked = sum(index > last for index in notes)
        yield Line(None, f"{rest} more, of which {marked} differ" if marked else f"{rest} unmarked")


def _picture(png: bytes | None) -> bytes | None:
    if png is None:
        return None
    from PIL import Image

    small = io.BytesIO()
    Image.open(io.BytesIO(png)).save(small, "JPEG", quality=80)
    return small.getvalue()
