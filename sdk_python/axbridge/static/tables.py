"""Tell a table of data from one that only lays the page out, by the signs that browsers use."""

from __future__ import annotations

import re
from itertools import islice

from ..basics.strings import number
from .children import child_items
from .item import Item

_MANY_ROWS = 20
_DRAWN = re.compile(r"solid|dotted|dashed|double|groove|ridge|inset|outset")
_NO_WIDTH = re.compile(r"(?:^|\s)0(?:px)?(?:\s|$)")


def is_data_table(table: Item) -> bool:
    if "role" in table.attrs or table.attr("summary") or table.attr("rules"):
        return True
    parts = child_items(table)
    if any(part.tag in ("caption", "thead", "tfoot", "colgroup", "col") for part in parts):
        return True
    rows = [row for part in parts for row in child_items(part) if row.tag == "tr"]
    if len(rows) >= _MANY_ROWS:
        return True
    cells = [cell for row in rows for cell in child_items(row) if cell.tag in ("td", "th")]
    if len(rows) == len(cells) == 1:
        return False
    if any(cell.tag == "th" or any(map(cell.attr, ("headers", "abbr", "axis", "scope"))) for cell in cells):
        return True
    cells = [cell for cell in cells if not cell.unrendered]
    return len(cells) > 1 and _looks_like_data(table, rows, cells)


def header_role(cell: Item) -> str:
    """A header cell heads its row if it says so, or if it stands beside data cells."""
    scope = cell.word("scope")
    if scope.startswith(("row", "col")):
        return "rowheader" if scope[0] == "r" else "columnheader"
    row, place = cell.el.parent or cell.el, cell.el.place
    sides = (*islice(row.children(place - 1, -1), 1), *islice(row.children(place + 1), 1))
    ends = (*islice(row.children(), 2), *islice(row.children(len(row.nodes) - 1, -1), 2))
    beside_data = any(el.tag == "td" and el.nodes for el in sides + ends)
    return "rowheader" if beside_data else "columnheader"


def _looks_like_data(table: Item, rows: list[Item], cells: list[Item]) -> bool:
    """Whether cells have borders or a background of their own, or rows have stripes."""
    if "border" in table.attrs and number(table.attr("border")) != 0:
        return True
    enough = min(10, len(cells) // 2)
    if any(sum(_has_border(cell, side) for cell in cells) >= enough for side in ("top", "bottom", "left", "right")):
        return True
    spacing = table.reading.table_styles.get(table.el, {}).get("border-spacing", table.attr("cellspacing"))
    if number(spacing) != 0 and sum(_colour(cell) not in ("", _colour(table)) for cell in cells) >= enough:
        return True
    colours = [_colour(row) for row in rows[:5]]
    return len(colours) > 2 and all((colour == colours[0]) == (i % 2 == 0) for i, colour in enumerate(colours))


def _has_border(cell: Item, side: str) -> bool:
    style = cell.reading.table_styles.get(cell.el, {})
    border = style.get(f"border-{side}") or style.get("border", "")
    return bool(_DRAWN.search(border)) and not _NO_WIDTH.search(border.partition("(")[0])


def _colour(item: Item) -> str:
    style = item.reading.table_styles.get(item.el, {})
    colour = style.get("background-color") or style.get("background") or item.word("bgcolor")
    return "" if colour.startswith(("none", "transparent", "url(", "0")) else colour
