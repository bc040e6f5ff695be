// What the browser does with a moving finger that the page has left to it.
import { itemNow } from "../act/target";
import { isInPage } from "../core/dom";
import type { Item } from "../read/item";
import { type Axis, isScroller, type Scroller, scrollersOf, X, Y } from "./scrollers";
import { lineage, type Point, type Spot, spotAt } from "./spot";

const axisOf = (from: Point, to: Point): Axis => (Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? X : Y);

const permits = ({ style, inline, tag }: Item, gestures: string[]): boolean =>
  (inline && !/^(img|canvas|video|svg)$/.test(tag)) ||
  (style.touchAction || "auto").split(" ").some((word) => ["auto", "manipulation", ...gestures].includes(word));

/** Whether `touch-action` lets the browser scroll. It counts up to the nearest box that scrolls. */
export function allowsPan(from: Spot, to: Point): boolean {
  const axis = axisOf(from, to);
  const isBack = to[axis.of] > from[axis.of];
  const gestures = ["pan-" + axis.of, "pan-" + (axis === X ? (isBack ? "left" : "right") : isBack ? "up" : "down")];
  for (const item of lineage(from.item)) {
    if (!permits(item, gestures)) return false;
    if (isScroller(item) && /auto|scroll/.test(item.style.overflowX + item.style.overflowY)) break;
  }
  return true;
}

export const allowsZoom = (item: Item): boolean => lineage(item).every((box) => permits(box, ["pinch-zoom"]));

/** A scroll by a finger. It keeps to one axis, and to the first box under the finger that has room that way. */
export class Pan {
  private axis: Axis;
  private sign: number;
  private scroller?: Scroller;
  private origin = 0;

  constructor(
    private from: Spot,
    to: Point,
    private slop: number,
  ) {
    const axis = (this.axis = axisOf(from, to));
    const sign = (this.sign = Math.sign(from[axis.of] - to[axis.of]));
    const item = isInPage(from.item.el) ? itemNow(from.item.el) : spotAt(from).item;
    const first = scrollersOf(item).find((box) => box.hasRoom(axis, sign) || box.contains(axis));
    this.scroller = first;
    if (first) this.origin = first.at(axis);
  }

  get hasScrolled(): boolean {
    return !!this.scroller && this.scroller.at(this.axis) !== this.origin;
  }

  moveTo(to: Point): void {
    const { axis, from } = this;
    this.scroller?.goTo(axis, this.origin + from[axis.of] - to[axis.of] - this.sign * this.slop);
  }

  /** The finger left at speed, so a box that snaps goes on to its next stop. */
  fling(): void {
    const { scroller, axis, sign } = this;
    if (!scroller?.snaps) return;
    for (const part of [0.1, 0.5, 1]) if (!this.hasScrolled) scroller.goBy(axis, sign * part * scroller.el[axis.size]);
  }
}
