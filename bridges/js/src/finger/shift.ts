// What a gesture does to a panel, a map or a photo shows in no tree, so it is measured.
import type { Action } from "../act/action";
import { itemNow } from "../act/target";
import { isInPage } from "../core/dom";
import { type Box, boxOf, isFlat } from "../read/layout";
import type { Pan } from "./pan";
import { middleOf, type Spot } from "./spot";

/** Less than this may be a pressed look. */
const LEAST_PX = 8;
const LEAST_GROWTH = 1.15;

function describe(was: Box, is: Box): string | undefined {
  if (isFlat(was) || isFlat(is)) return undefined;
  const scales = [(is.right - is.left) / (was.right - was.left), (is.bottom - is.top) / (was.bottom - was.top)];
  if (Math.min(...scales) > LEAST_GROWTH || Math.max(...scales) < 1 / LEAST_GROWTH)
    return `is now ${+scales[0].toFixed(2)} times its size`;
  const along = (axis: "x" | "y", back: string, forth: string): string[] => {
    const length = Math.round(middleOf(is)[axis] - middleOf(was)[axis]);
    return Math.abs(length) < LEAST_PX ? [] : [`${Math.abs(length)} px ${length < 0 ? back : forth}`];
  };
  const ways = along("x", "left", "right").concat(along("y", "up", "down"));
  return ways.length ? "moved " + ways.join(" and ") : undefined;
}

/** Comes before a gesture, and what it gives after it. A scroll, or a new place or size, is then an effect. */
export function watchShift(act: Action, { item }: Spot): (pan?: Pan) => void {
  const was = boxOf(itemNow(item.el));
  const hasShifted = (): boolean => {
    const now = isInPage(item.el) && itemNow(item.el);
    const shift = now && act.settling!.watch.causes.mayHaveMoved(now) && describe(was, boxOf(now));
    act.finding = shift ? `What was touched ${shift}.` : undefined;
    return !!shift;
  };
  return (pan) => void (act.verify = () => pan?.hasScrolled || hasShifted());
}
