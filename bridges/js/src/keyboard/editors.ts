// What is no plain field: contenteditable, and code editors that take keys through a hidden textarea.
import type { Action } from "../act/action";
import { widgetOf } from "../act/aim";
import { focus } from "../act/events";
import { itemNow, mismatch } from "../act/target";
import { editableText } from "../aria/value";
import { invoke, isInPage } from "../core/dom";
import { covers } from "../core/strings";
import type { Item } from "../read/item";
import { caretToEnd, clipboard, insert } from "./editing";
import { MAX_KEYSTROKES } from "./entry";
import { type Field, textIn } from "./fields";
import { focusField, hasFocus } from "./focus";
import { isCharacter, parseKey } from "./keys";
import { keystroke, lastReceiver, sendKeyEvent } from "./keystroke";

/** Editors take the focus, the selection and edits into their model a moment later. */
const MOMENT = 20;

function shownIn(el: Element): string {
  const item = itemNow(el);
  return textIn(item) || (item.tag === "textarea" ? editableText(widgetOf(item)).trim() : "");
}

const plain = (words: string): string => words.replace(/\r/g, "").replace(/\xa0/g, " ").replace(/\n+$/, "");

/** Tells whether the editor selected all by itself, as one with a model of its own does. */
function* selectAll(act: Action): Generator<number, boolean> {
  return (yield* keystroke(act, /Mac|iP/.test(navigator.platform) ? "Meta+a" : "Control+a")) === "prevented";
}

/** An editor may draw only the lines in view, but it copies them all. */
function* modelText(act: Action, el: Element): Generator<number, string | false> {
  const text = (yield* selectAll(act)) && (clipboard(el, "copy", "") || (el as Field).value || "");
  yield* keystroke(act, "ArrowRight");
  return text;
}

/** Enters a text whole, as a phone's keyboard does a word: under one key that it calls "Unidentified". */
function compose(el: Element, text: string): void {
  const key = parseKey("Unidentified");
  if (sendKeyEvent("keydown", key)) insert(el, text);
  sendKeyEvent("keyup", key);
}

export function* fillEditor(act: Action, item: Item, text: string): Generator<number, void> {
  const el = yield* focusField(act, item);
  const was = (yield* modelText(act, el)) || shownIn(el);
  const hasModel = yield* selectAll(act);
  yield MOMENT;
  // An editor indents, closes brackets and starts lists in what is typed, but takes a whole text as it is.
  if (!text) yield* keystroke(act, "Backspace");
  else if (!hasModel || !clipboard(el, "paste", text)) compose(el, text);
  yield MOMENT * 3;
  // An editor that ignores input repaints from its model when it loses the focus, at the latest.
  // One that says it is a single line is a field, which may take the blur as the end of a tag.
  if (item.word("aria-multiline") !== "false") {
    invoke(el, "blur");
    yield MOMENT;
    focus(el);
  }
  if (hasModel) yield* act.rest(act.params.limitMs);
  const model = hasModel && hasFocus(el) && (yield* modelText(act, el));
  act.verify = () => {
    const actual = !isInPage(el) ? was : model === false ? shownIn(el) : model;
    if (plain(actual) !== plain(text)) mismatch(item, actual, was);
  };
}

export function* typeInEditor(act: Action, item: Item, text: string): Generator<number, void> {
  const keepsCaret = hasFocus(item.el) && lastReceiver === item.el;
  const el = yield* focusField(act, item);
  if (!keepsCaret) caretToEnd(el);
  yield MOMENT;
  const read = (): string => (item.tag === "textarea" ? editableText(widgetOf(itemNow(el))) : "") + shownIn(el);
  const was = read();
  if (text.length > MAX_KEYSTROKES) {
    if (!clipboard(el, "paste", text)) compose(el, text);
  } else
    for (const character of text) {
      if (!hasFocus(el)) break;
      if (character === "\n") yield* keystroke(act, "Enter");
      else if (isCharacter(character)) yield* keystroke(act, character);
    }
  yield MOMENT;
  act.verify = () => {
    const actual = isInPage(el) ? read() : was;
    if (text.trim() && (actual === was || !covers(actual, text))) mismatch(item, actual, was);
    return actual !== was;
  };
}
