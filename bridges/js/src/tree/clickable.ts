// Elements that can be clicked although no role says so.
import { CELLS } from "../aria/facts";
import { roleOf } from "../aria/role";
import { wordSet } from "../core/strings";
import { pageFact, styleFact } from "../read/facts";
import type { Item } from "../read/item";
import { isD3Handler, isJQueryHandler, isReactRoot } from "./libraries";
import { isListenedTo } from "./listened";

const HANDLER_ATTRIBUTES = wordSet(
  "onclick ondblclick onmousedown onmouseup onpointerdown ontouchstart ontouchend ondrop ng-click data-ng-click",
);
const INVITING_CURSORS = wordSet("pointer grab move");

const cursorOf = styleFact((item) => item.style.cursor);

/** A pointer cursor that is not just inherited. */
export const hasOwnPointer = (item: Item): boolean =>
  !!INVITING_CURSORS[cursorOf(item)] && cursorOf(item.parent!) !== cursorOf(item);

/** A handler in an attribute or a property. */
function hasHandler({ el, names }: Item): boolean {
  // In this order: reading the property of an inline handler would compile it.
  for (let i = 0; i < names.length; i++) if (HANDLER_ATTRIBUTES[names[i]]) return true;
  const keys = Object.keys(el);
  if (typeof (el as HTMLElement).onclick === "function" && !keys.some(isReactRoot)) return true;
  return keys.length > 0 && (isD3Handler(el, keys) || !!isJQueryHandler(el, keys));
}

/** A cell or row of a grid that takes the focus, or can be selected or expanded. */
export function isGridControl(item: Item): boolean {
  if (!item.has("tabindex") && !(item.aria && (item.has("aria-expanded") || item.has("aria-selected")))) return false;
  const role = roleOf(item);
  return (role === "row" || !!CELLS[role]) && !!item.above((ancestor) => /^(tree)?grid$/.test(roleOf(ancestor)));
}

export const looksClickable = pageFact((item): boolean => {
  const tag = item.tag;
  if (tag === "html" || tag === "body" || (tag === "label" && (item.el as HTMLLabelElement).control)) return false;
  if (tag === "canvas" || item.attr("draggable") === "true" || isGridControl(item)) return true;
  if ((tag === "video" || tag === "audio") && item.has("controls")) return true;
  // The handler of a list is for its items.
  return hasOwnPointer(item) || hasHandler(item) || (tag === "li" && hasHandler(item.parent!)) || isListenedTo(item);
});
