// Points on the screen, and what lies at them.
import { look } from "../act/target";
import { elementAt, frameDocument, isInPage, rootNode, shadowRoot } from "../core/dom";
import type { Item } from "../read/item";
import { type Box, boxOf, intersect } from "../read/layout";
import { Frame, type Reading } from "../read/reading";

/** In CSS pixels of the runtime's own viewport. */
export interface Point {
  x: number;
  y: number;
}

/** A point, and the element that takes the events there. */
export interface Spot extends Point {
  item: Item;
}

export function hitTest(reading: Reading, x: number, y: number): Item | undefined {
  let frame = reading.root.frame;
  let hit: Item | undefined;
  for (let root: Document | ShadowRoot | null = document; root;) {
    const el = elementAt(root, (x - frame.x) / frame.scale, (y - frame.y) / frame.scale);
    if (!el || (hit && rootNode(el) !== root)) break;
    hit = reading.itemOf(el);
    const doc = frameDocument(el);
    if (doc) frame = new Frame(reading, doc, hit);
    root = doc || shadowRoot(el);
  }
  return hit;
}

/** What lies at a point now. Off the screen, that is the root element. */
export function spotAt({ x, y }: Point): Spot {
  const reading = look();
  return { x, y, item: hitTest(reading, x, y) || reading.root };
}

/** The coordinates of an event, in the frame of its target. */
export function coordinates({ x, y, item: { frame } }: Spot) {
  return { clientX: (x - frame.x) / frame.scale, clientY: (y - frame.y) / frame.scale, screenX: x, screenY: y };
}

/** An item and its ancestors, from the inside out. */
export function lineage(item?: Item): Item[] {
  const items = [];
  for (; item; item = item.parent) items.push(item);
  return items;
}

export const commonAncestor = (a: Item, b: Item): Item | undefined =>
  lineage(a).find((item) => isInPage(item.el) && lineage(b).some((other) => other.el === item.el));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (from: Point, to: Point, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

export const middleOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
export const areaOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);
export const shownBox = (item: Item): Box => intersect(item.clip, boxOf(item));
export const screenBox = (): Box => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Nine points of a box, from its middle on. */
export function pointsIn({ left, top, right, bottom }: Box): Point[] {
  const places = [0.5, 0.15, 0.85];
  const points = [];
  for (const down of places)
    for (const across of places) points.push({ x: left + (right - left) * across, y: top + (bottom - top) * down });
  return points;
}

export const isForeignFrame = (item: Item): boolean => /^i?frame$/.test(item.tag) && !frameDocument(item.el);
