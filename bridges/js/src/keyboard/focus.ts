// Puts the focus and the caret where a user would before typing.
import type { Action } from "../act/action";
import { isProxy } from "../act/aim";
import { focus } from "../act/events";
import { itemNow, labelOf, look } from "../act/target";
import { focusedElement, isInPage, isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { tap } from "../finger/gestures";
import { reach } from "../finger/reach";
import type { Item } from "../read/item";
import { caretToEnd } from "./editing";
import { type Field, itemsIn, takesText } from "./fields";
import { lastReceiver } from "./keystroke";

/** How long a page gets to answer the focus, as a mask does by placing the caret. */
export const FOCUS_MS = 150;

export const hasFocus = (el: Element): boolean => isWithin(focusedElement(), el);

/** The field or, if the page has drawn it anew, the one that stands in its place. */
export function fieldNow(el: Element, label: string): Element {
  if (isInPage(el)) return el;
  const twins = itemsIn(look().root, (item) => takesText(item) && labelOf(item) === label);
  return twins.length === 1 ? twins[0].el : el;
}

/** Taps a field that lacks the focus, and gives the element that then takes the keys. */
export function* focusField(act: Action, item: Item): Generator<number, Element> {
  const label = labelOf(item);
  // An earlier tap of this action has given it the focus, and it may lie where no finger gets.
  if (act.status.dispatched === "yes" && hasFocus(item.el)) return item.el;
  const spot = yield* reach(act, item.el);
  if (hasFocus(item.el)) return item.el;
  // A code editor's hidden field is nowhere that a finger could land.
  if (!isProxy(item)) yield* tap(spot);
  const el = fieldNow(item.el, label);
  if (!hasFocus(el)) focus(el);
  yield* act.rest(FOCUS_MS);
  if (hasFocus(el)) return el;
  const taker = focusedElement();
  const where = taker && !isWithin(el, taker) ? "to the " + labelOf(itemNow(taker)) : "away";
  return refuse("no_effect", `The page moved the focus from the ${label} ${where}. Take a new snapshot.`);
}

/** A real tap leaves the caret after the text, but a script's leaves it at the start. */
export function placeCaret(el: Element, hadFocus: boolean): void {
  if (hadFocus && lastReceiver === el) return;
  const { selectionStart: start, selectionEnd: end, value } = el as Field;
  const selects = start !== end;
  // A mask puts the caret at its first empty place.
  const atBlank = typeof start === "number" && start > 0 && !/[a-z\d]/i.test(value.slice(start));
  if (hadFocus ? !selects && !start : selects || !atBlank) caretToEnd(el);
}
