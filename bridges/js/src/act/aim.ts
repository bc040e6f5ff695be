// Finds where a finger could hit an element, scrolling if it must.
import { NOTICES } from "../aria/facts";
import { roleOf } from "../aria/role";
import { elementAt, frameDocument, invoke, isWithin, rootNode, shadowRoot } from "../core/dom";
import { refuse } from "../core/errors";
import type { Item } from "../read/item";
import { type Box, boxOf, intersect, isFlat, toTop } from "../read/layout";
import { Frame, type Reading } from "../read/reading";
import { isField } from "../read/secrets";
import { isControl } from "../tree/describe";
import { isReachable, standIn } from "../tree/labels";
import { itemNow, labelOf } from "./target";

/** A point in the top viewport, and the element that takes the events there. */
export interface Spot {
  x: number;
  y: number;
  item: Item;
}

/** Where in a box to try, as fractions of its width and height. */
const PLACES = [0.5, 0.15, 0.85];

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

const isTiny = (box: Box): boolean => box.right - box.left < 3 || box.bottom - box.top < 3;

/** What a finger can tap to work the element: itself, its labels, and the widget round an input too small to hit. */
function surfacesOf(item: Item): Item[] {
  const surfaces = [item].concat(item.frame.reading.labelsOf(item)).filter(isReachable);
  if (isReachable(item) && (isTiny(boxOf(item)) || isProxy(item))) surfaces.push(widgetOf(item));
  return surfaces.filter((surface) => surface.tag !== "body" || surface === item);
}

/** A field that only takes keys for a widget which draws the text itself, as in a code editor. */
export const isProxy = (item: Item): boolean =>
  item.tag === "textarea" &&
  (item.style.opacity === "0" ||
    isTiny(boxOf(item)) ||
    (isTiny(boxOf(item.parent!)) && item.parent!.style.overflowY === "hidden"));

export const widgetOf = (item: Item): Item => item.above((ancestor) => !isTiny(boxOf(ancestor))) || item;

/** Gives the best spot as the page now stands, and adds whatever is in the way to `covers`. */
function findSpot(item: Item, covers: Item[]): Spot | undefined {
  let fallback: Spot | undefined;
  for (const surface of surfacesOf(item)) {
    const rects = [].slice.call(invoke(surface.el, "getClientRects"), 0, 3).map((rect) => toTop(surface, rect));
    for (const box of rects.concat(boxOf(surface)).map((rect) => intersect(surface.clip, rect)))
      for (const down of isFlat(box) ? [] : PLACES)
        for (const across of PLACES) {
          const x = box.left + (box.right - box.left) * across;
          const y = box.top + (box.bottom - box.top) * down;
          const hit = hitTest(item.frame.reading, x, y);
          if (!hit) continue;
          // Text in a slot is hit as its host.
          const viaHost =
            !!shadowRoot(hit.el) && isWithin(surface.el, hit.el) && surface.style.pointerEvents !== "none";
          if (!viaHost && !isWithin(hit.el, surface.el)) covers.push(hit);
          else if (viaHost || (surface !== item && surface.tag !== "label")) return { x, y, item };
          else {
            let inner = hit;
            while (inner !== surface && (inner === item || !isControl(inner))) inner = inner.parent!;
            if (inner === surface) return { x, y, item: hit };
            // A control inside the target would take the tap for itself.
            fallback = fallback || { x, y, item: surface };
          }
        }
  }
  return fallback;
}

export function bringIntoView(el: Element, block: string): void {
  invoke(el, "scrollIntoView", { block, inline: "nearest", behavior: "instant" });
  // Chromium 69 scrolls a page with smooth scrolling smoothly all the same.
  const { top, bottom } = boxOf(itemNow(el));
  if (top > innerHeight || bottom < 0) scrollBy({ top: top - innerHeight / 2, behavior: "instant" });
}

/** The whole of what covers the target: the dialog or outermost box round the hit. */
function wholeCover(hit: Item, target: Item): Item {
  while (hit.parent && !NOTICES[roleOf(hit)] && !isWithin(target.el, hit.parent.el)) hit = hit.parent;
  return hit;
}

export function aim(el: Element): Spot {
  let item = itemNow(el);
  const covers: Item[] = [];
  const modal = item.frame.modal;
  if (modal && !isWithin(el, modal)) covers.push(itemNow(modal));
  else
    for (const block of ["", "center", "start", "end"]) {
      const surfaces = surfacesOf(item);
      if (!surfaces.length) break;
      if (block) {
        bringIntoView((isField(item.tag) && isTiny(boxOf(item)) ? surfaces.pop()! : standIn(item) || item).el, block);
        item = itemNow(el);
      }
      const spot = findSpot(item, covers);
      if (spot) return spot;
    }
  const cover = covers.find((hit) => !isWithin(el, hit.el));
  return refuse(
    "covered",
    `The ${labelOf(item)} ` +
      (cover
        ? `is covered by ${labelOf(wholeCover(cover, item))}. Deal with that first.`
        : "is hidden or out of reach. Take a new snapshot."),
  );
}
