// The kinds of element that take text.
import { inputType, isEditingHost } from "../aria/role";
import { editableText } from "../aria/value";
import { textContent } from "../core/dom";
import { tidy } from "../core/strings";
import { boxOf, isOffscreen } from "../read/layout";
import { childItems } from "../read/children";
import type { Item } from "../read/item";
import { isMasked } from "../secrets/secrecy";
import { isReachable } from "../tree/labels";

/** An input or a textarea. */
export type Field = HTMLInputElement;

export const isTypable = (item: Item): boolean =>
  item.tag === "textarea" ||
  (item.tag === "input" && !/checkbox|radio|button|submit|reset|image|file|hidden/.test(inputType(item)));

/** A phone sets these with a picker of its own, not with keys. */
export const isPicked = (item: Item): boolean => /date|time|month|week|color|range/.test(inputType(item));

export const isTextField = (item: Item): boolean => isTypable(item) && !isPicked(item);
export const takesText = (item: Item): boolean => isTextField(item) || isEditingHost(item);

/** The text in a field or an editor, secret or not. */
export function textIn(item: Item): string {
  if (isTypable(item)) return (item.el as Field).value;
  // The innerText of masked text is its dots.
  if (isMasked(item.style)) return tidy(textContent(item.el)!);
  return item.secret ? (item.el as HTMLElement).innerText : editableText(item);
}

/** The outermost rendered items in `root`, itself included, that pass `test`. */
export function itemsIn(root: Item, test: (item: Item) => unknown): Item[] {
  const found: Item[] = [];
  for (const stack = [root]; stack.length;) {
    const item = stack.pop()!;
    if (item.unrendered) continue;
    if (test(item)) found.push(item);
    else for (const child of childItems(item).reverse()) stack.push(child);
  }
  return found;
}

const MAX_BOX_LENGTH = 6;
const MAX_BOX_WIDTH = 80;
const MAX_BOX_DEPTH = 4;

function isBox(item: Item): boolean {
  const { maxLength } = item.el as Field;
  const { left, right } = boxOf(item);
  return (maxLength > 0 && maxLength <= MAX_BOX_LENGTH) || right - left <= MAX_BOX_WIDTH;
}

/** The boxes that a code has not got to yet may be hidden from screen readers. */
const isShownField = (item: Item): boolean =>
  isTextField(item) && (isReachable(item) || (item.ariaHidden && !item.invisible && !isOffscreen(item)));

/** The field and, if it is one of a row of small boxes that may share a code, the boxes after it. */
export function boxesFrom(item: Item): Field[] {
  let fields = [item];
  let around = isBox(item) ? item.parent : undefined;
  for (let depth = 0; around && fields.length < 2 && depth < MAX_BOX_DEPTH; depth++, around = around.parent)
    fields = itemsIn(around, (other) => other === item || isShownField(other));
  const row = fields.slice(fields.indexOf(item));
  const end = row.findIndex((other) => other !== item && !isBox(other));
  return (end < 0 ? row : row.slice(0, end)).map((box) => box.el as Field);
}

/** It is there for keys and screen readers, while the page draws something else for the finger. */
export function isClippedAway(item: Item): boolean {
  const { left, top, right, bottom } = boxOf(item);
  const clips = ({ style }: Item): boolean =>
    /^rect\(([01]px,? ?){4}\)/.test(style.getPropertyValue("clip")) || /^inset\((50|100)%/.test(style.clipPath);
  return clips(item) || (!!item.parent && clips(item.parent)) || right - left < 3 || bottom - top < 3;
}

/** What a finger works in the place of a slider's or a picker's input that is clipped away, such as a thumb. */
export const drawnFor = (item: Item): Item | undefined =>
  isPicked(item) && isClippedAway(item) ? item.above((around) => !isClippedAway(around)) : undefined;
