// What fingers do, from press to lift.
import { Hand } from "./hand";
import { Mouse } from "./mouse";
import type { Pan } from "./pan";
import { between, type Point, type Spot } from "./spot";
import { type Doing, during } from "./timing";
import { Touches } from "./touch";

/** How long an engine waits before it takes a touch for a long press. */
const LONG_PRESS_MS = 500;
const PINCH_MS = 250;

/** `count` is 2 for the second tap of a double tap. */
export function* tap(spot: Spot, count = 1): Doing {
  const hand = new Hand(spot, { count });
  yield* hand.press();
  yield 0;
  yield* hand.lift(true);
}

export function* hold(spot: Spot, durationMs: number): Doing {
  const hand = new Hand(spot);
  const isLong = durationMs >= LONG_PRESS_MS;
  yield* hand.press();
  yield Math.min(durationMs, LONG_PRESS_MS);
  if (isLong) {
    hand.askForMenu();
    yield durationMs - LONG_PRESS_MS;
  }
  yield* hand.lift(!isLong);
}

/** Presses, moves and lifts. Gives the scroll, if the browser made one of it. */
export function* stroke(spot: Spot, to: Point, durationMs: number): Doing<Pan | undefined> {
  const hand = new Hand(spot);
  yield* hand.press();
  yield* hand.glide(to, durationMs);
  yield 0;
  yield* hand.lift();
  return hand.pan;
}

/** Moves two fingers, each from its spot to its point. Tells whether the page left the gesture to the browser. */
export function* spread(from: Spot[], to: Point[]): Doing<boolean> {
  const touches = new Touches(from[0]);
  for (const spot of from) {
    yield* touches.press(spot);
    yield 0;
  }
  yield* during(PINCH_MS, (part) => touches.move(...from.map((spot, index) => between(spot, to[index], part))));
  yield PINCH_MS / 2;
  yield* touches.lift();
  return touches.isTakenOver;
}

/** No finger hovers, so this is the mouse on every device. */
export const hoverOver = (spot: Spot): Doing => new Mouse(spot).move(spot);
