// A kept reading remembers the nodes that a walk made of each block, so that the next walk need not enter it.
import type { Item } from "../read/item";
import type { AxNode } from "./node";
import type { Sink } from "./sink";
import { isOnScreen, WALK_FLAGS, type WalkOptions, type Within } from "./walk";

export interface Made {
  /** All that the nodes depend on apart from the item, one bit each. */
  context: number;
  nodes: AxNode[];
}

/** Snapshots, outcomes and locators each walk in their own way. */
const MAX_WALKS = 3;

type Step = (item: Item, options: WalkOptions, sink: Sink, within: Within) => void;

export function remembering(add: Step): Step {
  return (item, options, sink, within) => {
    const { walk } = item.frame.reading;
    if (!walk || item.inline || sink.isInRun) return add(item, options, sink, within);
    const context = (walk << 3) | (+within.control << 2) | (+within.label << 1) | +sink.preformatted;
    const made = item.made?.find((each) => each.context === context);
    if (made) return made.nodes.forEach((node) => sink.nodes.push(node));
    const from = sink.nodes.length;
    add(item, options, sink, within);
    if (sink.isInRun) return;
    const latest = { context, nodes: sink.nodes.slice(from) };
    item.made = item.made ? [latest, ...item.made.slice(0, MAX_WALKS - 1)] : [latest];
  };
}

/** Tells the walk that is about to start from those that would make other nodes. */
export function beginWalk({ frame: { reading } }: Item, options: WalkOptions, isFull: boolean): void {
  const flags = [isFull, reading.skipsTransparentText, ...WALK_FLAGS.map((flag) => options[flag])];
  reading.walk = reading.onShadow ? flags.reduce((bits, flag) => (bits << 1) | +flag, 1) : 0;
}

/** Later passes change a tree in place, so they get a copy. It also says what is off the screen just now. */
export function copyOf(node: AxNode): AxNode {
  const copy = { ...node };
  if (node.placed) copy.offscreen = !isOnScreen(node.placed);
  if (node.children) copy.children = node.children.map(copyOf);
  return copy;
}
