// The tree. Only the rows in view are elements, so its size costs nothing.
import { byId, copies, field, make, say } from "./dom";
import { change, isLive, isMatch, model, onChange, type Part, type Row } from "./model";
import { ask, order, select } from "./server";

const ROW_HEIGHT = 22;
const SPARE_ROWS = 10;
const MAX_INDENT = 20;

const [tree, holder, search] = [byId("tree"), byId("rows"), field("search")];
const modes = document.getElementsByName("mode") as NodeListOf<HTMLInputElement>;
const folded = new Set<string>();
/** The rows that are neither folded away nor left out by the search. */
let listed: Row[] = [];
let listedFor = "";
let drawn = new Map<Row, HTMLElement>();

function list(): void {
  const { rows, query } = model;
  const shown = new Set<Row>();
  for (const row of rows)
    if (query) for (let at = isMatch(row) ? row : undefined; at && !shown.has(at); at = at.parent) shown.add(at);
    else if (!row.parent || (shown.has(row.parent) && !folded.has(row.parent.key))) shown.add(row);
  listed = rows.filter((row) => shown.has(row));
  holder.style.height = `${listed.length * ROW_HEIGHT}px`;
  holder.replaceChildren();
  drawn = new Map();
}

export function partsOf(parts: Part[], query = ""): (Node | string)[] {
  return parts.reduce<(Node | string)[]>((all, [kind, text]) => {
    const at = query ? text.toLowerCase().indexOf(query) : -1;
    const end = at + query.length;
    const pieces = at < 0 ? [text] : [text.slice(0, at), make("mark", "", text.slice(at, end)), text.slice(end)];
    return [...all, make("bdi", kind, ...pieces), " "];
  }, []);
}

function fold(row: Row, isFolded: boolean): void {
  if (isFolded) folded.add(row.key);
  else folded.delete(row.key);
  list();
  draw();
}

function elementOf(row: Row, place: number): HTMLElement {
  const twisty = make("span", "twisty");
  const el = make("div", isMatch(row) ? "row" : "row context", twisty, ...partsOf(row.parts, model.query));
  Object.assign(el, { id: `row-${row.index}`, role: "treeitem", ariaLevel: `${row.depth + 1}` });
  if (row.hasChildren && !model.query) el.ariaExpanded = `${!folded.has(row.key)}`;
  el.style.top = `${place * ROW_HEIGHT}px`;
  el.style.setProperty("--depth", `${Math.min(row.depth, MAX_INDENT)}`);
  el.onpointerenter = () => change({ hovered: row });
  // A live tree may be redrawn between the press and the click.
  el.onpointerdown = ({ target }) =>
    target === twisty && el.ariaExpanded ? fold(row, !folded.has(row.key)) : select(row);
  return el;
}

function draw(): void {
  const first = Math.max(Math.floor(tree.scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
  const rows = listed.slice(first, first + Math.ceil(tree.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  const old = drawn;
  drawn = new Map(rows.map((row, index) => [row, old.get(row) || elementOf(row, first + index)]));
  if (old.size !== drawn.size || rows.some((row) => !old.has(row))) holder.replaceChildren(...drawn.values());
  for (const [row, el] of drawn) {
    el.classList.toggle("hovered", row === model.hovered);
    el.ariaSelected = `${row === model.selection?.row}`;
  }
  tree.setAttribute("aria-activedescendant", (model.selection && drawn.get(model.selection.row)?.id) || "");
}

/** Scrolls a row into view. With `opens`, it is also taken out of a fold, or out of a search that hides it. */
export function reveal(row: Row, opens = true): void {
  if (opens && !listed.includes(row)) {
    for (let at = row.parent; at; at = at.parent) folded.delete(at.key);
    listedFor = search.value = "";
    change({ query: "" });
  }
  const top = listed.indexOf(row) * ROW_HEIGHT;
  if (top < 0) return;
  const overshoot =
    Math.min(top - tree.scrollTop, 0) || Math.max(top + 2 * ROW_HEIGHT - tree.scrollTop - tree.clientHeight, 0);
  tree.scrollTop = Math.abs(overshoot) > 2 * ROW_HEIGHT ? top - tree.clientHeight / 2 : tree.scrollTop + overshoot;
  draw();
}

function go(row: Row | undefined): void {
  if (!row) return;
  reveal(row);
  void select(row);
}

tree.onkeydown = (event) => {
  const row = model.selection?.row;
  const place = row ? listed.indexOf(row) : -1;
  const isOpen = !!row?.hasChildren && !folded.has(row.key);
  const keys: Record<string, () => void> = {
    ArrowDown: () => go(listed[place + 1]),
    ArrowUp: () => go(listed[place - 1]),
    Home: () => go(listed[0]),
    End: () => go(listed[listed.length - 1]),
    ArrowRight: () => row && fold(row, false),
    ArrowLeft: () => (isOpen ? fold(row!, true) : go(row?.parent)),
  };
  if (!keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
};
tree.onscroll = draw;
tree.onpointerleave = () => change({ hovered: undefined });
new ResizeObserver(draw).observe(tree);

search.oninput = () => {
  change({ query: search.value.trim().toLowerCase() });
  tree.scrollTop = 0;
  if (!model.query && model.selection) reveal(model.selection.row, false);
};
search.onkeydown = ({ key, shiftKey }) => {
  if (key !== "Enter") return;
  const found = listed.filter(isMatch);
  const place = found.indexOf(model.selection?.row as Row);
  go(shiftKey ? found[place - 1] || found[found.length - 1] : found[place + 1] || found[0]);
};
document.onkeydown = (event) => {
  if (event.key !== "/" || (event.target instanceof HTMLInputElement && event.target.type !== "radio")) return;
  event.preventDefault();
  search.focus();
};

for (const mode of modes) mode.onchange = () => order({ do: "mode", mode: mode.value });
copies("copy-tree", async () => (await ask<{ text: string }>({ do: "text" })).text || "");

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

function summary(): string {
  const { rows, query, state } = model;
  if (query) return `${rows.filter(isMatch).length.toLocaleString("en")} of ${counted(rows.length, "node")}`;
  const tokens = state.tokens?.[state.mode!];
  return [
    counted(rows.length, "node") + (state.cut ? `, and ${state.cut} cut` : ""),
    counted(rows.filter(({ node }) => node.interactive).length, "control"),
    ...(tokens
      ? [state.encoding ? `${counted(tokens, "token")} (${state.encoding})` : `about ${counted(tokens, "token")}`]
      : []),
  ].join(" · ");
}

let shownMode = "";

onChange(() => {
  const { tree: tag, query, state } = model;
  if (listedFor !== `${tag} ${query}`) list();
  listedFor = `${tag} ${query}`;
  draw();
  say("counts", tag ? summary() : "Reading the page…");
  say("no-rows", !tag || listed.length ? "" : query ? "No node matches." : "The page shows nothing in this mode.");
  for (const mode of modes) {
    const tokens = state.tokens?.[mode.value];
    say(`tokens-${mode.value}`, tokens ? `${state.encoding ? "" : "≈"}${brief.format(tokens)}` : "");
    mode.disabled = !isLive();
    if (shownMode !== state.mode && state.mode) mode.checked = mode.value === state.mode;
  }
  shownMode = state.mode || "";
});
