// Reading in pages. While the page has no mutation, each cursor cuts its reply from the tree of the reply before.
// What can change with no mutation is asked again, but only of the stretch that the reply covers.
import { stringify } from "../core/json";
import type { Options } from "../core/options";
import { joining } from "../frames/placement";
import type { Item } from "../read/item";
import { mayBeRestyled, untouchedReading } from "../read/kept";
import type { Reading } from "../read/reading";
import { isAsRead } from "../read/refresh";
import { longestText } from "../tree/finish";
import type { AxNode } from "../tree/node";
import { isOnScreen } from "../tree/walk";
import { Finished, type Taken } from "./result";

export interface Pages {
  finished: Finished;
  key: string;
}

/** All that a finished tree depends on, apart from its items. */
function keyOf(options: Options, { root: { frame } }: Reading): string {
  const asked = { ...options, cursor: "", maxNodes: 0, maxChars: longestText(options) };
  return stringify([asked, joining.placement || 0, frame.base, frame.generates, frame.screen]);
}

export function keepPages(tree: AxNode, options: Options): Taken {
  const { reading } = tree.item.frame;
  const finished = new Finished(tree, options);
  const taken = finished.cut(options);
  // Boxes change with no sign, and so does what a selector finds.
  if (taken.head.nextCursor && !options.includeBounds && !options.root)
    reading.pages = { finished, key: keyOf(options, reading) };
  return taken;
}

/** The item's ancestors and itself, by depth. */
const lineOfDescent = (item: Item): Item[] => (item.parent ? lineOfDescent(item.parent).concat(item) : [item]);

/** The items from `first` to `last` or the end, hidden ones too, and their ancestors. Parents come first. */
function itemsFrom(first: Item, last?: Item): Item[] {
  const [starts, ends] = [lineOfDescent(first), last ? lineOfDescent(last) : []];
  const items: Item[] = [];
  const add = (item: Item): void => {
    items.push(item);
    const children = item.children || [];
    const from = starts[item.depth] === item ? Math.max(children.indexOf(starts[item.depth + 1]), 0) : 0;
    const to = (ends[item.depth] === item && children.indexOf(ends[item.depth + 1]) + 1) || children.length;
    for (const child of children.slice(from, to)) if (typeof child !== "string") add(child);
  };
  add(starts[0]);
  return items;
}

/** Gives nothing if the page must be read as a whole. `look` is a new reading with these options. */
export function nextPage(options: Options, look: Reading): Taken | undefined {
  const reading = untouchedReading(look);
  // The walk of a modal dialog leaves out the items above it.
  if (!reading?.pages || reading.pages.key !== keyOf(options, look) || look.root.frame.modal) return undefined;
  const { finished } = reading.pages;
  const taken = finished.cut(options);
  const nodes = finished.stretch.map(({ node }) => node);
  const items = itemsFrom(nodes[0].item, taken.head.nextCursor ? nodes[nodes.length - 1].item : undefined);
  // Only these items get new boxes, so none can be taken to be far away because its neighbours are.
  reading.wentFar = false;
  reading.farEdge = Infinity;
  const isInPlace = ({ placed, offscreen }: AxNode): boolean => !placed || offscreen !== isOnScreen(placed);
  const restyles = mayBeRestyled(items.length);
  return items.every((item) => isAsRead(item, restyles)) && nodes.every(isInPlace) ? taken : undefined;
}
