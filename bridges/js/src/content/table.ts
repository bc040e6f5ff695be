// A table as Markdown, which has no spans: a cell that spans rows is repeated in each, and one that spans columns is padded.
import { CELLS } from "../aria/facts";
import type { Block } from "./lines";
import { type Part, SENTENCE } from "./parts";

const MAX_COLUMNS = 100;
/** A longer cell is not repeated. */
const MAX_REPEAT = 200;

export const isTable = ({ item, role }: Part): boolean => item.tag === "table" || /^(table|grid|treegrid)$/.test(role);
const isRow = ({ item, role }: Part): boolean => item.tag === "tr" || role === "row";
const isCell = ({ item, role }: Part): boolean => item.tag === "td" || item.tag === "th" || !!CELLS[role];

const spanOf = ({ item }: Part, name: string): number => parseInt(item.attr(name) || item.attr("aria-" + name));

/** The cells of each row, or none if the table only lays the page out, or holds what no Markdown cell can. */
export function cellsOf(table: Part): Part[][] | undefined {
  if (table.outermost((part) => isTable(part) || part.item.tag === "pre").length) return undefined;
  const cellsIn = (part: Part): Part[] =>
    part.children.reduce<Part[]>((cells, child) => {
      if (typeof child !== "string")
        cells.push(...(isCell(child) ? [child] : cellsIn(child).slice(0, MAX_COLUMNS + 1)));
      return cells;
    }, []);
  const rows = table.outermost(isRow).map(cellsIn);
  const isLarge = (cell: Part): boolean =>
    cell.size > 5 * SENTENCE || cell.parts.some(({ role }) => role === "heading");
  const isLayout = !/^(table|grid|treegrid)$/.test(table.role) && rows.some((row) => row.some(isLarge));
  return rows.length > 1 && rows.some((row) => row.length > 1) && !isLayout ? rows : undefined;
}

function gridOf(rows: Part[][], textOf: (cell: Part) => string): string[][] | undefined {
  const grid: string[][] = rows.map(() => []);
  for (let y = 0; y < rows.length; y++) {
    let x = 0;
    for (const cell of rows[y]) {
      while (grid[y][x] !== undefined) x++;
      if (x >= MAX_COLUMNS) return undefined;
      const text = textOf(cell).replace(/\|/g, "\\|");
      const width = Math.min(Math.max(spanOf(cell, "colspan") || 1, 1), MAX_COLUMNS - x);
      const span = spanOf(cell, "rowspan");
      // A rowspan of 0 reaches the end of the group.
      for (let down = y; down < (span === 0 ? Infinity : y + Math.max(span || 1, 1)); down++) {
        if (!rows[down] || (rows[down][0] && rows[down][0].parent!.parent !== rows[y][0].parent!.parent)) break;
        for (let across = 0; across < width; across++)
          grid[down][x + across] = across || (down > y && text.length > MAX_REPEAT) ? "" : text;
      }
    }
  }
  return grid;
}

/** Without its empty rows and columns. None if it is too wide to be read as a table. */
export function tableBlock(rows: Part[][], textOf: (cell: Part) => string): Block | undefined {
  const grid = gridOf(rows, textOf);
  if (!grid) return undefined;
  const used = Array.from({ length: MAX_COLUMNS }, (_, x) => x).filter((x) => grid.some((row) => row[x]));
  const lineOf = (row: string[]): string => `| ${used.map((x) => row[x] || "").join(" | ")} |`;
  const hasHeader = rows[0].some((cell) => cell.role === "columnheader");
  const opening = `${lineOf(hasHeader ? grid.shift()! : [])}\n|${"---|".repeat(used.length)}`;
  const body = grid.filter((row) => row.some(Boolean)).map((row) => ({ text: lineOf(row), opening }));
  return used.length ? [...opening.split("\n").map((text) => ({ text })), ...body] : [];
}
