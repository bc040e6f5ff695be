// The action drag.
import { getAttribute, isInPage, rootNode } from "../core/dom";
import { refuse } from "../core/errors";
import { Hand } from "../finger/hand";
import { dragAndDrop, draggableAt } from "../finger/html-drag";
import type { Pan } from "../finger/pan";
import { reach } from "../finger/reach";
import { reveal } from "../finger/scrollers";
import { watchShift } from "../finger/shift";
import { between, distance, middleOf, type Point, shownBox, type Spot } from "../finger/spot";
import { type Doing, FRAME_MS, nextFrame } from "../finger/timing";
import { SLOP } from "../finger/touch";
import { hasTouch } from "../finger/touch-events";
import { DRAG } from "../generated/params";
import { type Action, action } from "./action";
import { aim, findSpot } from "./aim";
import { itemNow, resolve } from "./target";

const MOVE_MS = 240;
/** Libraries take a lift for a fling until 300 ms after the last move. */
const REST_MS = 320;
/** Lists pick an item up after a hold of up to half a second. */
const HOLD_MS = 650;

/** Where a drag goes: which way it sets out, and where it ends, once the source is picked up. */
interface Route {
  heading: Point;
  end(): Point;
}

function routeTo(goal: Element): Route {
  const spot = findSpot(itemNow(goal));
  if (spot) return { heading: spot, end: () => spot };
  const place = (): Point => middleOf(shownBox(itemNow(goal)));
  // The goal is scrolled into view under the finger, as a list does by itself during a drag.
  return { heading: place(), end: () => (reveal(goal), place()) };
}

/** Moves a little way past the slop, and tells whether the page moves anything along. */
function* setOut(hand: Hand, from: Spot, { heading }: Route): Doing<boolean> {
  const length = distance(from, heading) || 1;
  const reachOf = Math.min(Math.max(length, SLOP + 1), 2 * SLOP);
  let changes = 0;
  const observer = new MutationObserver(() => changes++);
  for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
    yield FRAME_MS;
    // The first moves may only end a pressed look.
    if (part === 0.8)
      for (const root of [document, rootNode(from.item.el)])
        observer.observe(root, { subtree: true, attributes: true });
    yield* hand.move(between(from, heading, (reachOf * part) / length));
  }
  yield* nextFrame();
  observer.disconnect();
  return changes > 0 || !!hand.touches?.isCancelled;
}

function* finish(hand: Hand, route: Route): Doing {
  const end = route.end();
  yield* hand.glide(end, MOVE_MS);
  yield REST_MS;
  yield* hand.lift();
}

interface Carried {
  isNoticed: boolean;
  pan?: Pan;
}

/** Drags by touch or by mouse. */
function* carry(
  act: Action,
  source: Element,
  from: Spot,
  routeFrom: (from: Spot) => Route,
  byTouch: boolean,
): Doing<Carried> {
  let route = routeFrom(from);
  let hand = new Hand(from, { pans: byTouch }, byTouch);
  yield* hand.press();
  yield 0;
  const hasSetTimer = act.mayHaveSetTimer();
  if (hand.mouse && (yield* dragAndDrop(hand.mouse, route.end))) return { isNoticed: true };
  // A try that may be given up must not scroll, nor end in a pointercancel, which some lists never get over.
  if (hand.touches) hand.touches.defersPan = hasSetTimer;
  const follows = yield* setOut(hand, from, route);
  if (hand.touches) hand.touches.defersPan = false;
  // A page that set a timer at the press and then lets the finger go by wants a hold first.
  if (hasSetTimer && !follows && isInPage(source)) {
    yield* hand.lift();
    yield REST_MS;
    from = yield* reach(act, source);
    route = routeFrom(from);
    hand = new Hand(from, { pans: byTouch }, byTouch);
    yield* hand.press();
    yield HOLD_MS;
    if (hand.mouse && (yield* dragAndDrop(hand.mouse, route.end))) return { isNoticed: true };
    yield* setOut(hand, from, route);
  }
  yield* finish(hand, route);
  return { isNoticed: follows || !!hand.touches?.audience.listens, pan: hand.pan };
}

export const drag = action(DRAG, function* (act, { target, expectTarget, dx, dy }) {
  const source = act.target().el;
  const goal = target ? resolve(target, expectTarget).el : undefined;
  if (!goal === !(dx || dy)) refuse("bad_request", "Give either a target or a distance (dx, dy).");
  if (goal) aim(goal);
  const routeFrom = ({ x, y }: Spot): Route => {
    const end = { x: x + dx, y: y + dy };
    return goal ? routeTo(goal) : { heading: end, end: () => end };
  };
  const from = yield* reach(act, source);
  // Links and images are draggable unasked, and a finger moves what they lie in.
  const draggable = draggableAt(from);
  const byTouch = hasTouch() && !(draggable && getAttribute(draggable, "draggable"));
  const expectShift = watchShift(act, from);
  const { isNoticed, pan } = yield* carry(act, source, from, routeFrom, byTouch);
  expectShift(pan);
  // A page that ignores touches may be made for a mouse.
  const again = byTouch && !isNoticed && isInPage(source) && findSpot(itemNow(source));
  if (again) yield* carry(act, source, again, routeFrom, false);
});
