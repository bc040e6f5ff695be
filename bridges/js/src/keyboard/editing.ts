// Edits at the caret, with the events that an engine sends for them.
import { exec, fire } from "../act/events";
import { invoke, localName, rootNode } from "../core/dom";
import { listen, type Stop } from "../live/watcher";
import { isField } from "../read/secrets";
import type { Field } from "./fields";

/** Hears an element's events before the page's own listeners do. */
export function overhear(el: Element, types: string, listener: (event: Event) => void): Stop {
  const root = rootNode(el) as Document;
  return listen(root.defaultView || root, types, listener);
}

/** The field that was edited last, and what it held when the page last had its `change`. */
let uncommitted: { el: Field; value: string; stop: Stop } | undefined;

function noteEdit(el: Field): void {
  if (uncommitted?.el === el) return;
  uncommitted?.stop();
  const stop = overhear(el, "change blur", (event) => {
    if (event.target !== el) return;
    stop();
    uncommitted = undefined;
  });
  uncommitted = { el, value: el.value, stop };
}

/** Sends `change` while the focus stays. The engine sends its own at the blur, which the page must not get too. */
export function commit(el: Field): void {
  fire(el, "", "change");
  const sent = el.value;
  const stop = overhear(el, "change", (event) => {
    if (event.target !== el) return;
    if (event.isTrusted && el.value === sent) event.stopImmediatePropagation();
    stop();
  });
}

export function commitIfEdited(el: Field): void {
  if (uncommitted?.el === el && uncommitted.value !== el.value) commit(el);
}

/** Sets a property past any setter of the page's, such as React's, which would take the change for its own. */
export function setAndTell(el: Element, key: string, value: unknown): void {
  Reflect.set(Object.getPrototypeOf(el), key, value, el);
  fire(el, "", "input");
  fire(el, "", "change");
}

/** Tells whether the edit was made, or left to a page that cancelled it to make it itself. */
export function edit(el: Element, inputType: string, command = inputType, data?: string): boolean {
  if (!fire(el, "Input", "beforeinput", { inputType, data })) return true;
  // React makes its onBeforeInput from this older event.
  if (data && !fire(el, "Input", "textInput", { data })) return true;
  if (!isField(localName(el))) return exec(el, command, data);
  noteEdit(el as Field);
  // WebKit announces a command with a beforeinput of its own.
  const stop = overhear(el, "beforeinput", (event) => event.stopImmediatePropagation());
  const done = exec(el, command, data);
  stop();
  return done;
}

export const insert = (el: Element, text: string, inputType = "insertText"): boolean =>
  edit(el, inputType, "insertText", text);

/** Offers the page a clipboard of our own, never the user's. Gives its text if the page took the event. */
export function clipboard(el: Element, type: string, text: string): string | false {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !fire(el, "Clipboard", type, { clipboardData }) && clipboardData.getData("text/plain");
}

export function moveCaret(el: Element, ...how: string[]): boolean {
  invoke(el.ownerDocument, "getSelection").modify(...how);
  return true;
}

export const caretToEnd = (el: Element): boolean => moveCaret(el, "move", "forward", "documentboundary");
