// The method "spinners": the signs of loading that have no words, and so are not in the compact tree.
import { pageIdentity } from "../core/identity";
import { defaultOptions } from "../core/options";
import type { Spinners } from "../generated/messages";
import type { Item } from "../read/item";
import { busyIndicators, isOnScreen } from "../settle/busy";
import { readSeen } from "./seen";

/** What turns more slowly is decoration. */
const SLOWEST_TURN_MS = 3000;
const NAMES = /spin|load(er|ing)|skeleton|shimmer/i;

function tellsOfLoading(animation: Animation, item: Item): boolean {
  const effect = animation.effect as KeyframeEffect;
  const { iterations, duration } = effect.getComputedTiming();
  if (animation.playState !== "running" || iterations !== Infinity || +duration! > SLOWEST_TURN_MS) return false;
  const turns = effect.getKeyframes().some((frame) => /rotate\((360deg|359deg|1turn)/.test("" + frame.transform));
  return turns || NAMES.test(`${item.tag} ${item.attr("class")} ${(animation as CSSAnimation).animationName}`);
}

export function spinners(): Spinners {
  // Only a read finds the shadow roots and the frames.
  const { reading } = readSeen(defaultOptions()).item.frame;
  let count = busyIndicators(reading.roots).length;
  for (const root of reading.roots)
    for (const animation of root.getAnimations?.() || []) {
      const target = (animation.effect as KeyframeEffect | null)?.target;
      const item = target && reading.itemOf(target);
      if (item && tellsOfLoading(animation, item) && isOnScreen(item)) count++;
    }
  return { ...pageIdentity(), count };
}
