"""The results as JUnit XML and as one HTML page."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from .results import Json, comparable, short_name
from .scores import LABELS, shown
from .sides import SIDES, Reading, Settings
from .table import agent_score, headline, missing_nodes
from .trees import Row, pairs_of, unmatched

_CONTEXT = 2
_SMALL_TREE = 60
_MOST_LINES = 400
# What XML can't hold, and what would reorder the text around it.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Line(NamedTuple):
    row: Row | None
    """None for a fold, which `note` describes."""
    note: str = ""


class Column(NamedTuple):
    lines: list[Line]
    picture: str | None


def _as_text(value: object) -> object:
    if isinstance(value, Markup) or not isinstance(value, str):
        return value
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", value)


_TEMPLATES = Environment(
    loader=PackageLoader("axbridge", "templates/compare"),
    autoescape=True,
    finalize=_as_text,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(shown=shown, shortened=short_name, agent_score=agent_score, missing_nodes=missing_nodes)


def junit(results: Json) -> str:
    return _TEMPLATES.get_template("junit.xml.j2").render(results=results, headline=headline(results))


def report(results: Json, columns: Sequence[Mapping[str, Column]]) -> str:
    values = {"results": results, "columns": columns, "headline": headline(results), "sides": SIDES, "labels": LABELS}
    return _TEMPLATES.get_template("report.html.j2").render(values)


def columns_of(readings: Mapping[str, Reading], settings: Settings) -> dict[str, Column]:
    """What the report shows of each tree: small enough to keep for the whole run."""
    trees = comparable(readings, settings)
    notes: dict[str, dict[int, str]] = {side: {} for side in trees}
    if reference := trees.get("reference"):
        wanted = pairs_of(reference)
        for side in (side for side in SIDES if side in trees):
            notes[side] = dict.fromkeys(unmatched(trees[side], wanted), "extra")
            for index in unmatched(reference, pairs_of(trees[side])):
                earlier = notes["reference"].get(index)
                notes["reference"][index] = f"{earlier}, {side}" if earlier else f"not in {side}"
    return {side: Column(list(_lines(trees[side], notes[side])), _picture(readings[side].picture)) for side in trees}


def _lines(rows: list[Row], notes: Mapping[int, str]) -> Iterator[Line]:
    near = {index + step for index in notes for step in range(-_CONTEXT, _CONTEXT + 1)}
    opening = range(len(rows) if len(rows) <= _SMALL_TREE else 12)
    kept = sorted(index for index in near.union(opening) if 0 <= index < len(rows))[:_MOST_LINES]
    last = -1
    for index in kept:
        if index > last + 1:
            yield Line(None, f"{index - last - 1} unmarked")
        yield Line(rows[index], notes.get(index, ""))
        last = index
    if rest := len(rows) - last - 1:
        marked = sum(index > last for index in notes)
        yield Line(None, f"{rest} more, of which {marked} differ" if marked else f"{rest} unmarked")


def _picture(png: bytes | None) -> str | None:
    if png is None:
        return None
    from PIL import Image

    small = io.BytesIO()
    Image.open(io.BytesIO(png)).save(small, "JPEG", quality=80)
    return base64.b64encode(small.getvalue()).decode()
