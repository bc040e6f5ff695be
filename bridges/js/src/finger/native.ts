// Leaves a tap to the host's real input, and checks that it arrives.
import type { Action } from "../act/action";
import { tryAim } from "../act/aim";
import { windowOf } from "../act/events";
import { checkEnabled, itemNow, labelOf } from "../act/target";
import { now } from "../core/clock";
import { focusedElement, rootNode } from "../core/dom";
import { refuse } from "../core/errors";
import { topVisualViewport } from "../frames/placement";
import { listen } from "../live/watcher";
import { refuseObstacle } from "./obstacles";
import { watchUntilStill } from "./reach";
import { distance, isForeignFrame, type Spot } from "./spot";
import type { Doing } from "./timing";

/** How long a tap that nothing can confirm gets, from when the host was asked for it. */
const UNSEEN_TAP_MS = 700;
/** How long a host's tap may take to land, and how far its target may move meanwhile. */
const TAP_DELAY_MS = 150;
const TOLERANCE = 8;

/** Begins the action, and gives a test of whether a real tap has come. */
function listenForTap(act: Action, spot: Spot): () => boolean {
  const { el } = spot.item;
  act.begin(spot);
  act.report.visualViewport = topVisualViewport();
  let hasCome = false;
  let hasHit = false;
  const onTap = (event: Event): void => {
    if (!event.isTrusted) return;
    const path = event.composedPath();
    hasCome = true;
    hasHit ||= path.includes(el) || path.includes(act.subject!);
    act.awaitsTap = false;
  };
  // The window's listeners can't see into a closed shadow root.
  for (const at of [windowOf(el), rootNode(el)]) act.stops.push(listen(at, "pointerup touchend click", onTap));
  // No event comes out of a cross-origin frame. The focus going there is the only sign, and it may be there already.
  const isFrame = isForeignFrame(spot.item);
  const wasFocused = focusedElement() === el;
  let askedAt = 0;
  const isInFrame = (): boolean =>
    isFrame && !hasCome && (wasFocused ? now() - (askedAt ||= now()) > UNSEEN_TAP_MS : focusedElement() === el);
  act.pending = () => !hasHit && !isInFrame();
  act.verify = () => {
    if (hasHit || isInFrame()) return;
    act.status.dispatched = "unknown";
    refuse("no_effect", "The native tap did not reach the element. Take a new snapshot.");
  };
  return () => hasCome;
}

export function tapNativelyAt(act: Action, spot: Spot): void {
  listenForTap(act, spot);
  act.awaitsTap = true;
}

export function* tapNatively(act: Action, el: Element): Doing {
  checkEnabled(itemNow(el));
  const first = tryAim(el);
  // A host of release 0.1.0 taps the point of the first reply at once, so that must have one and listen for the tap.
  if (!first.spot && !act.params.canTap) refuseObstacle(first.item, first.cover);
  const early = first.spot && listenForTap(act, first.spot);
  act.status.dispatched = "no";
  const { item, spot, moves } = yield* watchUntilStill(act, first, early);
  if (moves) {
    yield TAP_DELAY_MS;
    const later = tryAim(el).spot;
    if (!early?.() && (!later || distance(later, spot!) > TOLERANCE))
      refuse("covered", `The ${labelOf(item)} keeps moving, so a native tap would miss it. Click it without native.`);
  }
  if (early?.()) act.begin();
  else tapNativelyAt(act, spot!);
}
