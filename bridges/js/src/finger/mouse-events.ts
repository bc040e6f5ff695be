// Mouse events, which come from the mouse, and from a tap for compatibility.
import { createEvent, fire, focus } from "../act/events";
import { itemNow, labelOf } from "../act/target";
import { takesFocus } from "../aria/role";
import { focusedElement, invoke, isInPage, isWithin } from "../core/dom";
import { listen } from "../live/watcher";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { isReachable } from "../tree/labels";
import { Audience } from "./listening";
import { cross, PRIMARY_ID } from "./pointer";
import { commonAncestor, coordinates, holds, lineage, type Spot, spotAt } from "./spot";

let hovered: Item | undefined;

export function mouseOver(spot: Spot, buttons = 0): void {
  cross("Mouse", hovered, spot.item, spot, { buttons });
  hovered = spot.item;
}

export function mouseEvent(spot: Spot, type: string, init: object = {}, audience = new Audience()): boolean {
  const { el } = spot.item;
  return audience.send(el, createEvent(el, "Mouse", type, { ...coordinates(spot), ...init }));
}

/** A press moves the focus to the nearest element that takes it, or away. */
export function mouseDown(spot: Spot, detail: number, audience?: Audience): boolean {
  if (!mouseEvent(spot, "mousedown", { buttons: 1, detail }, audience)) return false;
  const taker = lineage(spot.item).find((item) => takesFocus(item) && isReachable(item));
  const focused = focusedElement();
  if (taker) focus(taker.el);
  else if (focused) invoke(focused, "blur");
  return true;
}

/** Newer engines make a click a pointer event. In older ones, such a click would follow no link and check no box. */
function clickKind(): string {
  let kind = "Mouse";
  const sample: HTMLElement = invoke(document, "createElement", "p");
  listen(sample, "click", (event) => "pointerId" in event && (kind = "Pointer"));
  sample.click();
  return kind;
}

/** Sends `click` or `contextmenu`. */
export function activate(spot: Spot, type: string, pointerType: string, detail: number): void {
  fire(spot.item.el, clickKind(), type, { ...coordinates(spot), pointerId: PRIMARY_ID, pointerType, detail });
}

/** A click goes to what holds both ends of the press. */
export function click(down: Spot, up: Spot, pointerType: string, count: number): void {
  const item = isInPage(down.item.el) ? commonAncestor(down.item, up.item) : up.item;
  if (!item) return;
  activate({ ...up, item }, "click", pointerType, count);
  if (count === 2) mouseEvent({ ...up, item }, "dblclick", { detail: count });
}

/**
 * Follows a spot through a tap, whose handlers may change the page. What has come over the element takes the rest of
 * the tap, and so does a twin that is drawn in its place. An element that has gone ends the tap.
 */
export function follow(spot: Spot): () => Spot | undefined {
  const label = labelOf(spot.item);
  const firstHit = spotAt(spot).item.el;
  const { el } = spot.item;
  return () => {
    const now = spotAt(spot);
    if (!isInPage(el)) return labelOf(now.item) === label ? now : undefined;
    const hit = now.item.el;
    const isCovered = hit !== firstHit && !isWithin(hit, el) && !isWithin(el, hit) && holds(boxOf(itemNow(el)), spot);
    return isCovered ? now : spot;
  };
}
