// Tells whether the page listens to a kind of input, by whether it looks at the events.
import { invoke } from "../core/dom";

const TELLING = ["type", "clientX", "clientY", "pageX", "pageY", "screenX", "screenY", "offsetX", "offsetY"];
const TELLING_OF_TOUCH = ["type", "touches", "targetTouches", "changedTouches"];

/** From an isolated world it sees only what the page cancels. */
export class Audience {
  listens = false;

  /** Sends an event, and tells whether the page let its default action stand. */
  send(target: Element, event: Event): boolean {
    if (!this.listens && /(down|start|move)$/.test(event.type))
      for (const key of "touches" in event ? TELLING_OF_TOUCH : TELLING) {
        const value = event[key as keyof Event];
        Object.defineProperty(event, key, { configurable: true, get: () => ((this.listens = true), value) });
      }
    const stands = invoke(target, "dispatchEvent", event);
    if (!stands) this.listens = true;
    return stands;
  }
}
