"""Where a cell lies in a table whose cells span rows or columns."""

from __future__ import annotations

from ...basics.strings import number
from ..children import child_items
from ..item import Item

_MAX_COLUMNS = 1000  # HTML's limit on colspan.


def spans_of(cell: Item) -> dict[str, int]:
    """The states `column`, `colspan` and `rowspan`, where they apply."""
    group = cell.parent and cell.parent.parent
    placed = cell.reading.placed_cells
    if not group or not cell.reading.has_spans:
        return {}
    if group not in placed:
        placed[group] = _place_cells(group)
    return placed[group].get(cell, {})


def _span(cell: Item, name: str) -> int:
    span = number(cell.attr(name) or cell.attr("aria-" + name))
    return 1 if span is None else int(span)


def _place_cells(group: Item) -> dict[Item, dict[str, int]]:
    rows = [row for row in child_items(group) if not row.unrendered]
    taken: dict[int, tuple[int, int]] = {}  # By column: the row that a cell from above ends before, and its width.
    states = {}
    for y, row in enumerate(rows):
        x = 0
        for cell in (cell for cell in child_items(row) if not cell.unrendered):
            start = x
            while x in taken and taken[x][0] > y:
                group.reading.spend(5, "table cells")
                x += taken[x][1]
            width = min(max(_span(cell, "colspan"), 1), _MAX_COLUMNS)
            height = min(_span(cell, "rowspan") or len(rows), len(rows) - y)  # 0 reaches the end of the group.
            state = {"column": x + 1 if x > start else 1, "colspan": width, "rowspan": height}
            states[cell] = {key: value for key, value in state.items() if value > 1}
            if height > 1:
                taken[x] = (y + height, width)
            x += width
    return states
