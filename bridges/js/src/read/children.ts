// The children of an item in the flat tree: through shadow roots, slots, same-origin frames and aria-owns.
import { payloadTags } from "../generated/aria";
import {
  documentElement,
  ELEMENT,
  firstChild,
  firstElementChild,
  frameDocument,
  localName,
  nextSibling,
  type NodeMap,
  nodeType,
  TEXT,
  textContent,
} from "../core/dom";
import { hasText, setOf, wordSet } from "../core/strings";
import { REDACTED } from "../secrets/copies";
import { type Child, Item } from "./item";
import { markIfMasked } from "./secrets";

const PAYLOAD = setOf(payloadTags);
const LEAVES = wordSet("area audio br embed hr img input meter path progress textarea video");
/** Deeper than this, elements are listed side by side, so that no later pass can overflow the stack. */
export const MAX_DEPTH = 300;
/** Stands for an element that was left unread. A page that had this text could only make a snapshot slower. */
export const GAP = "\0";

/** The DOM nodes that render as the element's children. */
export function childNodes(item: Item): Node[] {
  const el = item.el;
  const assigned =
    item.tag === "slot" && (el as HTMLSlotElement).assignedNodes ? (el as HTMLSlotElement).assignedNodes() : [];
  if (assigned.length) return assigned;
  for (let node = firstChild(item.shadow || el); node; node = nextSibling(node)) assigned.push(node);
  return assigned;
}

export function textIn(item: Item, text: string): string {
  markIfMasked(item, text);
  return item.secret && hasText(text) ? REDACTED : text;
}

function readChildren(item: Item, distant?: NodeMap<number>): Child[] {
  const { el, tag, frame, shadow } = item;
  const reading = frame.reading;
  if (LEAVES[tag]) return [];
  if (tag === "iframe" || tag === "frame") {
    const doc = frameDocument(el);
    const root = doc && documentElement(doc);
    return root ? [reading.itemOf(root)] : [];
  }
  const owned = reading.hasOwners && reading.owned.get(el);
  const assigned = tag === "slot" && childNodes(item);
  if (shadow) frame.enter(shadow);
  else if (!owned && !assigned && !firstElementChild(el)) {
    // Most elements hold only text, and this way the engine makes no wrapper for it.
    const text = textContent(el);
    return text ? [textIn(item, text)] : [];
  }
  const indexed = item.indexed || reading.hasOwners || distant || item.depth >= MAX_DEPTH;
  const children: Child[] = [];
  let node = (assigned ? assigned[0] : firstChild(shadow || el)) as Element;
  for (let i = 1; node; node = (assigned ? assigned[i++] : nextSibling(node)) as Element) {
    const type = nodeType(node);
    if (type === TEXT) children.push(textIn(item, (node as Node as Text).data));
    if (type !== ELEMENT) continue;
    const childTag = localName(node);
    if (PAYLOAD[childTag]) continue;
    const owner = reading.hasOwners && reading.owners.get(node);
    if (distant && distant.get(node)) children.push(GAP);
    else if (!owner || reading.itemOf(owner).hidden)
      children.push(indexed ? reading.indexedChild(item, node) : new Item(node, childTag, item, frame));
  }
  if (owned && !item.hidden) for (const child of owned) children.push(reading.itemOf(child));
  return children;
}

/** Lists all descendants side by side. Each keeps its own text, and what has no element in it stays whole. */
function flatten(children: Child[]): Child[] {
  const flat: Child[] = [];
  const stack = children.slice().reverse();
  while (stack.length) {
    const child = stack.pop()!;
    flat.push(child);
    if (typeof child === "string") continue;
    const inner = readChildren(child);
    const keepsAll = child.tag === "select" || isShallow(child, inner);
    child.children = keepsAll ? inner : inner.filter((part) => typeof part === "string");
    if (!keepsAll) for (let i = inner.length - 1; i >= 0; i--) if (typeof inner[i] !== "string") stack.push(inner[i]);
  }
  return flat;
}

/** True if the subtree is a few levels deep at most, like a button with its icon and label. */
function isShallow(item: Item, children: Child[], levels = 4): boolean {
  item.children = children;
  return children.every(
    (child) =>
      typeof child === "string" || (levels > 0 && isShallow(child, child.children || readChildren(child), levels - 1)),
  );
}

export function childrenOf(item: Item): Child[] {
  if (item.children) return item.children;
  const children = readChildren(item);
  return (item.children = item.depth < MAX_DEPTH ? children : flatten(children));
}

/** The same with gaps for distant elements. Only the walk may use it: a name takes in all of its content. */
export function nearChildrenOf(item: Item): Child[] {
  const distant = item.frame.reading.distant;
  return distant && !item.children && item.depth < MAX_DEPTH ? readChildren(item, distant) : childrenOf(item);
}

export const childItems = (item: Item): Item[] =>
  childrenOf(item).filter((child) => typeof child !== "string") as Item[];

/** True if the item's own text shows. A closed details element renders its summary alone. */
export const showsText = (item: Item): boolean =>
  !item.unrendered && !item.invisible && !item.skipsContent && (item.tag !== "details" || item.has("open"));

/** The text that a sighted user reads in an element, untidied. Reading stops soon after `limit` characters. */
export function visibleText(item: Item, limit = Infinity, skips?: (item: Item) => boolean): string {
  let text = "";
  if (item.unrendered || item.tag === "select" || (skips && skips(item))) return text;
  for (const child of childrenOf(item)) {
    if (typeof child === "string") text += showsText(item) ? child.replace(/\s+/g, " ") : "";
    else {
      const gap = child.inline && child.tag !== "br" ? "" : " ";
      const inner = visibleText(child, limit - text.length, skips);
      text += inner.trim() ? gap + inner + gap : inner || gap;
    }
    if (text.length > limit && text.trim().length > limit) break;
  }
  return text;
}
