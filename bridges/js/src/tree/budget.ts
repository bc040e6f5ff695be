// Fits a tree into maxChars and maxNodes, and pages through the rest with a cursor.
import { refuse } from "../core/errors";
import { stringify } from "../core/json";
import type { Options } from "../core/options";
import { lineOf } from "../render/line";
import { cursorAt, entriesAfter, type Listed } from "./cursor";
import { type AxNode, ownKeys } from "./node";
import { isOnScreen } from "./walk";

export interface Entry extends Listed {
  children?: AxNode[];
  parent?: Entry;
  depth: number;
  inDialog: boolean;
  cost?: number;
}

export interface Page {
  /** How many nodes are left to read, and from where. */
  left: number;
  cursor?: string;
}

function listEntries(node: AxNode, parent: Entry | undefined, entries: Entry[]): Entry[] {
  const inDialog = /dialog$/.test(node.role) || (!!parent && parent.inDialog);
  const entry: Entry = { node, children: node.children, parent, depth: parent ? parent.depth + 1 : 0, inDialog };
  entries.push(entry);
  for (const child of node.children || []) listEntries(child, entry, entries);
  return entries;
}

export const entriesOf = (tree: AxNode): Entry[] => listEntries(tree, undefined, []);

function costOf(entry: Entry, options: Options): number {
  const node = entry.node;
  if (options.format === "json") return stringify(ownKeys(node)).length + (entry.children ? 14 : 1);
  if (node.tag === "option") return (node.name || "").length + 3;
  return lineOf(node, options.includeUrls).length + entry.depth;
}

/** The order in which a first page takes nodes: an open dialog, the focus, what is on the screen. */
function byPriority(entries: Entry[]): Entry[][] {
  const dialog = entries.filter((entry) => entry.inDialog);
  return [
    dialog.filter((entry) => entry.node.interactive),
    entries.filter((entry) => entry.node.state && entry.node.state.focused),
    dialog.filter((entry) => entry.node.tag !== "option"),
    entries.filter((entry) => !entry.children && entry.node.tag !== "option" && isOnScreen(entry.node.item)),
  ];
}

/** Chooses the entries for one page, each with its ancestors. */
function choose(entries: Entry[], queues: Entry[][], options: Options, chars: number): void {
  let nodes = options.maxNodes || Infinity;
  for (const entry of entries) {
    entry.kept = false;
    entry.node.children = undefined;
  }
  for (const queue of queues)
    for (const entry of queue) {
      const chain: Entry[] = [];
      let cost = 0;
      for (let at: Entry | undefined = entry; at && !at.kept; at = at.parent) {
        chain.push(at);
        if (options.maxChars) cost += at.cost || (at.cost = costOf(at, options));
      }
      if (cost > chars || chain.length > nodes) break;
      chars -= cost;
      nodes -= chain.length;
      for (const link of chain) link.kept = true;
    }
  for (const { node, parent, kept } of entries)
    if (kept && parent) (parent.node.children || (parent.node.children = [])).push(node);
}

/**
 * Cuts the entries' tree down to one page. `sizeOf` gives the length of the output for the tree as it then stands.
 * It gives the entries from the one before the page's start to the first that is left.
 */
export function fit(entries: Entry[], options: Options, sizeOf: (page: Page) => number): Entry[] {
  const { reading } = entries[0].node.item.frame;
  const rest = options.cursor ? entriesAfter(entries, options.cursor) : entries.slice(1);
  const queues = options.cursor ? [rest] : byPriority(entries).concat([rest]);
  // Costs are estimates, so the output itself has the last word.
  for (let chars = options.maxChars || Infinity; ;) {
    choose(entries, queues, options, chars);

    const left = rest.filter((entry) => !entry.kept);
    const next = entries.indexOf(left[0]);
    const cursor = left.length ? cursorAt(entries, next) : undefined;
    reading.cutBeforeGap = left.some((entry) => !entry.node.afterGap);
    const excess =
      sizeOf({ left: left.length && left.length + (options.viewportOnly ? 0 : reading.unread), cursor }) -
      (options.maxChars || Infinity);
    if (left.length === rest.length && (excess > 0 || rest.length))
      refuse("limit", "The budget has no room for a node. Raise maxChars or maxNodes.");
    if (excess <= 0) return entries.slice(Math.max(entries.indexOf(rest[0]) - 1, 0), next + 1 || undefined);
    chars -= Math.max(excess, 8);
  }
}
