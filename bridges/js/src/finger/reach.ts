// Gets a finger to an element, once that is still and uncovered.
import type { Action } from "../act/action";
import { type Aim, tryAim } from "../act/aim";
import { checkEnabled, itemNow, labelOf, resolve } from "../act/target";
import { now } from "../core/clock";
import { isInPage } from "../core/dom";
import { refuse } from "../core/errors";
import type { Item } from "../read/item";
import { refuseObstacle } from "./obstacles";
import { isForeignFrame, type Spot } from "./spot";
import { isInTransition, mayBeChanging, poseOf } from "./stillness";
import { type Doing, nextFrame } from "./timing";

/** What has been seen to move may only be between two steps, so it must then rest for this long. */
const REST_MS = 80;

/** Aims until the element is still, for at most the action's limit, or until `isOver`. */
export function* watchUntilStill(
  act: Action,
  first: Aim,
  isOver = (): boolean => false,
  aimAgain = (): Aim => tryAim(first.item.el),
): Doing<Aim & { moves: boolean }> {
  const { el } = first.item;
  const start = now();
  const left = (): number => start + act.params.limitMs - now();
  let aim = first;
  let pose = poseOf(aim);
  let movedAt = -Infinity;
  let moves = !!aim.spot || isInTransition(aim, left()) || mayBeChanging(aim);
  while (moves) {
    yield* nextFrame();
    if (isOver()) return { ...first, moves: false };
    if (!isInPage(el)) refuse("stale_ref", `The ${labelOf(first.item)} has left the page. Take a new snapshot.`);
    aim = aimAgain();
    const last = pose;
    pose = poseOf(aim);
    // A cover that has faded out is often removed a moment later.
    const inTransition = isInTransition(aim, left());
    if (pose !== last || (inTransition && !aim.spot)) movedAt = now();
    moves = inTransition || now() - movedAt < REST_MS * (aim.spot ? 1 : 3);
    if (left() <= 0) break;
  }
  if (!aim.spot) refuseObstacle(aim.item, aim.cover, now() - start);
  // The page has run since the action found its target, which may now stand for something else.
  if (act.params.ref && act.status.dispatched === "no") resolve(act.params.ref, act.params.expect);
  return { ...aim, moves };
}

/** Finds a spot on an element, scrolling and waiting if it must. A script's events hit even one that never stops. */
export function* approach(act: Action, el: Element): Doing<Spot> {
  const first = tryAim(el);
  checkScriptable(act, first.item);
  if (first.spot) act.reportPoint(first.spot);
  return (yield* watchUntilStill(act, first)).spot!;
}

/** The last checks, after which the events go out. */
export function* reach(act: Action, el: Element): Doing<Spot> {
  checkEnabled(itemNow(el));
  const spot = yield* approach(act, el);
  checkEnabled(itemNow(el));
  return act.begin(spot);
}

/** A script's events stop at the edge of a frame that it can't enter. */
export function checkScriptable(act: Action, item: Item): void {
  if (isForeignFrame(item)) refuse("unsupported", "A script can't act in a cross-origin frame." + act.nativeAdvice);
}
