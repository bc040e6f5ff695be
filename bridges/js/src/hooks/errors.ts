// Asks the early script, if the page has it, for the errors that an action causes.
import { globalOf, type LogEntry } from "../early/state";
import type { Tracker } from "./tracker";

const gistOf = ({ kind, text }: LogEntry): string => kind + text.slice(0, 200).replace(/\d+/g, "0");

/** An engine reports an exception after its task, so its cause is often unknown. It is left out only on evidence. */
export function followErrors(tracker: Tracker, undo: (() => void)[]): void {
  const early = globalOf(window)?.early;
  if (!early) return;
  // What the page has said by itself before, it will say again.
  const habits = early.logs.filter((entry) => !entry.byAction).map(gistOf);
  early.follower = {
    fetchHooks: new WeakMap(),
    ownsRequest: () => tracker.ownsRequest(),
    mayOwn(entry) {
      const cause = tracker.cause();
      return cause === "action" || (cause !== "page" && !habits.includes(gistOf(entry)));
    },
    errors: (tracker.progress.errors = []),
  };
  undo.push(() => (early.follower = undefined));
}
