// Carousels, picker wheels and swipe cells: a box that hides its overflow is a window on a track that a swipe moves.
import type { Item } from "./item";
import { type Box, boxOf } from "./layout";

/** Slides are at most this many boxes below their window. Measuring all that is deeper would be dear. */
const TRACK_LEVELS = 4;
/** A smaller box hides text that is meant for screen readers. */
const SMALLEST_WINDOW = 8;

const isOffset = ({ position, top, marginTop }: CSSStyleDeclaration): boolean =>
  parseFloat(marginTop) < 0 || (position !== "static" && parseFloat(top) < 0);

/** True if a transform or an offset places the item, or a box between it and its window. */
export function isOnMovedTrack(item: Item): boolean {
  for (let at = item; at !== item.window; at = at.parent!)
    if (at.style.transform !== "none" || isOffset(at.style)) return true;
  return false;
}

/** On one axis: none of it shows, or it would fit and less than half does. */
function isPast(start: number, end: number, from: number, to: number): boolean {
  const size = end - start;
  const shown = Math.min(end, to) - Math.max(start, from);
  return size > 1 && (shown < 1 || (size < to - from + 1 && shown < size / 2 - 1));
}

const heightOf = (box: Box): number => box.bottom - box.top;

function isClippedAway(item: Item, window: Item): boolean {
  const box = boxOf(item);
  const view = boxOf(window);
  const el = item.el;
  // A track may itself be out of sight while the slides that overflow it show.
  const holdsAll = (content: number, own: number): boolean => item.style.overflowX !== "visible" || content < own + 2;
  if (isPast(box.left, box.right, view.left, view.right))
    return window.style.textOverflow !== "ellipsis" && holdsAll(el.scrollWidth, el.clientWidth);
  if (window.scrolls || !isPast(box.top, box.bottom, view.top, view.bottom)) return false;
  // Text that is merely cut short also lies below its box. A track that is at its start has slides of the window's height.
  const isSlide = Math.abs(heightOf(box) - heightOf(view)) < 1 && !/^(p|h\d)$/.test(item.tag);
  return (isSlide || isOnMovedTrack(item)) && holdsAll(el.scrollHeight, el.clientHeight + heightOf(box) / 4);
}

/** Sets `window` and `clipped`. `escapes` is true for a positioned box that its parent's clip doesn't hold. */
export function noteClipping(item: Item, parent: Item, escapes: boolean): void {
  if (escapes) return;
  item.clipped = parent.clipped;
  if (parent.clipped) item.window = parent.window;
  else if (parent.trackLevels) {
    item.window = parent.isWindow ? parent : parent.window;
    item.trackLevels = parent.trackLevels - +!item.inline;
    item.clipped = !item.inline && !item.unrendered && isClippedAway(item, item.window!);
  }
}

/** For a box whose overflow is not visible. */
export function noteWindow(item: Item, box: Box): void {
  item.isWindow =
    /hidden|clip/.test(item.style.overflowX) && Math.min(box.right - box.left, heightOf(box)) >= SMALLEST_WINDOW;
  item.trackLevels = item.isWindow ? TRACK_LEVELS : 0;
}
