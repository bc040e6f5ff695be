// Says why a finger can't get to an element.
import { labelOf } from "../act/target";
import { NOTICES } from "../aria/facts";
import { roleOf } from "../aria/role";
import { isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { refOf } from "../core/refs";
import { tokens } from "../core/strings";
import type { Item } from "../read/item";
import { boxOf, intersect, isFlat } from "../read/layout";
import { excerpt } from "../secrets/scrub";
import { isReachable } from "../tree/labels";
import { scrollersOf, X, Y } from "./scrollers";
import { middleOf } from "./spot";

/** An element by its role and words or, without those, by its tag, id and first class; and its ref. */
function nameWithRef(item: Item): string {
  const label = labelOf(item);
  const part = (sign: string, word = ""): string =>
    /^[\w-]+$/.test(word) && !item.secret ? sign + excerpt(word, 40) : "";
  const selector = item.tag + part("#", item.attr("id")) + part(".", tokens(item.attr("class"))[0]);
  return `${label === item.tag ? selector : label} (${refOf(item.el)})`;
}

/** The whole of what covers the target: the dialog or outermost box round the hit. */
function wholeCover(hit: Item, target: Item): Item {
  while (hit.parent && !NOTICES[roleOf(hit)] && !isWithin(target.el, hit.parent.el)) hit = hit.parent;
  return hit;
}

/** For an item outside a box that no finger can scroll, such as a carousel's. */
function clipping(item: Item): string | undefined {
  const box = boxOf(item);
  for (const scroller of scrollersOf(item, true)) {
    const frame = scroller.box;
    if (scroller.item.el === item.el || isFlat(box) || isFlat(frame) || !isFlat(intersect(frame, box))) continue;
    const axis = box.right <= frame.left + 1 || box.left >= frame.right - 1 ? X : Y;
    if (scroller.isOpen(axis)) return undefined;
    if (scroller.isPage)
      return "is off the screen, and the page is locked against scrolling. Close what is open, or swipe.";
    const sign = middleOf(box)[axis.of] > middleOf(frame)[axis.of] ? "negative" : "positive";
    const advice = `Swipe on ${refOf(scroller.item.el)} with a ${sign} d${axis.of} to bring it in.`;
    return `is clipped by ${nameWithRef(scroller.item)}, which does not scroll. ${advice}`;
  }
  return undefined;
}

export function refuseObstacle(item: Item, cover: Item | undefined, waitedMs = 0): never {
  const time = waitedMs >= 1000 ? ` for ${Math.round(waitedMs / 1000)} s` : "";
  const reason = cover
    ? `is covered by ${nameWithRef(wholeCover(cover, item))}${time}. Deal with that first.`
    : (isReachable(item) && clipping(item)) || "is hidden or out of reach. Take a new snapshot.";
  return refuse("covered", `The ${labelOf(item)} ${reason}`);
}
