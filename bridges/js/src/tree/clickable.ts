// Elements that can be clicked although no role says so.

import type { Item } from "../read/item";

const isHandler = (name: string): boolean =>
  /^(on(click|dblclick|mousedown|mouseup|pointerdown|touchstart|touchend|drop)|(data-)?ng-click)$/.test(name);

const cursorOf = (item: Item): string => item.cursor || (item.cursor = item.style.cursor);

/** A pointer cursor that is not just inherited. */
export const hasOwnPointer = (item: Item): boolean =>
  cursorOf(item) !== "auto" && /^(pointer|grab|move)$/.test(item.cursor!) && cursorOf(item.parent!) !== item.cursor;

const TAPS = /click|mousedown|touchstart/;

/* eslint-disable @typescript-eslint/no-explicit-any */

/** d3 and jQuery keep their handlers in a property of the element; jQuery 1 keeps a key to its cache there. */
function isLibraryHandler(el: Element, key: string): boolean {
  const store = /^(jQuery|__on)/.test(key) && (el as any)[key];
  if (!store || key[0] === "_") return store && TAPS.test(store.map ? store.map((on: Event) => on.type) : key);
  const events = (store.events ? store : (((window as any).jQuery || 0).cache || 0)[store] || 0).events;
  // A delegated handler is for descendants.
  return Object.keys(events || 0).some((type) => TAPS.test(type) && events[type].length > events[type].delegateCount);
}

/** Listeners from addEventListener can't be seen; those in attributes and in properties can. */
function hasHandler({ el, names, special }: Item): boolean {
  // In this order: reading the property of an inline handler would compile it.
  if ((special && names.some(isHandler)) || typeof (el as HTMLElement).onclick === "function") return true;
  const keys = Object.keys(el);
  for (let i = 0; i < keys.length; i++) if (isLibraryHandler(el, keys[i])) return true;
  return false;
}

export function looksClickable(item: Item): boolean {
  const tag = item.tag;
  if (item.special) {
    if (tag === "html" || tag === "body" || (tag === "label" && (item.el as HTMLLabelElement).control)) return false;
    if (tag === "canvas" || item.attr("draggable") === "true") return true;
    if ((tag === "video" || tag === "audio") && item.has("controls")) return true;
  }
  // The handler of a list is for its items.
  return hasOwnPointer(item) || hasHandler(item) || (tag === "li" && hasHandler(item.parent!));
}
