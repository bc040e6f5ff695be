// The pauses between a gesture's events.
import { now } from "../core/clock";

/** Steps of an action that end in a value. */
export type Doing<T = void> = Generator<number, T>;

/** The pause between events that an engine sends in one task: the page's microtasks run, and its timers don't. */
export const SAME_TASK = -1;
export const FRAME_MS = 16;
/** A hidden page draws no frames. */
const LONGEST_FRAME_MS = 100;

const requestFrame = requestAnimationFrame.bind(window);

/** Waits until the page has drawn a frame. */
export function* nextFrame(): Doing {
  const deadline = now() + LONGEST_FRAME_MS;
  let drawn = false;
  requestFrame(() => (drawn = true));
  yield FRAME_MS;
  while (!drawn && now() < deadline) yield 4;
}

/** Calls `move` about once a frame, with the part of the time that has passed. A busy page gets fewer, longer moves. */
export function* during(durationMs: number, move: (part: number) => Doing): Doing {
  const fewestMoves = 4;
  const start = now();
  for (let count = 1, part = 0; part < 1; count++) {
    yield FRAME_MS;
    part = Math.min(Math.max(now() - start, count * FRAME_MS) / durationMs, count / fewestMoves, 1);
    yield* move(part);
  }
}
