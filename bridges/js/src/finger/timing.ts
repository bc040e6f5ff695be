// The pauses between a gesture's events.
import { now } from "../core/clock";
import { isWebKit } from "../core/engine";
import { inMessages } from "../core/messages";

/** Steps of an action that end in a value. */
export type Doing<T = void> = Generator<number, T>;

/** The pause between events that an engine sends in one task: the page's microtasks run, and its timers don't. */
export const SAME_TASK = -1;
export const FRAME_MS = 16;
/** A hidden page draws no frames. */
const LONGEST_FRAME_MS = 100;
const LONGEST_MESSAGE_MS = 400;
/** Libraries spend the first move on finding the direction, and the lift comes before the last one is drawn. */
const FEWEST_MOVES = 6;

// This is from before an action's hooks, which would take the calls for the page's.
const requestFrame = requestAnimationFrame.bind(window);

/** Makes the request, and gives a function that tells whether it has called back or is overdue. */
function hasCome(request: (callBack: () => void) => void, limitMs: number): () => boolean {
  let deadline = now() + limitMs;
  request(() => (deadline = 0));
  return () => now() >= deadline;
}

/** Waits for the time of a frame, and then until `isOver`. */
function* frameUntil(isOver: () => boolean): Doing {
  yield FRAME_MS;
  while (!isOver()) yield 4;
}

/** Waits until the page has drawn a frame. */
export const nextFrame = (): Doing => frameUntil(hasCome(requestFrame, LONGEST_FRAME_MS));

/**
 * Real input comes once a frame, and queues behind the messages in which React draws the last move. Timers overtake
 * the frames of a busy page, and on WebKit its messages too.
 */
function* untilMoveIsDrawn(): Doing {
  const isDrawn = document.hidden ? () => true : hasCome(requestFrame, LONGEST_FRAME_MS);
  const isDelivered = isWebKit() ? hasCome(inMessages, LONGEST_MESSAGE_MS) : () => true;
  yield* frameUntil(() => isDrawn() && isDelivered());
}

/** Calls `move` once a frame, with the part of the time that has passed. A busy page gets fewer, longer moves. */
export function* during(durationMs: number, move: (part: number) => Doing): Doing {
  const start = now();
  for (let count = 1, part = 0; part < 1; count++) {
    yield* untilMoveIsDrawn();
    part = Math.min(Math.max(now() - start, count * FRAME_MS) / durationMs, count / FEWEST_MOVES, 1);
    yield* move(part);
  }
}
