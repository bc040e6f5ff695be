import { focusedElement, isWithin, rootNode } from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { tableOf } from "../core/strings";
import { listen } from "../live/watcher";
import { exec, fire } from "./events";

const KEY_CODES = tableOf({
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
  Unidentified: 229,
});

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  which: number;
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
}

export const isCharacter = (key: string): boolean => /^.$/u.test(key);

export function parseKey(chord: string): Key {
  const [, modifiers, given] = /^((?:(?:Shift|Control|Ctrl|Alt|Meta)\+)*)([^]*)$/.exec(chord)!;
  const name = given === " " ? "Space" : given;
  const upper = name.toUpperCase();
  const plain = /^[A-Z\d]$/.test(upper);
  const keyCode = KEY_CODES[name] || (/^F\d\d?$/.test(name) ? 111 + +name.slice(1) : plain ? upper.charCodeAt(0) : 0);
  if (!keyCode && !isCharacter(name))
    refuse("bad_request", `Unknown key ${quote(name)}. Give a character, or a name such as Enter.`);
  return {
    key: name === "Space" ? " " : name,
    code: plain ? (upper > "9" ? "Key" : "Digit") + upper : name,
    keyCode,
    which: keyCode,
    shiftKey: modifiers.includes("Shift"),
    ctrlKey: /Control|Ctrl/.test(modifiers),
    altKey: modifiers.includes("Alt"),
    metaKey: modifiers.includes("Meta"),
  };
}

/** Sends a key. `perform` stands in for its default action, and tells whether there was one. */
export function sendKey(el: Element, key: Key, perform: () => unknown = () => false): string {
  const charCode =
    key.key === "Enter" ? 13 : isCharacter(key.key) && !key.ctrlKey && !key.metaKey && key.key.charCodeAt(0);
  // WebKit does the default action of an untrusted Enter by itself.
  let done = false;
  const stop = listen(rootNode(el), "click submit", () => (done = true));
  const stands =
    fire(el, "Keyboard", "keydown", key) &&
    (!charCode ||
      fire(el, "Keyboard", "keypress", Object.assign({}, key, { charCode, keyCode: charCode, which: charCode })));
  stop();
  const outcome = !stands ? "prevented" : done || perform() ? "performed" : "not_performed";
  fire(el, "Keyboard", "keyup", key);
  return outcome;
}

/** Edits at the caret, as a keyboard would. An editor that cancels beforeinput makes the edit itself. */
export function edit(el: Element, inputType: string, command = inputType, data?: string): boolean {
  return !fire(el, "Input", "beforeinput", { inputType, data }) || exec(el, command, data);
}

export const typeText = (el: Element, text: string): boolean =>
  text ? edit(el, "insertText", "insertText", text) : edit(el, "deleteContentBackward", "delete");

/** Types over the selection. Phones' keyboards announce their keys as "Unidentified". */
export function typeOver(el: Element, text: string, fallback?: () => void): void {
  if (!isWithin(focusedElement(), el)) {
    if (fallback) return fallback();
    refuse("no_effect", "The page moved the focus away. Take a new snapshot.");
  }
  sendKey(el, parseKey("Unidentified"), () => typeText(el, text) || (fallback && fallback()));
}
