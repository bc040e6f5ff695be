import { childItems } from "../read/children";
import type { Item } from "../read/item";

const MANY_ROWS = 20;
const isCell = (item: Item): boolean => item.tag === "td" || item.tag === "th";

function rowsOf(table: Item): Item[] {
  const rows: Item[] = [];
  for (const child of childItems(table))
    for (const row of child.tag === "tr" ? [child] : childItems(child)) if (row.tag === "tr") rows.push(row);
  return rows;
}

/** Whether cells have borders or a background of their own, or rows have stripes. */
function looksLikeData(table: Item, rows: Item[], cells: Item[]): boolean {
  const enough = Math.min(10, Math.floor(cells.length / 2));
  const count = (test: (style: CSSStyleDeclaration) => boolean): number =>
    cells.filter((cell) => test(cell.style)).length;
  if (cells.length < 2) return false;

  for (const side of ["top", "bottom", "left", "right"])
    if (count((style) => parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0) >= enough) return true;
  const { backgroundColor, borderSpacing } = table.style;
  const spaced = !/(^| )0px/.test(borderSpacing);
  if (
    spaced &&
    count((style) => style.backgroundColor !== backgroundColor && !/^rgba.* 0\)/.test(style.backgroundColor)) >= enough
  )
    return true;
  const colours = rows.slice(0, 5).map((row) => row.style.backgroundColor);
  return colours.length > 2 && colours.every((colour, i) => (colour === colours[0]) === (i % 2 === 0));
}

/** Tells a table of data from one that only lays the page out, by the signs that browsers use. */
export function isDataTable(table: Item): boolean {
  if (((table.el as HTMLTableElement).rows || "").length >= MANY_ROWS) return true;
  if (table.has("role") || table.attr("summary") || table.attr("rules")) return true;
  if (childItems(table).some((child) => /^(caption|thead|tfoot|colgroup|col)$/.test(child.tag))) return true;
  const rows = rowsOf(table);
  let cells: Item[] = [];
  for (const row of rows) cells = cells.concat(childItems(row).filter(isCell));
  if (rows.length === 1 && cells.length === 1) return false;
  if (cells.some((cell) => cell.tag === "th" || ["headers", "abbr", "axis", "scope"].some((name) => cell.attr(name))))
    return true;
  return looksLikeData(
    table,
    rows,
    cells.filter((cell) => !cell.unrendered),
  );
}

/** A header cell heads its row if it says so, or if it stands beside data cells. */
export function headerRole(cell: Item): string {
  const scope = cell.word("scope");
  if (/^(row|col)/.test(scope)) return scope.startsWith("row") ? "rowheader" : "columnheader";
  const row = cell.parent!.el;
  const { previousElementSibling, nextElementSibling } = cell.el;
  const { firstElementChild: first, lastElementChild: last } = row;
  const isData = (el: Element | null): boolean => !!el && el.localName === "td" && el.hasChildNodes();
  const near = [
    previousElementSibling,
    nextElementSibling,
    first,
    last,
    first && first.nextElementSibling,
    last && last.previousElementSibling,
  ];
  return near.some(isData) ? "rowheader" : "columnheader";
}
