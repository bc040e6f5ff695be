// Tells whether a target, or what covers it, is on its way somewhere.
import type { Aim } from "../act/aim";
import { invoke, isWithin } from "../core/dom";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { lineage, middleOf } from "./spot";

const canListAnimations = "getAnimations" in Element.prototype;
const MOVES = /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|(max)?(height|width))/i;

/** Whether the item or an ancestor has an animation that ends within `ms`. Without `anyKind`, it must be one that moves. */
function isAnimated(item: Item | undefined, ms: number, anyKind: boolean): boolean {
  const counts = ({ playState, effect, currentTime }: Animation): boolean =>
    playState === "running" &&
    !!effect &&
    +effect.getComputedTiming().endTime! - +currentTime! <= ms &&
    (anyKind ||
      (effect as KeyframeEffect).getKeyframes().some((frame) => Object.keys(frame).some((key) => MOVES.test(key))));
  return canListAnimations && lineage(item).some(({ el }) => invoke(el, "getAnimations").some(counts));
}

/** Whether CSS is moving the target, or changing what keeps a finger from it, and will be done within `ms`. */
export const isInTransition = ({ item, spot, cover }: Aim, ms: number): boolean =>
  isAnimated(item, ms, !spot) || (!spot && isAnimated(cover, ms, true));

/** Whether the styles leave room for a change that only a second look can show, as a script's animation is. */
export function mayBeChanging({ item, cover }: Aim): boolean {
  const mayChange = (inlineStyle: RegExp) => (box: Item) =>
    inlineStyle.test(box.attr("style")) ||
    (!canListAnimations && /[1-9]/.test(box.style.transitionDuration + box.style.animationDuration));
  return (
    lineage(item).some(mayChange(/transform|translate|(left|top|right|bottom): *-?[1-9]/)) ||
    lineage(cover).some(mayChange(/opacity|transform|translate/))
  );
}

/** Two looks give the same text if nothing has moved or faded between them. A target that only pulses is still. */
export function poseOf({ item, spot, cover }: Aim): string {
  const place = (box: Item): number[] => Object.values(middleOf(boxOf(box))).map(Math.round);
  const whole = spot
    ? []
    : lineage(cover)
        .filter((box) => !isWithin(item.el, box.el))
        .slice(-2);
  return [place(item), !spot, whole.map((box) => [place(box), box.style.opacity])].join();
}
