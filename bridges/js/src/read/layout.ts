// Where elements are, and what clips them. All boxes are in CSS pixels of the runtime's own viewport.
import { clientRect, firstElementChild, invoke, localName, nextElementSibling, queryAll } from "../core/dom";
import { joining } from "../frames/placement";
import { noteClipping, noteWindow } from "./clipping";
import { pageFact, styleFact } from "./facts";
import type { Item } from "./item";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Bounds the recursion of isFarBelow. */
const MAX_FLOW_DEPTH = 99;

/** In a list of more than LONG_LIST children, only one in SAMPLE_STEP is measured. */
const LONG_LIST = 64;
const SAMPLE_STEP = 16;

export const positionOf = styleFact((item) => item.style.position);
const overflowOf = styleFact((item) => item.style.overflowY);
const hidesContent = styleFact((item) => item.style.contentVisibility === "hidden");

/** The clip of content that no scrolling can bring into view. */
export const UNREACHABLE: Box = { left: 1, top: 1, right: -1, bottom: -1 };

export function toTop(item: Item, rect: Box): Box {
  const { x, y, scale } = item.frame;
  return {
    left: x + rect.left * scale,
    top: y + rect.top * scale,
    right: x + rect.right * scale,
    bottom: y + rect.bottom * scale,
  };
}

/** An area of an image map has no box, so it gets a small one at the middle of its shape. */
function areaRect(area: Item): Box | undefined {
  const map = area.above((item) => item.tag === "map");
  const image =
    map &&
    [...queryAll<HTMLImageElement>(area.frame.doc, "[usemap]")].find((el) => el.useMap === "#" + map.attr("name"));
  if (!image) return undefined;
  const coords = area.attr("coords").split(/[ ,]+/);
  // The odd one out is a circle's radius.
  const points = coords.length >> 1;
  let { left, top } = clientRect(image);
  for (let i = 0; i < points; i++) {
    left += +coords[i * 2] / points;
    top += +coords[i * 2 + 1] / points;
  }
  return { left: left - 2, top: top - 2, right: left + 2, bottom: top + 2 };
}

export function boxOf(item: Item): Box {
  if (item.box) return item.box;
  let rect: Box = clientRect(item.el);
  if (item.tag === "area") rect = areaRect(item) || rect;
  else if (item.display === "contents") {
    const range: Range = invoke(item.frame.doc, "createRange");
    range.selectNodeContents(item.el);
    rect = range.getBoundingClientRect();
  }
  return (item.box = toTop(item, rect));
}

export function intersect(clip: Box, box: Box): Box {
  if (clip === UNREACHABLE) return clip;
  return {
    left: Math.max(clip.left, box.left),
    top: Math.max(clip.top, box.top),
    right: Math.min(clip.right, box.right),
    bottom: Math.min(clip.bottom, box.bottom),
  };
}

export const isFlat = (box: Box): boolean => box.right - box.left < 0.5 || box.bottom - box.top < 0.5;

function isOutside(box: Box, clip: Box): boolean {
  if (clip.left > clip.right || clip.top > clip.bottom) return true;
  return box.top >= clip.bottom || box.left >= clip.right || box.bottom < clip.top || box.right < clip.left;
}

/** The part of this viewport that is on the screen. In a frame of another origin, its parent may have scrolled some away. */
export const onScreenPart = (): Box =>
  joining.placement?.shown || { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

/** The rows of a long list that lie between two rows far below the screen are down there too. */
function markFarRows(list: Item): void {
  list.isSampled = true;
  const rows = list.children!.filter((row): row is Item => typeof row !== "string" && row.flowsIn === list);
  for (let i = 0; i + SAMPLE_STEP < rows.length; i += SAMPLE_STEP) {
    const { top } = boxOf(rows[i]);
    if (top > list.frame.reading.farEdge && boxOf(rows[i + SAMPLE_STEP]).top >= top)
      for (let k = 0; k < SAMPLE_STEP; k++) rows[i + k].farBelow = true;
  }
}

function isFarBelow(item?: Item): boolean {
  if (!item) return false;
  const list = item.flowsIn;
  if (list && !list.isSampled && list.children && list.children.length > LONG_LIST) markFarRows(list);
  if (item.farBelow === undefined) item.farBelow = isFarBelow(list) || boxOf(item).top > item.frame.reading.farEdge;
  return item.farBelow;
}

/** Once the walk is far below the screen, what flows in a box down there is taken to be below too: measuring is dear. */
export function isOffscreen(item: Item): boolean {
  const reading = item.frame.reading;
  if (reading.wentFar && isFarBelow(item.flowsIn)) return true;
  const box = boxOf(item);
  if (box.top > reading.farEdge) reading.wentFar = true;
  return isOutside(box, joining.placement ? intersect(item.clip, onScreenPart()) : item.clip);
}

/** Code editors take keys through a lone textarea in a box of a few pixels by none. */
function holdsEditorInput(item: Item, box: Box): boolean {
  const child = firstElementChild(item.el);
  const width = box.right - box.left;
  return width > 0 && width < 9 && !!child && localName(child) === "textarea" && !nextElementSibling(child);
}

/** A fixed box beside the screen, such as a closed drawer, stays there however the page scrolls. */
function isParked(item: Item): boolean {
  const box = boxOf(item);
  const screen = item.frame.screen;
  if (isFlat(box) || isFlat(screen) || !isFlat(intersect(screen, box)) || item.tag === "a" || item.tag === "textarea")
    return false;
  // Under a transform, a fixed box scrolls with the page.
  return !item.above((ancestor) => ancestor.style.transform !== "none");
}

/** The overflow of the root, or else of the body, belongs to the viewport (CSS Overflow 3, section 3.5). */
const overflowsViewport = (item: Item): boolean =>
  item.tag === "html" || (item.tag === "body" && !!item.parent && item.parent.style.overflowY === "visible");

export function layOut(item: Item): void {
  const { parent, frame, style } = item;
  const inFrame = parent && parent.frame === frame;
  let clip = inFrame ? parent.innerClip : frame.clip;
  item.absoluteClip = inFrame ? parent.absoluteClip : frame.clip;
  item.clip = item.innerClip = clip;
  if (inFrame && item.depth < MAX_FLOW_DEPTH) item.flowsIn = parent.inline ? parent.flowsIn : parent;
  const position = item.inline || item.unrendered || item.isPlain ? "" : positionOf(item);
  if (parent && (parent.trackLevels || parent.clipped))
    noteClipping(item, parent, position === "fixed" || (position === "absolute" && item.absoluteClip !== clip));
  if (!position) return;

  if (position === "absolute") clip = item.absoluteClip;
  else if (position === "fixed") clip = isParked(item) ? UNREACHABLE : frame.clip;
  item.clip = item.innerClip = clip;

  const overflow = overflowOf(item);
  if (overflow !== "visible" && !overflowsViewport(item)) {
    const box = boxOf(item);
    item.scrolls = overflow !== "clip" && (overflow !== "hidden" || style.overflowX !== "hidden");
    noteWindow(item, box);
    if (!isFlat(box)) item.innerClip = intersect(clip, box);
    else if (!holdsEditorInput(item, box)) item.innerClip = UNREACHABLE;
  }
  if (position !== "static") {
    item.absoluteClip = item.innerClip;
    if (position !== "relative") item.flowsIn = undefined;
  }
  item.skipsContent = hidesContent(item);
  item.isPlain = position === "static" && overflow === "visible";
}

const overflows = pageFact(
  ({ el, style }) =>
    (style.overflowY !== "hidden" && el.scrollHeight > el.clientHeight + 1) ||
    (style.overflowX !== "hidden" && el.scrollWidth > el.clientWidth + 1),
);

/** True for a box with more content than it shows, which a finger can scroll. */
export const isScrollable = (item: Item): boolean => item.scrolls && item.innerClip !== UNREACHABLE && overflows(item);
