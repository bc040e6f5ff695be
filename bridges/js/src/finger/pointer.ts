// One pointer's events (Pointer Events 3), for a finger or the mouse.
import { createEvent, fire, windowOf } from "../act/events";
import { itemNow } from "../act/target";
import { isInPage } from "../core/dom";
import type { Item } from "../read/item";
import { captorOf, startCapturing, stopCapturing } from "./capture";
import type { Audience } from "./listening";
import { coordinates, lineage, type Point, type Spot, spotAt } from "./spot";

/** The mouse's id. It is the only one that setPointerCapture accepts where capture.ts is out of the page's sight. */
export const PRIMARY_ID = 1;

/** Sends the out, leave, over and enter events of a move from one element to another. */
export function cross(family: string, from: Item | undefined, to: Item | undefined, at: Point, init: object): void {
  if (from?.el === to?.el) return;
  const send = (item: Item, type: string, other?: Item): unknown =>
    isInPage(item.el) &&
    fire(item.el, family, family.toLowerCase() + type, {
      ...coordinates({ ...at, item }),
      ...init,
      relatedTarget: other && isInPage(other.el) ? other.el : null,
    });
  const only = (a?: Item, b?: Item): Item[] =>
    lineage(a).filter((item) => !lineage(b).some((other) => other.el === item.el));
  if (from) send(from, "out", to);
  for (const item of only(from, to)) send(item, "leave", to);
  if (to) send(to, "over", from);
  for (const item of only(to, from).reverse()) send(item, "enter", from);
}

export class Pointer {
  /** The element that it is over, or captured by. */
  over?: Item;
  captor?: Item;
  private buttons = 0;

  constructor(
    private type: "touch" | "mouse",
    private id: number,
    public audience: Audience,
  ) {}

  /** Goes over the spot, or over the element that has captured it. Gives the spot that takes its events. */
  enter(at: Point | Spot, button = -1): Spot {
    this.setCaptor(captorOf(this.id), at, button);
    const item = this.captor || ("item" in at ? at : spotAt(at)).item;
    cross("Pointer", this.over, item, at, this.state(button));
    this.over = item;
    return { x: at.x, y: at.y, item };
  }

  press(spot: Spot): boolean {
    this.buttons = 1;
    this.enter(spot, 0);
    startCapturing(this.id, windowOf(spot.item.el), this.type === "touch" ? spot.item.el : undefined);
    return this.send(spot, "pointerdown", 0);
  }

  move(at: Point | Spot): void {
    this.send(this.enter(at), "pointermove", -1);
  }

  /** Gives the spot that took the event. */
  end(at: Point | Spot, type: "pointerup" | "pointercancel"): Spot {
    this.buttons = 0;
    const spot = this.enter(at, 0);
    this.send(spot, type, 0);
    return spot;
  }

  /** Comes after `end`. */
  release(at: Point): void {
    stopCapturing(this.id);
    this.setCaptor(undefined, at, 0);
  }

  leave(at: Point): void {
    cross("Pointer", this.over, undefined, at, this.state(0));
    this.over = undefined;
  }

  private setCaptor(el: Element | undefined, at: Point, button: number): void {
    const old = this.captor;
    if (el === old?.el) return;
    this.captor = el && itemNow(el);
    if (old && isInPage(old.el)) this.send({ ...at, item: old }, "lostpointercapture", button);
    if (!this.captor) return;
    cross("Pointer", this.over, this.captor, at, this.state(button));
    this.over = this.captor;
    this.send({ ...at, item: this.captor }, "gotpointercapture", button);
  }

  private state(button: number): object {
    const { id: pointerId, type: pointerType, buttons } = this;
    return { pointerId, pointerType, isPrimary: pointerId === PRIMARY_ID, button, buttons, pressure: buttons / 2 };
  }

  private send(spot: Spot, type: string, button: number): boolean {
    const { el } = spot.item;
    return this.audience.send(el, createEvent(el, "Pointer", type, { ...coordinates(spot), ...this.state(button) }));
  }
}
