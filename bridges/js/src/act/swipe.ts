// The actions swipe and pinch.
import { isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { spread, stroke } from "../finger/gestures";
import { approach, checkScriptable } from "../finger/reach";
import { clamp } from "../finger/scrollers";
import { watchShift } from "../finger/shift";
import {
  between,
  distance,
  lineage,
  middleOf,
  type Point,
  screenBox,
  shownBox,
  type Spot,
  spotAt,
} from "../finger/spot";
import { PINCH, SWIPE } from "../generated/params";
import type { Item } from "../read/item";
import { type Box, boxOf } from "../read/layout";
import { action } from "./action";
import { itemNow } from "./target";

const SWIPE_MS = 130;
/** How far inside a box a finger stays. */
const MARGIN = 8;
const ROW_PADDING = 20;
/** The widest that two fingers get. */
const SPAN = 300;

function inside(box: Box, { x, y }: Point, margin: number): Point {
  const middle = middleOf(box);
  return {
    x: clamp(x, Math.min(box.left + margin, middle.x), Math.max(box.right - margin, middle.x)),
    y: clamp(y, Math.min(box.top + margin, middle.y), Math.max(box.bottom - margin, middle.y)),
  };
}

/** The spot nearest to `wanted`, on the way from `known`, that is still on the element. */
function spotToward(known: Spot, wanted: Point, el?: Element): Spot {
  for (const part of distance(known, wanted) ? [1, 0.75, 0.5, 0.25] : []) {
    const spot = spotAt(between(known, wanted, part));
    if (!el || isWithin(spot.item.el, el) || spot.item.el === known.item.el) return spot;
  }
  return known;
}

/** A row's title may be too near the edge of the screen for the stroke. A finger then starts further along the row. */
function rowWithRoom(item: Item, dx: number): Item {
  const hasRoom = ({ left, right }: Box): boolean => (dx < 0 ? right + dx > MARGIN : left + dx < innerWidth - MARGIN);
  const heightOf = ({ top, bottom }: Box): number => bottom - top;
  const isSameRow = (box: Item): boolean => heightOf(boxOf(box)) <= heightOf(boxOf(item)) + 2 * ROW_PADDING;
  return lineage(item).find((box) => isSameRow(box) && hasRoom(shownBox(box))) || item;
}

export const swipe = action(SWIPE, function* (act, { ref, dx, dy }) {
  if (!dx && !dy) refuse("bad_request", "Give dx or dy: how far the finger moves.");
  const target = ref ? act.target().el : undefined;
  const middle = target ? yield* approach(act, target) : spotAt(middleOf(screenBox()));
  const el = target && rowWithRoom(itemNow(target), dx).el;
  const box = el ? shownBox(itemNow(el)) : screenBox();
  // It starts as far back from the middle as it takes for the stroke to fit.
  const end = inside(box, { x: middle.x + dx, y: middle.y + dy }, MARGIN);
  const from = spotToward(middle, inside(box, { x: end.x - dx, y: end.y - dy }, MARGIN), el);
  const wanted = { x: from.x + dx, y: from.y + dy };
  const to = inside(screenBox(), wanted, 1);
  checkScriptable(act, from.item);
  if (distance(to, wanted) >= 1)
    act.notes.push(`The finger reached the edge of the screen after ${Math.round(distance(from, to))} px.`);
  const expectShift = watchShift(act, from);
  const pan = yield* stroke(act.begin(from), to, SWIPE_MS);
  pan?.fling();
  expectShift(pan);
});

export const pinch = action(PINCH, function* (act, { scale }) {
  if (scale <= 0 || scale === 1)
    refuse("bad_request", "Give a scale above 1 to zoom in, or between 0 and 1 to zoom out.");
  const { el } = act.target();
  const middle = yield* approach(act, el);
  const roomIn = ({ left, right }: Box): number => Math.max(Math.min(middle.x - left, right - middle.x) * 0.9, 1);
  // Both fingers start on the element, and end on the screen.
  const widest = Math.min(roomIn(screenBox()), SPAN / 2);
  const reach = Math.min(roomIn(shownBox(itemNow(el))), widest / Math.max(scale, 1));
  const from = [-reach, reach].map((dx) => spotToward(middle, { x: middle.x + dx, y: middle.y }, el));
  const to = from.map((spot) => between(middle, spot, scale));
  act.begin(middle);
  watchShift(act, middle)();
  if (yield* spread(from, to))
    act.notes.push("The page left the pinch to the browser, and a script can't make the browser zoom.");
});
