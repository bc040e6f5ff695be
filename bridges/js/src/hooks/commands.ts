// What the runtime can ask of the hooks. Commands and answers are plain data, so they can cross between worlds.
import { followErrors } from "./errors";
import { unlessForeign } from "../core/foreign";
import { patcher } from "./patch";
import { hookRequests } from "./requests";
import { hookTimers } from "./timers";
import { Tracker } from "./tracker";
import { hookWindows } from "./windows";

export type Command = "start" | "stop" | "enter" | "claim" | "open" | "ownTimer" | "cause" | "progress";
export type Run = (command: Command, argument?: string) => unknown;

/** The type of the events on `window` that carry a command, and with "!" after it, its answer. */
export const CHANNEL = "axbridge:hooks";
const MAX_WINDOWS = 10;

function sameOriginWindows(view: Window, found: Window[]): Window[] {
  try {
    if (!view.document || found.length >= MAX_WINDOWS) return found;
  } catch {
    return found;
  }
  found.push(view);
  for (let i = 0; view[i]; i++) {
    sameOriginWindows(view[i], found);
    if (i + 1 >= view.length) break;
  }
  return found;
}

let tracker: Tracker | undefined;
const undo: (() => void)[] = [];

function stop(): void {
  if (tracker) tracker.stopped = true;
  tracker = undefined;
  while (undo.length) unlessForeign(undo.pop()!);
}

function start(joins: boolean): boolean {
  stop();
  try {
    tracker = new Tracker(sameOriginWindows(window, []), joins);
    followErrors(tracker, undo);
    for (const view of tracker.windows) {
      const patch = patcher(view, undo);
      hookTimers(tracker, view, patch);
      hookRequests(tracker, view, patch, undo);
      hookWindows(tracker, view, patch);
    }
    return true;
  } catch {
    // The page has removed a built-in that the hooks need. The action then settles by the clock.
    stop();
    return false;
  }
}

export const run: Run = (command, argument = "") => {
  if (command === "start") return start(argument === "joins");
  if (!tracker) return undefined;
  switch (command) {
    case "stop":
      return stop();
    case "enter":
      return tracker.enter("action");
    case "claim":
      return tracker.claim(argument);
    case "open":
      return tracker.open(+argument);
    case "ownTimer":
      return tracker.knownTimers++;
    case "cause":
      return tracker.cause();
    case "progress":
      return tracker.report();
  }
};
