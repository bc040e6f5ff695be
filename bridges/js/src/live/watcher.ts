import type { Root } from "../core/dom";

/** What changes a tree without a DOM mutation. Most don't leave a shadow root, so each root gets its own listeners. */
const EVENTS = "input change focusin focusout scroll toggle load transitionend animationend".split(" ");

export type Stop = () => void;

export function listen(target: EventTarget, type: string, listener: (event: Event) => void): Stop {
  // Through the window's methods, which no named element can shadow.
  addEventListener.call(target, type, listener, true);
  return () => removeEventListener.call(target, type, listener, true);
}

/** Calls `onChange`, with the number of DOM mutations, when anything may have changed in these documents and shadow roots. */
export function watch(roots: Root[], onChange: (mutations: number) => void): Stop {
  const observer = new MutationObserver((records) => onChange(records.length));
  const stops: Stop[] = [() => observer.disconnect()];
  for (const root of roots) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of EVENTS) stops.push(listen(root, type, () => onChange(0)));
  }
  return () => stops.forEach((stop) => stop());
}

export const now = (): number => performance.now();
