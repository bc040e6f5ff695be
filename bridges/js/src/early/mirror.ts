// Tells a runtime in an isolated world what the early script has seen. Worlds share nodes and events, but no other objects.
import { stringify } from "../core/json";
import { CHANNEL, type Store } from "./state";

/** Every engine that has isolated worlds for apps has WeakRef too. */
const Weak = (window as { WeakRef?: new (node: Node) => Store["known"][0] }).WeakRef;
const DOCUMENT_FRAGMENT = 11;

/** `node` is a closed root, or a target whose listeners have changed. */
export function noteChange(store: Store, node: Node): void {
  if (!Weak || !node.nodeType) return;
  if (!store.changedAt.has(node)) store.known.push(new Weak(node));
  store.changedAt.set(node, ++store.version);
  if (store.known.length < store.sweepAt) return;
  store.known = store.known.filter((ref) => ref.deref());
  store.sweepAt = store.known.length * 2 + 1000;
}

const answer = (value: unknown): boolean => dispatchEvent(new CustomEvent(CHANNEL + "!", { detail: stringify(value) }));

/**
 * An event in flight hides a closed tree's nodes from listeners outside it. So each node is left in `mailbox`, an event
 * that the runtime has sent before and still holds.
 */
function tellChanges(store: Store, since: number, mailbox: MouseEvent): void {
  for (const ref of since < store.version ? store.known : []) {
    const node = ref.deref();
    if (!node || store.changedAt.get(node)! <= since) continue;
    const isRoot = node.nodeType === DOCUMENT_FRAGMENT;
    if (isRoot && store.closedRoots?.get((node as ShadowRoot).host) !== node) continue;
    mailbox.initMouseEvent("", false, false, window, 0, 0, 0, 0, 0, false, false, false, false, 0, node);
    answer(isRoot ? "root" : (node.ownerDocument && store.listening(node as Element)) || 0);
  }
  answer({ version: store.version });
}

/** Gives the listener for CHANNEL. */
export function server(store: Store): (event: Event) => void {
  let mailbox: MouseEvent | undefined;
  return (event) => {
    event.stopImmediatePropagation();
    const question = (event as CustomEvent).detail;
    if ("relatedTarget" in event) mailbox = event as MouseEvent;
    else if (question === "activity") answer({ logs: store.logs, dropped: store.dropped, flights: store.flights });
    else if (mailbox) tellChanges(store, +question, mailbox);
  };
}
