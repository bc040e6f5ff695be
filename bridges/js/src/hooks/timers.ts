// Follows timers, frames and the messages that schedulers such as React's send to themselves.
import { isWebKit } from "../core/engine";
import { inMessages } from "../core/messages";
import type { Patch } from "./patch";
import type { Tracker, Work } from "./tracker";

/** Time for the engine to draw, and to call the observers of size and intersection. */
export const OBSERVERS_MS = 60;

function hookScheduler(tracker: Tracker, patch: Patch, kind: Work["kind"], start: string, cancels: string[]) {
  const ends = new Map<unknown, () => void>();
  const calls = { count: 0 };
  patch(start, (proceed, [callback, ...rest]) => {
    // Asking may start a watch of the ids, so it comes before the count.
    const isFollowed = typeof callback === "function" && tracker.follows();
    calls.count++;
    if (!isFollowed) return proceed();
    const id = proceed([
      function (this: unknown, ...args: unknown[]) {
        if (kind !== "interval") end();
        tracker.enter("action");
        return Reflect.apply(callback, this, args);
      },
      ...rest,
    ]);
    const delay = typeof rest[0] === "number" || typeof rest[0] === "string" ? +rest[0] || 0 : 0;
    const end = tracker.begin({ kind, delay, dueAt: performance.now() + delay });
    ends.set(id, end);
    return id;
  });
  for (const cancel of cancels)
    patch(cancel, (proceed, [id]) => {
      ends.get(id)?.();
      return proceed();
    });
  return calls;
}

/**
 * A library that kept its own reference to a scheduler gets past the hook. But ids count up, so a gap between the ids
 * at the start and at the end of a task gives it away.
 */
function watchIds(tracker: Tracker, nextId: () => number, accountedFor: () => number): void {
  let probes = 0;
  const unexplained = (): number => nextId() - ++probes - accountedFor();
  tracker.taskWatchers.push(() => {
    const before = unexplained();
    return () => {
      if (unexplained() > before) tracker.progress.untracked = true;
    };
  });
}

const idGiver = (start: (task: () => void) => number, cancel: (id: number) => void) => (): number => {
  const id = start(() => {});
  cancel(id);
  return id;
};

export function hookTimers(tracker: Tracker, view: Window, patch: Patch): void {
  const setTimer = view.setTimeout.bind(view);
  const nextTimerId = idGiver(setTimer, view.clearTimeout.bind(view));
  const nextFrameId = idGiver(view.requestAnimationFrame.bind(view), view.cancelAnimationFrame.bind(view));
  const clears = ["clearTimeout", "clearInterval"];
  const timers = hookScheduler(tracker, patch, "timer", "setTimeout", clears);
  const intervals = hookScheduler(tracker, patch, "interval", "setInterval", clears);
  const frames = hookScheduler(tracker, patch, "frame", "requestAnimationFrame", ["cancelAnimationFrame"]);
  hookScheduler(tracker, patch, "task", "requestIdleCallback", ["cancelIdleCallback"]);
  watchIds(tracker, nextTimerId, () => timers.count + intervals.count + (view === window ? tracker.knownTimers : 0));
  watchIds(tracker, nextFrameId, () => frames.count);

  patch("MessagePort.prototype.postMessage", (proceed) => {
    if (tracker.inAction()) followMessage(tracker, setTimer);
    return proceed();
  });

  for (const observer of ["IntersectionObserver", "ResizeObserver"])
    patch(observer + ".prototype.observe", (proceed) => {
      if (tracker.inAction()) tracker.open(OBSERVERS_MS);
      return proceed();
    });
}

/**
 * The receiver of a port's message can't be found, so a message of ours, sent just before, goes round to enclose it.
 * The narrower that is, the less of the page's own work is taken for the action's.
 */
function followMessage(tracker: Tracker, setTimer: (task: () => void) => number): void {
  const end = tracker.begin({ kind: "task" });
  // WebKit delivers to the ports that are waiting in any order, so there the receiver may run before the first round.
  let endWatch = isWebKit() ? tracker.watchTask() : undefined;
  const finish = (): void => {
    tracker.postedMessages--;
    end();
  };
  tracker.postedMessages++;
  inMessages(
    () => (endWatch ||= tracker.watchTask()),
    () => endWatch!(),
    () => {
      tracker.knownTimers++;
      setTimer(finish);
    },
  );
}
