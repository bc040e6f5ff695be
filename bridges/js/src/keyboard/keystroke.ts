// One key, from down to up. Each event goes to whatever has the focus by then.
import type { Action } from "../act/action";
import { fire } from "../act/events";
import { itemNow } from "../act/target";
import { later } from "../core/clock";
import { documentElement, focusedElement, getAttribute, rootNode } from "../core/dom";
import { listen } from "../live/watcher";
import { perform, performOnRelease } from "./defaults";
import { isCharacter, isModifier, type Key, parseKey } from "./keys";

export type DefaultAction = "performed" | "prevented" | "not_performed";

export const receiver = (): Element => focusedElement() || documentElement(document);

/** The element that the latest key went to. */
export let lastReceiver: Element | undefined;

/** A key, and the element that gets its events in place of the focus, if there is one. */
type Stroke = Key & { to?: Element };

export function sendKeyEvent(type: string, { key, code, keyCode, held, shifted, to }: Stroke, charCode = 0): boolean {
  const down = isModifier(key) && type === "keydown" ? held.concat(key) : held;
  return fire((lastReceiver = to || receiver()), "Keyboard", type, {
    key,
    code,
    charCode,
    keyCode: charCode || keyCode,
    which: charCode || keyCode,
    location: +isModifier(key),
    shiftKey: !!shifted || down.includes("Shift"),
    ctrlKey: down.includes("Control"),
    altKey: down.includes("Alt"),
    metaKey: down.includes("Meta"),
  });
}

/** What follows a keydown that the page let stand. */
function followKeydown(key: Stroke): DefaultAction {
  const writes = key.held.every((name) => name === "Shift");
  const charCode = key.key === "Enter" ? 13 : writes && isCharacter(key.key) && key.key.codePointAt(0);
  // WebKit does the default action of an untrusted Enter by itself.
  let done = false;
  const stop = listen(rootNode(receiver()), "click submit", () => (done = true));
  const stands = !charCode || sendKeyEvent("keypress", key, charCode);
  stop();
  return !stands ? "prevented" : done || (!key.to && perform(itemNow(receiver()), key)) ? "performed" : "not_performed";
}

function* pressDown(act: Action, key: Stroke): Generator<number, DefaultAction> {
  let result: DefaultAction | undefined;
  const modal = key.key === "Escape" && itemNow(receiver()).frame.modal;
  const follow = (): DefaultAction => {
    act.begin();
    // WebKit closes a dialog for an untrusted Escape by itself.
    if (modal && getAttribute(modal, "open") === null) result ||= "performed";
    return (result ||= followKeydown(key));
  };
  // A real key's edit comes after the microtasks of keydown's listeners and before their timers, so ours is set first.
  later(follow, 0);
  if (!sendKeyEvent("keydown", key)) result = "prevented";
  yield 0;
  return follow();
}

/** `to` is for a node that can't take the focus: it gets the events, and the key has no default action. */
export function* keystroke(act: Action, chord: string, to?: Element): Generator<number, DefaultAction> {
  const key = { ...parseKey(chord), to };
  const modifiers = key.held.map((name, i) => ({ ...parseKey(name), held: key.held.slice(0, i), to }));
  for (const modifier of modifiers) {
    sendKeyEvent("keydown", modifier);
    yield 0;
  }
  let result = yield* pressDown(act, key);
  const stands = sendKeyEvent("keyup", key);
  if (stands && !to && result === "not_performed" && performOnRelease(itemNow(receiver()), key)) result = "performed";
  for (const modifier of modifiers.reverse()) sendKeyEvent("keyup", modifier);
  yield* act.breathe();
  return result;
}
