// Makes and sends events. All are untrusted.
import { defaultView, invoke, ownerDocument } from "../core/dom";

/** The window of a node. Events are made there, where the page's `instanceof` looks. */
export const windowOf = (node: Node): typeof window => defaultView(ownerDocument(node) || node) || window;

export function createEvent(target: Node, kind: string, type: string, init?: object): Event {
  const view = windowOf(target) as unknown as Record<string, typeof Event>;
  const bubbles = !/(?:mouse|pointer)(enter|leave)/.test(type);
  const cancelable = bubbles && !/^(input|change|pointercancel|dragleave|dragend)$|capture$/.test(type);
  const event = new (view[kind + "Event"] || view.MouseEvent)(
    type,
    Object.assign({ bubbles, cancelable, composed: bubbles, view }, init),
  );
  // Older engines drop these from the constructor's options.
  for (const key of ["keyCode", "which", "charCode", "dataTransfer", "clipboardData"])
    if (init && key in init) Object.defineProperty(event, key, { value: (init as Record<string, unknown>)[key] });
  return event;
}

/** Sends an event, and tells whether the page let its default action stand. */
export function fire(target: Node, kind: string, type: string, init?: object): boolean {
  return invoke(target, "dispatchEvent", createEvent(target, kind, type, init));
}

export function focus(el: Element): void {
  invoke(el, "focus", { preventScroll: true });
}

export function exec(el: Element, command: string, text?: string): boolean {
  return invoke(ownerDocument(el)!, "execCommand", command, false, text);
}
