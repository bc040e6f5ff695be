// The boxes that a finger can scroll. A script can also scroll those with `overflow: hidden`, and must not.
import { itemNow } from "../act/target";
import { documentElement, frameDocument, invoke } from "../core/dom";
import type { Item } from "../read/item";
import { type Box, boxOf } from "../read/layout";

export const X = {
  overflow: "overflowX",
  overscroll: "overscrollBehaviorX",
  position: "scrollLeft",
  size: "clientWidth",
  extent: "scrollWidth",
  start: "left",
  end: "right",
  of: "x",
} as const;
export const Y = {
  overflow: "overflowY",
  overscroll: "overscrollBehaviorY",
  position: "scrollTop",
  size: "clientHeight",
  extent: "scrollHeight",
  start: "top",
  end: "bottom",
  of: "y",
} as const;
export type Axis = typeof X | typeof Y;

/** The item whose overflow is its viewport's: the root, or else the body (CSS Overflow 3, section 3.5). */
function overflowSource(root: Item): Item {
  const { body } = root.frame.doc;
  const isPlain = root.style.overflowX === "visible" && root.style.overflowY === "visible";
  return isPlain && body && body.parentNode === root.el ? root.frame.reading.itemOf(body) : root;
}

/** A box that clips its content, or a document's viewport. */
export class Scroller {
  el: Element;
  isPage: boolean;
  private overflow: CSSStyleDeclaration;

  constructor(public item: Item) {
    this.isPage = item.tag === "html";
    this.el = (this.isPage && item.frame.doc.scrollingElement) || item.el;
    this.overflow = (this.isPage ? overflowSource(item) : item).style;
  }

  get box(): Box {
    const item = itemNow(this.item.el);
    return this.isPage ? item.frame.screen : boxOf(item);
  }

  get snaps(): boolean {
    return /^(x|y|both|block|inline)/.test(this.item.style.scrollSnapType);
  }

  /** Its style lets a finger scroll it, whether or not there is anything to scroll to. */
  isOpen(axis: Axis): boolean {
    if (this.isPage && this.item.parent?.word("scrolling") === "no") return false;
    return !/hidden|clip/.test(this.overflow[axis.overflow]);
  }

  range(axis: Axis): number {
    return this.el[axis.extent] - this.el[axis.size];
  }

  moves(axis: Axis): boolean {
    return this.isOpen(axis) && this.range(axis) > 1;
  }

  /** Whether there is room to go on, forwards for a positive `sign`. */
  hasRoom(axis: Axis, sign: number): boolean {
    const ahead = this.at(axis) - this.first(axis);
    return this.moves(axis) && (sign > 0 ? this.range(axis) - ahead : ahead) >= 1;
  }

  /** The least position. It is negative in a box that starts at its right or its bottom. */
  first(axis: Axis): number {
    const { direction, flexDirection, display } = this.item.style;
    const isReversed = display.endsWith("flex") && flexDirection === (axis === X ? "row" : "column") + "-reverse";
    const startsAtEnd = isReversed !== (axis === X && direction === "rtl");
    return this.at(axis) < 0 || (startsAtEnd && !this.at(axis)) ? -this.range(axis) : 0;
  }

  /** It keeps a finger from scrolling what is round it. */
  contains(axis: Axis): boolean {
    return this.isOpen(axis) && /contain|none/.test(this.item.style[axis.overscroll]);
  }

  at(axis: Axis): number {
    return this.el[axis.position];
  }

  goTo(axis: Axis, position: number): void {
    if (this.isOpen(axis)) invoke(this.el, "scrollTo", { [axis.start]: position, behavior: "instant" });
  }

  /** Unlike `goTo`, this has a direction, which a box that snaps goes by. */
  goBy(axis: Axis, length: number): void {
    if (length && this.isOpen(axis)) invoke(this.el, "scrollBy", { [axis.start]: length, behavior: "instant" });
  }
}

const holdsFixed = ({ style }: Item): boolean =>
  style.transform !== "none" ||
  style.perspective !== "none" ||
  style.filter !== "none" ||
  /transform/.test(style.willChange);

/** The next box out that carries the item along. For a fixed item there may be none. */
function carrierOf(item: Item): Item | undefined {
  const { position } = item.style;
  if (position === "fixed") return item.above(holdsFixed);
  if (position !== "absolute" || item.tag === "html") return item.parent;
  return item.above((box) => box.style.position !== "static" || holdsFixed(box) || box.tag === "html");
}

export const pageOf = (item: Item): Scroller =>
  new Scroller(item.frame.reading.itemOf(documentElement(frameDocument(item.el) || item.frame.doc)));

export function isScroller(item: Item): boolean {
  if (item.tag === "html") return true;
  if (item.tag === "body" && item.parent && overflowSource(item.parent) === item) return false;
  return !item.inline && (item.style.overflowX !== "visible" || item.style.overflowY !== "visible");
}

/**
 * The scrollers of an item, from the inside out, and the item itself if it is one. A finger on a fixed box still scrolls
 * the page behind it; `carrying` leaves that page out.
 */
export function scrollersOf(start: Item, carrying = false): Scroller[] {
  const found = [];
  for (let item: Item | undefined = start; item;) {
    if (isScroller(item)) found.push(new Scroller(item));
    const next = carrierOf(item);
    if (next || item.tag === "html") item = next;
    else {
      const page: Item = item.frame.reading.itemOf(documentElement(item.frame.doc));
      item = carrying ? page.parent : page;
    }
  }
  return found;
}

export const isPinned = (item: Item): boolean => !scrollersOf(item, true).some(({ isPage }) => isPage);

/** Scrolls an element, or the part of it that `inner` gives, into view. `place` is where in each box it is to be, from 0 for the top to 1 for the bottom. */
export function reveal(el: Element, place = 0.5, inner = (): Box => boxOf(itemNow(el))): void {
  for (const scroller of scrollersOf(itemNow(el), true)) {
    if (scroller.item.el === el) continue;
    const { box } = scroller;
    for (const axis of [X, Y]) {
      const target = inner();
      const before = target[axis.start] - box[axis.start];
      const after = box[axis.end] - target[axis.end];
      if (!scroller.moves(axis) || (axis === X && before >= 0 && after >= 0)) continue;
      const shift = before - (before + after) * (axis === X ? 0.5 : place);
      scroller.goTo(axis, scroller.at(axis) + shift / scroller.item.frame.scale);
    }
    // The boxes further out can show only what this one does.
    const shown = inner;
    inner = () => clampBox(shown(), scroller.box);
  }
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

const clampBox = (box: Box, { left, top, right, bottom }: Box): Box => ({
  left: clamp(box.left, left, right),
  right: clamp(box.right, left, right),
  top: clamp(box.top, top, bottom),
  bottom: clamp(box.bottom, top, bottom),
});
