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

/** Listeners from addEventListener can't be seen; those in attributes and in `onclick` can. */
function hasHandler(item: Item): boolean {
  const names = item.names;
  for (let i = 0; i < names.length; i++) if (names[i].length > 6 && HANDLERS.test(names[i])) return true;
  // Tested last: reading the property of an inline handler would compile it.
  return typeof (item.el as HTMLElement).onclick === "function";
}

export function looksClickable(item: Item): boolean {
  const tag = item.tag;
  if (tag === "html" || tag === "body" || (tag === "label" && (item.el as HTMLLabelElement).control)) return false;
  if (tag === "canvas" || ((tag === "video" || tag === "audio") && item.has("controls"))) return true;
  return hasOwnPointer(item) || hasHandler(item) || item.attr("draggable") === "true";
}
