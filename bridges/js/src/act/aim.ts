// Finds where a finger could hit an element, scrolling if it must.
import { invoke, isWithin, shadowRoot } from "../core/dom";
import { drawnTwin, takesTapFor } from "../finger/layers";
import { refuseObstacle } from "../finger/obstacles";
import { reveal } from "../finger/scrollers";
import { hitTest, pointsIn, type Spot } from "../finger/spot";
import { drawnFor } from "../keyboard/fields";
import type { Item } from "../read/item";
import { type Box, boxOf, intersect, isFlat, toTop } from "../read/layout";
import { isField } from "../read/secrets";
import { isControl } from "../tree/describe";
import { isReachable, standIn } from "../tree/labels";
import { itemNow } from "./target";

export { hitTest, type Spot };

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
export function findSpot(item: Item, covers: Item[] = []): Spot | undefined {
  const drawn = isReachable(item) && (drawnFor(item) || drawnTwin(item));
  return (drawn && spotOn(drawn, [drawn], covers)) || spotOn(item, surfacesOf(item), covers);
}

function spotOn(item: Item, surfaces: Item[], covers: Item[]): Spot | undefined {
  let fallback: Spot | undefined;
  for (const surface of surfaces) {
    const rects = [].slice.call(invoke(surface.el, "getClientRects"), 0, 3).map((rect) => toTop(surface, rect));
    for (const box of rects.concat(boxOf(surface)).map((rect) => intersect(surface.clip, rect)))
      for (const { x, y } of isFlat(box) ? [] : pointsIn(box)) {
        const hit = hitTest(item.frame.reading, x, y);
        if (!hit) continue;
        // Text in a slot is hit as its host.
        const viaHost = !!shadowRoot(hit.el) && isWithin(surface.el, hit.el) && surface.style.pointerEvents !== "none";
        if (!viaHost && !isWithin(hit.el, surface.el)) {
          if (takesTapFor(hit, surface)) fallback ||= { x, y, item: hit };
          else covers.push(hit);
        } else if (viaHost || (surface !== item && surface.tag !== "label")) return { x, y, item };
        else {
          let inner = hit;
          while (inner !== surface && (inner === item || !isControl(inner))) inner = inner.parent!;
          if (inner === surface) return { x, y, item: hit };
          // A control inside the target would take the tap for itself.
          fallback ||= { x, y, item: surface };
        }
      }
  }
  return fallback;
}

/** A spot or, without one, what covers the element, if anything does. */
export interface Aim {
  item: Item;
  spot?: Spot;
  cover?: Item;
}

export function tryAim(el: Element): Aim {
  let item = itemNow(el);
  const modal = item.frame.modal;
  if (modal && !isWithin(el, modal)) return { item, cover: itemNow(modal) };
  const covers: Item[] = [];
  let spot = findSpot(item, covers);
  // A bar that is fixed over one part of the screen leaves another free.
  for (const place of [0.5, 0, 1]) {
    const surfaces = spot ? [] : surfacesOf(item);
    if (!surfaces.length) break;
    reveal((isField(item.tag) && isTiny(boxOf(item)) ? surfaces.pop()! : standIn(item) || item).el, place);
    item = itemNow(el);
    spot = findSpot(item, covers);
  }
  return { item, spot, cover: covers.find((hit) => !isWithin(el, hit.el)) };
}

export function aim(el: Element): Spot {
  const { item, spot, cover } = tryAim(el);
  return spot || refuseObstacle(item, cover);
}
