// The pauses between a gesture's events.
import { now } from "../core/clock";
import { isWebKit } from "../core/engine";

/** Steps of an action that end in a value. */
export type Doing<T = void> = Generator<number, T>;

/** The pause between events that an engine sends in one task: the page's microtasks run, and its timers don't. */
export const SAME_TASK = -1;
export const FRAME_MS = 16;
/** A hidden page draws no frames. */
const LONGEST_FRAME_MS = 100;
const LONGEST_MESSAGE_MS = 400;

// These are from before an action's hooks, which would take the calls for the page's.
const requestFrame = requestAnimationFrame.bind(window);
const postMessage = window.MessagePort?.prototype?.postMessage;

/** Waits for the time of a frame, and then until `request` has called back. */
function* frameAnd(request: (callBack: () => void) => void, limitMs: number): Doing {
  const deadline = now() + limitMs;
  let hasCome = false;
  request(() => (hasCome = true));
  yield FRAME_MS;
  while (!hasCome && now() < deadline) yield 4;
}

/** Waits until the page has drawn a frame. */
export const nextFrame = (): Doing => frameAnd(requestFrame, LONGEST_FRAME_MS);

/** Real input queues behind the messages in which React draws the last move. On a busy WebKit, timers overtake those. */
function afterMessages(callBack: () => void): void {
  if (!isWebKit() || !postMessage || !window.MessageChannel) return callBack();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callBack();
  };
  postMessage.call(port2, 0);
}

/** Calls `move` about once a frame, with the part of the time that has passed. A busy page gets fewer, longer moves. */
export function* during(durationMs: number, move: (part: number) => Doing): Doing {
  const fewestMoves = 4;
  const start = now();
  for (let count = 1, part = 0; part < 1; count++) {
    yield* frameAnd(afterMessages, LONGEST_MESSAGE_MS);
    part = Math.min(Math.max(now() - start, count * FRAME_MS) / durationMs, count / fewestMoves, 1);
    yield* move(part);
  }
}
