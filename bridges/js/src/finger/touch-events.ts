// Makes touch events, which each engine does in its own way.
import { createEvent, windowOf } from "../act/events";
import { coordinates, type Spot } from "./spot";

export const hasTouch = (): boolean => navigator.maxTouchPoints > 0 || "ontouchstart" in window;

/** A finger on the screen. Its item is the element that it came down on. */
export interface Contact extends Spot {
  identifier: number;
}

/** WebKit's way, from before the constructors. */
interface LegacyDocument {
  createTouch(view: Window, target: Element, id: number, ...pageAndScreen: number[]): Touch;
  createTouchList(...touches: Touch[]): TouchList;
}

function initOf(contact: Contact) {
  const { identifier, item } = contact;
  const { pageXOffset, pageYOffset } = windowOf(item.el);
  const at = coordinates(contact);
  const page = { pageX: at.clientX + pageXOffset, pageY: at.clientY + pageYOffset };
  return { identifier, target: item.el, ...at, ...page, radiusX: 1, radiusY: 1, force: 1 };
}

export function createTouchEvent(
  target: Element,
  type: string,
  down: Contact[],
  changed: Contact[],
  cancelable: boolean,
) {
  const view = windowOf(target);
  const legacy = view.document as unknown as LegacyDocument;
  const lists = (list: (inits: ReturnType<typeof initOf>[]) => object): Record<string, object> => ({
    touches: list(down.map(initOf)),
    targetTouches: list(down.filter(({ item }) => item.el === target).map(initOf)),
    changedTouches: list(changed.map(initOf)),
  });
  const ways = [
    () => lists((inits) => inits.map((init) => new view.Touch(init))),
    () =>
      lists((inits) =>
        legacy.createTouchList(
          ...inits.map((at) =>
            legacy.createTouch(view, at.target, at.identifier, at.pageX, at.pageY, at.screenX, at.screenY),
          ),
        ),
      ),
  ];
  for (const way of ways)
    try {
      const event = createEvent(target, "Touch", type, { cancelable, ...way() }) as TouchEvent;
      if (event.changedTouches.length) return event;
    } catch {
      // This engine has another way.
    }
  // An engine that is built without touch has none, so it gets a look-alike.
  const plain = lists((inits) => Object.assign(inits, { item: (index: number) => inits[index] || null }));
  return Object.assign(createEvent(target, "UI", type, { cancelable }), plain);
}
