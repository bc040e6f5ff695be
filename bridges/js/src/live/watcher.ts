import type { Root } from "../core/dom";
import { unlessForeign } from "../core/foreign";
import { tokens } from "../core/strings";

/** What changes a tree without a DOM mutation. Most don't leave a shadow root, so each root gets its own listeners. */
const EVENTS = "input change focusin focusout scroll toggle load transitionend animationend";

export const ALL_MUTATIONS = { subtree: true, childList: true, attributes: true, characterData: true };

export type Stop = () => void;

/** Listens, before the page does, for each of `types`, which are separated by spaces. */
export function listen(target: EventTarget, types: string, listener: (event: Event) => void): Stop {
  // Through the window's methods, which no named element can shadow.
  const apply = (method: typeof removeEventListener): void =>
    tokens(types).forEach((type) => method.call(target, type, listener, true));
  apply(addEventListener);
  return () => unlessForeign(() => apply(removeEventListener));
}

/** Calls one of the two when anything may have changed in these documents and shadow roots. */
export function watch(
  roots: Root[],
  onMutations: (records: MutationRecord[]) => void,
  onEvent: (event: Event) => void,
): Stop {
  const observer = new MutationObserver(onMutations);
  const stops: Stop[] = [() => observer.disconnect()];
  for (const root of roots) {
    observer.observe(root, ALL_MUTATIONS);
    stops.push(listen(root, EVENTS, onEvent));
  }
  return () => stops.forEach((stop) => stop());
}
