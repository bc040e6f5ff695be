// Keeps a list of each element's listeners for taps. The listeners themselves are never wrapped.
import { wordSet } from "../core/strings";
import { afterwards, type Patch } from "../hooks/patch";
import { isJQueryHandler } from "../tree/libraries";
import { noteChange } from "./mirror";
import { FOR_CLICK, FOR_PART, type Listener, type Listening, type Store } from "./state";

const TAP_EVENTS = "click dblclick mousedown mouseup pointerdown pointerup touchstart touchend";
const IS_TAP_EVENT = wordSet(TAP_EVENTS);

type Options = boolean | AddEventListenerOptions | undefined;

function listenerOf([type, callback, options]: unknown[]): Listener | undefined {
  if (typeof type !== "string" || !IS_TAP_EVENT[type] || !callback) return undefined;
  const captures = options && typeof options === "object" ? (options as EventListenerOptions).capture : options;
  return { type, callback, captures: !!captures };
}

const indexIn = (all: Listener[], { type, callback, captures }: Listener): number =>
  all.findIndex((each) => each.type === type && each.callback === callback && each.captures === captures);

export function hookListeners(store: Store, patch: Patch): void {
  const listen = EventTarget.prototype.addEventListener;

  function forget(target: Node, listener: Listener): void {
    const all = store.listeners.get(target) || [];
    if (!all.includes(listener)) return;
    all.splice(all.indexOf(listener), 1);
    noteChange(store, target);
  }

  function remember(target: Node, listener: Listener, options: Options): void {
    const { once, signal } = (typeof options === "object" && options) || {};
    const all = store.listeners.get(target) || [];
    if (indexIn(all, listener) >= 0 || signal?.aborted) return;
    all.push(listener);
    store.listeners.set(target, all);
    noteChange(store, target);
    const end = (): void => forget(target, listener);
    if (once) listen.call(target, listener.type, end, { once, capture: listener.captures, passive: true });
    if (signal) listen.call(signal, "abort", end, { once: true });
  }

  patch(
    "EventTarget.prototype.addEventListener",
    afterwards((_, args, target) => {
      const listener = target && listenerOf(args);
      if (listener) remember(target, listener, args[2]);
    }),
  );
  patch(
    "EventTarget.prototype.removeEventListener",
    afterwards((_, args, target) => {
      const listener = target && listenerOf(args);
      const all = listener && store.listeners.get(target);
      if (all) forget(target, all[indexIn(all, listener)]);
    }),
  );
}

export function listeningOf(store: Store, el: Element): Listening | undefined {
  const all = store.listeners.get(el);
  if (!all) return undefined;
  // A framework's root listens for everything, as React's does, or shares its listener with the document, as Svelte's does.
  if (TAP_EVENTS.split(" ").every((type) => all.some((each) => each.type === type))) return 0;
  const shared = store.listeners.get(el.ownerDocument) || [];
  const own = all.filter((each) => indexIn(shared, each) < 0);
  // Only jQuery knows whether its one listener is for the element or for descendants.
  const byJQuery = isJQueryHandler(el);
  if (!own.length || byJQuery === false) return 0;
  return own.some(({ type, captures }) => type === "click" && !captures) ? FOR_CLICK : FOR_PART;
}
