// Where a cell lies in a table whose cells span rows or columns.
import { queryAll } from "../core/dom";
import { childItems } from "../read/children";
import { pageFact } from "../read/facts";
import type { Item } from "../read/item";
import { type AxNode, setState } from "../tree/node";

/** HTML's limit on colspan. */
const MAX_COLUMNS = 1000;

const spanOf = (cell: Item, name: string): number => parseInt(cell.attr(name) || cell.attr("aria-" + name));
const widthOf = (cell: Item): number => Math.min(Math.max(spanOf(cell, "colspan") || 1, 1), MAX_COLUMNS);

const hasRowSpans = pageFact((group) => queryAll(group.el, "[rowspan],[aria-rowspan]").length > 0);

/** Gives `column` to each cell that a cell from a row above has pushed to the right, and `rows` to those that push. */
function placeCells(group: Item): void {
  group.cellsPlaced = true;
  if (!hasRowSpans(group)) return;
  group.isFleeting = true;
  const rows = childItems(group).filter((row) => !row.unrendered);
  /** By column: the cell from above that starts there. */
  const taken: { until: number; width: number }[] = [];
  rows.forEach((row, y) => {
    let x = 0;
    for (const cell of childItems(row)) {
      if (cell.unrendered) continue;
      const from = x;
      while (taken[x] && taken[x].until > y) x += taken[x].width;
      if (x > from) cell.column = x + 1;
      // A rowspan of 0 reaches the end of the group.
      const span = spanOf(cell, "rowspan");
      cell.rows = Math.min(span === 0 ? Infinity : span || 1, rows.length - y);
      if (cell.rows > 1) taken[x] = { until: y + cell.rows, width: widthOf(cell) };
      x += widthOf(cell);
    }
  });
}

export function addSpans(node: AxNode, cell: Item): void {
  const group = cell.parent!.parent;
  if (group && !group.cellsPlaced) placeCells(group);
  setState(node, "column", cell.column);
  if (cell.names.length && widthOf(cell) > 1) setState(node, "colspan", widthOf(cell));
  if (cell.rows! > 1) setState(node, "rowspan", cell.rows);
}
