// Gets a finger to an element.
import type { Action } from "../act/action";
import type { Spot } from "../act/aim";

/** The last checks, after which the events go out. */
export function* reach(act: Action, el: Element): Generator<number, Spot> {
  const spot = act.aimAt(el);
  yield 0;
  return spot;
}
