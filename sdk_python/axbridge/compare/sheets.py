"""Lists of targets as a spreadsheet saves them, or with one on each line. A ValueError says what is wrong."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..errors import excerpt
from ..model.option import suggestion

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def line_items(text: str) -> list[object]:
    return [line for line in map(str.strip, re.split(r"[\r\n]", text)) if line and not line.startswith("#")]


def sheet_items(text: str, keys: Sequence[str]) -> list[object]:
    """The first row names the columns, unless there is only one. Columns of other names are the owner's notes."""
    rows = _rows(text)
    names = ["target" if name.lower() == "url" else name.lower() for name in next(iter(rows), [])]
    if "target" not in names:
        if any(any(row[1:]) for row in rows):
            raise ValueError('its first row must name the columns, one of them "target" or "url"')
        return [row[0] for row in rows]
    for name in filter(None, names):
        if name in keys and names.count(name) > 1:
            raise ValueError(f"it has two columns for {excerpt(name)}")
        if name not in keys and (meant := suggestion(name, list(keys))):
            raise ValueError(f"unknown column {excerpt(name)}{meant}")
    return list(_items(names, rows[1:], keys))


def _rows(text: str) -> list[list[str]]:
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text)  # Excel's note of its delimiter.
    first = re.sub(r'"[^"]*"', "", next(iter(map(str, line_items(text))), ""))
    delimiter = max(",;\t", key=first.count)
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num} is not CSV: {error}") from None
    return [row for row in rows if any(row) and not row[0].startswith("#")]


def _items(names: Sequence[str], rows: Sequence[list[str]], keys: Sequence[str]) -> Iterator[object]:
    for number, row in enumerate(rows, 1):
        if any(row[len(names) :]):
            raise ValueError(f"target {number} has more cells than there are columns; put quotes around its URL")
        yield {name: _typed(name, cell) for name, cell in zip(names, row, strict=False) if name in keys and cell}


def _typed(name: str, cell: str) -> object:
    """What can't be converted stays text, which the list's own check refuses."""
    if name == "floor":
        with suppress(ValueError):
            number = float(cell.removesuffix("%").replace(",", "."))
            return number / 100 if cell.endswith("%") else number
    return _TRUTHS.get(cell.lower(), cell) if name == "gate" else cell
