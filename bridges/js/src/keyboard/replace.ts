// Replaces the text of an input or a textarea.
import type { Action } from "../act/action";
import { focus } from "../act/events";
import { itemNow } from "../act/target";
import { isInPage } from "../core/dom";
import type { Item } from "../read/item";
import { caretToEnd, commit, insert } from "./editing";
import { Entry, MAX_KEYSTROKES } from "./entry";
import type { Field } from "./fields";
import { focusField, hasFocus } from "./focus";
import { essence, isPrefix } from "./format";
import { keystroke } from "./keystroke";

/** How long a page gets to put a text in order before it is tried as a paste. */
const REFORMAT_MS = 300;

/** Deletes all that can be deleted. A field that keeps a model of its own may lose only one character a key. */
export function* erase(act: Action, el: Field): Generator<number, void> {
  el.select();
  for (let keys = 0, last = ""; el.value && el.value !== last && hasFocus(el) && keys < MAX_KEYSTROKES; keys++) {
    last = el.value;
    yield* keystroke(act, "Backspace");
  }
}

/** The text less a start that the field shows already and won't give up. */
function afterPrefix(text: string, prefix: string): string {
  const fixed = essence(prefix);
  for (let i = Math.min(text.length, prefix.length); fixed && i > 0; i--)
    if (essence(text.slice(0, i)) === fixed) return text.slice(i);
  return text;
}

/** Types over the selection, so that the field is never empty on the way, unless a mask holds on to its text. */
function* typeOver(act: Action, entry: Entry, el: Field, text: string): Generator<number, void> {
  const { was } = entry;
  const [first] = text;
  el.select();
  if (!was || text.length > MAX_KEYSTROKES) return yield* entry.type(text);
  yield* entry.type(first, text !== first);
  if (!hasFocus(el) || essence(el.value) === essence(first)) return yield* entry.type(text.slice(first.length));
  const rejected = el.value === was;
  yield* erase(act, el);
  if (rejected && !el.value) {
    insert(el, was);
    yield 0;
    el.select();
    return;
  }
  const prefix = el.value.replace(/[_\s]*_[^]*$/, "");
  if (isPrefix(prefix)) {
    entry.affixes = { prefix, suffix: "" };
    if (prefix === el.value) caretToEnd(el);
  }
  yield* entry.type(afterPrefix(text, entry.affixes.prefix));
}

export function* replaceText(act: Action, item: Item, text: string): Generator<number, void> {
  const el = (yield* focusField(act, item)) as Field;
  const entry = new Entry(act, itemNow(el), text, true);
  if (text) yield* typeOver(act, entry, el, text);
  else yield* erase(act, el);
  // An inline suggestion is selected after the text.
  if (hasFocus(el) && text && el.value !== text && el.selectionStart === text.length && el.selectionEnd! > text.length)
    if (!entry.isHeld) yield* keystroke(act, "Backspace");
  const isDone = (): boolean => entry.isHeld || entry.isTaken;
  if (!isDone()) yield* act.rest(REFORMAT_MS);
  // Some fields spoil a text that comes a key at a time, as by clamping a number or drawing themselves anew.
  if (!isDone() && text && !entry.prevented && !entry.emptied && !entry.isSplit && isInPage(entry.field)) {
    focus(entry.field);
    entry.field.select();
    if (hasFocus(entry.field)) yield* entry.paste(text);
  }
  // The focus stays, so that suggestions stay open; a blur would have sent this.
  if (hasFocus(el) && (text || entry.was) && !entry.isTaken) commit(el);
  entry.expect();
}
