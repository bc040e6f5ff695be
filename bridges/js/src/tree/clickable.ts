// Elements that can be clicked although no role says so.
import { styleOf } from "../core/dom";
import type { Item } from "../read/item";

const HANDLERS = /^(on(click|dblclick|mousedown|mouseup|pointerdown|touchstart|touchend|drop)|(data-)?ng-click)$/;

function cursorOf(item: Item): string {
  return item.cursor || (item.cursor = styleOf(item.style, "cursor"));
}

/** A pointer cursor that is not just inherited. */
export const hasOwnPointer = (item: Item): boolean =>
  /^(pointer|grab|move)$/.test(cursorOf(item)) && cursorOf(item.parent!) !== item.cursor;

const TAPS = /click|mousedown|touchstart/;

/* eslint-disable @typescript-eslint/no-explicit-any */

/** d3 and jQuery keep their handlers in a property of the element; jQuery 1 keeps a key to its cache there. */
function hasLibraryHandler(el: Element): boolean {
  return Object.keys(el).some((key) => {
    const store = /^(jQuery|__on)/.test(key) && (el as any)[key];
    if (!store || key[0] === "_") return store && TAPS.test(store.map ? store.map((on: Event) => on.type) : key);
    const events = (store.events ? store : (((window as any).jQuery || 0).cache || 0)[store] || 0).events;
    // A delegated handler is for descendants.
    return Object.keys(events || 0).some((type) => TAPS.test(type) && events[type].length > events[type].delegateCount);
  });
}

/** Listeners from addEventListener can't be seen; those in attributes and in properties can. */
function hasHandler(item: Item): boolean {
  const names = item.names;
  for (let i = 0; i < names.length; i++) if (names[i].length > 6 && HANDLERS.test(names[i])) return true;
  // Tested last: reading the property of an inline handler would compile it.
  return typeof (item.el as HTMLElement).onclick === "function" || hasLibraryHandler(item.el);
}

export function looksClickable(item: Item): boolean {
  const tag = item.tag;
  if (tag === "html" || tag === "body" || (tag === "label" && (item.el as HTMLLabelElement).control)) return false;
  if (tag === "canvas" || ((tag === "video" || tag === "audio") && item.has("controls"))) return true;
  // The handler of a list is for its items.
  return (
    hasOwnPointer(item) ||
    hasHandler(item) ||
    (tag === "li" && hasHandler(item.parent!)) ||
    item.attr("draggable") === "true"
  );
}
