// Elements that can be clicked although no role says so.
import { CELLS } from "../aria/facts";
import { roleOf } from "../aria/role";
import { wordSet } from "../core/strings";
import type { Item } from "../read/item";

const HANDLER_ATTRIBUTES = wordSet(
  "onclick ondblclick onmousedown onmouseup onpointerdown ontouchstart ontouchend ondrop ng-click data-ng-click",
);
const INVITING_CURSORS = wordSet("pointer grab move");
const TAP_EVENTS = /click|mousedown|touchstart/;

function cursorOf(item: Item): string {
  if (!item.cursor) item.cursor = item.style.cursor;
  return item.cursor;
}

/** A pointer cursor that is not just inherited. */
export const hasOwnPointer = (item: Item): boolean =>
  !!INVITING_CURSORS[cursorOf(item)] && cursorOf(item.parent!) !== cursorOf(item);

/* eslint-disable @typescript-eslint/no-explicit-any */

/** d3 keeps a list in `__on`. Its version 3 has a property for each event, such as `__onclick`. */
function isD3Handler(key: string, store: any): boolean {
  return Array.isArray(store) ? store.some((listener) => TAP_EVENTS.test(listener.type)) : TAP_EVENTS.test(key);
}

/** jQuery keeps its handlers in a property of the element. Its version 1 keeps a key to its cache there. */
function isJQueryHandler(store: any): boolean {
  const events = store.events || (window as any).jQuery?.cache?.[store]?.events || {};
  // A delegated handler is for descendants.
  return Object.keys(events).some((type) => TAP_EVENTS.test(type) && events[type].length > events[type].delegateCount);
}

function isLibraryHandler(el: any, key: string): boolean {
  if (key.startsWith("__on")) return !!el[key] && isD3Handler(key, el[key]);
  return key.startsWith("jQuery") && !!el[key] && isJQueryHandler(el[key]);
}

/** React gives the container of an app or a portal a handler that does nothing, to make Safari send it clicks. */
const isReactRoot = (key: string): boolean => /^_+react(Container|RootContainer|Listening)/.test(key);

/** Listeners from addEventListener can't be seen; those in attributes and in properties can. */
function hasHandler({ el, names }: Item): boolean {
  // In this order: reading the property of an inline handler would compile it.
  for (let i = 0; i < names.length; i++) if (HANDLER_ATTRIBUTES[names[i]]) return true;
  const keys = Object.keys(el);
  if (typeof (el as HTMLElement).onclick === "function" && !keys.some(isReactRoot)) return true;
  for (let i = 0; i < keys.length; i++) if (isLibraryHandler(el, keys[i])) return true;
  return false;
}

/** A cell or row of a grid that takes the focus, or can be selected or expanded. */
export function isGridControl(item: Item): boolean {
  if (!item.has("tabindex") && !(item.aria && (item.has("aria-expanded") || item.has("aria-selected")))) return false;
  const role = roleOf(item);
  return (role === "row" || !!CELLS[role]) && !!item.above((ancestor) => /^(tree)?grid$/.test(roleOf(ancestor)));
}

export function looksClickable(item: Item): boolean {
  const tag = item.tag;
  if (tag === "html" || tag === "body" || (tag === "label" && (item.el as HTMLLabelElement).control)) return false;
  if (tag === "canvas" || item.attr("draggable") === "true" || isGridControl(item)) return true;
  if ((tag === "video" || tag === "audio") && item.has("controls")) return true;
  // The handler of a list is for its items.
  return hasOwnPointer(item) || hasHandler(item) || (tag === "li" && hasHandler(item.parent!));
}
