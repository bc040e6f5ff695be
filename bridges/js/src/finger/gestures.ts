// What one finger does, from press to lift.
import type { Spot } from "../act/aim";
import { mouseDown, moveTo, point } from "../act/events";
import { tapAt } from "../act/pointer";

export function* tap(spot: Spot): Generator<number, void> {
  tapAt(spot);
  yield 0;
}

export function* stroke(spot: Spot, to: { x: number; y: number }, durationMs: number): Generator<number, void> {
  moveTo(spot);
  if (point(spot, "pointerdown", 1)) mouseDown(spot);
  yield durationMs;
  const end = { ...spot, x: to.x, y: to.y };
  moveTo(end, 1);
  yield 0;
  point(end, "pointerup");
  point(end, "mouseup");
}
