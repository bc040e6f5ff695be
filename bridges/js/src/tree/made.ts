// A kept reading remembers the nodes that a walk made of each block, so that the next walk need not enter it.
import type { Item } from "../read/item";
import { AxNode } from "./node";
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

/** All that the walk of a kept reading sets. It is copied by name, as a loop over the keys takes far longer. */
function copyOf(node: AxNode): AxNode {
  const copy = new AxNode(node.role, node.item, node.index);
  copy.name = node.name;
  copy.hint = node.hint;
  copy.tag = node.tag;
  copy.interactive = node.interactive;
  copy.focusable = node.focusable;
  copy.value = node.value;
  copy.placeholder = node.placeholder;
  copy.inputType = node.inputType;
  copy.description = node.description;
  copy.state = node.state;
  copy.unavailable = node.unavailable;
  copy.placed = node.placed;
  return copy;
}

/** Marks what is off the screen just now. Later passes change a tree in place, so they get a copy of a kept one. */
export function endWalk(made: AxNode): AxNode {
  const node = made.item.frame.reading.walk ? copyOf(made) : made;
  if (made.placed) node.offscreen = !isOnScreen(made.placed);
  if (made.children) node.children = made.children.map(endWalk);
  return node;
}
