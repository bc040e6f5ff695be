// Filling what is no plain field: contenteditable, and code editors that take keys through a hidden textarea.
import { editableText } from "../aria/value";
import { invoke, isInPage } from "../core/dom";
import type { Item } from "../read/item";
import type { Action } from "./action";
import { widgetOf } from "./aim";
import { exec, fire, focus } from "./events";
import { parseKey, sendKey, typeOver, typeText } from "./keys";
import { itemNow, mismatch } from "./target";

/** Editors take the focus, the selection and edits into their model a moment later. */
const MOMENT = 20;

/** Tells whether the editor selected all by itself, as one with a model of its own does. */
const selectAll = (el: Element): boolean =>
  sendKey(el, parseKey(/Mac|iP/.test(navigator.platform) ? "Meta+a" : "Control+a"), () => exec(el, "selectAll")) ===
  "prevented";

/** Offers the page a clipboard of our own, never the user's. Gives its text if the page took the event. */
function clipboard(el: Element, type: string, text: string): string | false {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !fire(el, "Clipboard", type, { clipboardData }) && clipboardData.getData("text/plain");
}

/** An editor may draw only the lines in view, but it copies them all. */
function modelText(el: Element): string | false {
  const text = selectAll(el) && (clipboard(el, "copy", "") || (el as HTMLTextAreaElement).value || "");
  sendKey(el, parseKey("ArrowRight"));
  return text;
}

export function* fillEditor(act: Action, item: Item, text: string): Iterator<number, void> {
  const el = item.el;
  const shown = (): string =>
    item.tag === "textarea"
      ? (el as HTMLTextAreaElement).value || editableText(widgetOf(itemNow(el))).trim()
      : item.secret
        ? (el as HTMLElement).innerText
        : editableText(itemNow(el));
  const plain = (words: string): string => words.replace(/\r/g, "").replace(/\xa0/g, " ").replace(/\n+$/, "");
  act.aimAt(el);
  focus(el);
  yield MOMENT;
  const was = modelText(el) || shown();
  const hasModel = selectAll(el);
  yield MOMENT;
  // A code editor indents and closes brackets in what is typed, but takes a paste as it is.
  if (!text) sendKey(el, parseKey("Backspace"), () => typeText(el, ""));
  else if (!hasModel || !clipboard(el, "paste", text)) typeOver(el, text);
  yield MOMENT * 3;
  // An editor that ignores input repaints from its model when it loses the focus, at the latest.
  invoke(el, "blur");
  yield MOMENT;
  focus(el);
  act.verify = () => {
    const actual = !isInPage(el) ? was : hasModel ? modelText(el) || "" : shown();
    if (plain(actual) !== plain(text)) mismatch(item, actual, was);
  };
}
