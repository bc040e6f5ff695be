// The events that a real touch or keyboard would send. All are untrusted.
import { takesFocus } from "../aria/role";
import { defaultView, focusedElement, invoke, isInPage, ownerDocument } from "../core/dom";
import type { Item } from "../read/item";
import { isReachable } from "../tree/labels";
import type { Spot } from "./aim";

/** Sends an event, and tells whether the page let its default action stand. */
export function fire(target: Node, kind: string, type: string, init?: object): boolean {
  // Made in the element's own window, where the page's `instanceof` looks.
  const view = (defaultView(ownerDocument(target) || target) || window) as unknown as Record<string, typeof Event>;
  const bubbles = !/(?:mouse|pointer)(enter|leave)/.test(type);
  const cancelable = !/^(input|change)$/.test(type);
  const event = new (view[kind + "Event"] || view.MouseEvent)(
    type,
    Object.assign({ bubbles, cancelable, composed: bubbles, view }, init),
  );
  // Older engines drop these from the constructor's options.
  for (const key of ["keyCode", "which", "charCode", "dataTransfer", "clipboardData"])
    if (init && key in init) Object.defineProperty(event, key, { value: (init as Record<string, unknown>)[key] });
  return invoke(target, "dispatchEvent", event);
}

export function pointIn({ x, y, item: { frame } }: Spot): object {
  const clientX = (x - frame.x) / frame.scale;
  const clientY = (y - frame.y) / frame.scale;
  return { clientX, clientY, screenX: x, screenY: y };
}

/** Sends a pointer or mouse event, such as "pointerdown". */
export function point(spot: Spot, type: string, buttons = 0, init?: object): boolean {
  const kind = type[0] === "p" ? "Pointer" : "Mouse";
  const detail = +/^(mouse(down|up)|click)$/.test(type);
  // Only the mouse's id, 1, is one that setPointerCapture accepts without a real touch.
  const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, pressure: buttons / 2, buttons, detail };
  return fire(spot.item.el, kind, type, Object.assign(pointIn(spot), pointer, init));
}

let hovered: Spot | undefined;

function lineage(spot?: Spot): Item[] {
  const items = [];
  for (let item = spot && spot.item; item; item = item.parent) items.push(item);
  return items;
}

export function moveTo(spot: Spot, buttons = 0): void {
  const from = hovered && isInPage(hovered.item.el) ? hovered : undefined;
  hovered = spot;
  const only = (a?: Spot, b?: Spot): Item[] =>
    lineage(a).filter((item) => !lineage(b).some((other) => other.el === item.el));
  for (const device of ["pointer", "mouse"]) {
    if (!from || from.item.el !== spot.item.el) {
      if (from) point(from, device + "out", buttons, { relatedTarget: spot.item.el });
      for (const item of only(from, spot)) point({ x: spot.x, y: spot.y, item }, device + "leave", buttons);
      point(spot, device + "over", buttons, { relatedTarget: from && from.item.el });
      for (const item of only(spot, from).reverse()) point({ x: spot.x, y: spot.y, item }, device + "enter", buttons);
    }
    point(spot, device + "move", buttons);
  }
}

export function focus(el: Element): void {
  invoke(el, "focus", { preventScroll: true });
}

/** A press moves the focus to the nearest element that takes it, or away. */
export function mouseDown(spot: Spot): boolean {
  if (!point(spot, "mousedown", 1)) return false;
  const taker = lineage(spot).find((item) => takesFocus(item) && isReachable(item));
  const focused = focusedElement();
  if (taker) focus(taker.el);
  else if (focused) invoke(focused, "blur");
  return true;
}

export function touch(spot: Spot, type: string): boolean {
  const target = spot.item.el;
  const touches = [
    new Touch(
      Object.assign({ identifier: 1, target, pageX: spot.x + pageXOffset, pageY: spot.y + pageYOffset }, pointIn(spot)),
    ),
  ];
  const down = type === "touchstart" ? touches : [];
  return fire(target, "Touch", type, { touches: down, targetTouches: down, changedTouches: touches });
}

export function hasTouch(): boolean {
  try {
    return "ontouchstart" in window && !!new Touch({ identifier: 1, target: document });
  } catch {
    return false;
  }
}

/**
 * Taps. `current` gives the spot anew for each event, as a handler may replace the element, or remove it and so end the tap.
 * A cancelled pointerdown suppresses the mouse events, and a cancelled touch the click too.
 */
export function tap(spot: Spot, current: (spot: Spot) => Spot | undefined): void {
  const touchscreen = hasTouch();
  const init = { pointerType: touchscreen ? "touch" : "mouse" };
  let withMouse = true;
  let withClick = true;
  const release = (at: Spot): unknown => point(at, "pointerup", 0, init);
  const steps: ((at: Spot) => unknown)[] = [
    moveTo,
    (at) => (withMouse = point(at, "pointerdown", 1, init)),
    (at) => {
      if (!touchscreen) return;
      withClick = touch(at, "touchstart");
      release(at);
      withClick = touch(at, "touchend") && withClick;
    },
    (at) => withMouse && withClick && mouseDown(at),
    (at) => touchscreen || release(at),
    (at) => withMouse && withClick && point(at, "mouseup"),
    (at) => withClick && point(at, "click"),
  ];
  let at: Spot | undefined = spot;
  for (const step of steps) if ((at = at && current(at))) step(at);
}

export function exec(el: Element, command: string, text?: string): boolean {
  return invoke(ownerDocument(el)!, "execCommand", command, false, text);
}
