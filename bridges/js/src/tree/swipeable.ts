// The boxes that a swipe brings more content into.
import { session } from "../core/shared";
import { hasText } from "../core/strings";
import { nearChildrenOf, visibleText } from "../read/children";
import { isOnMovedTrack } from "../read/clipping";
import { pageFact } from "../read/facts";
import type { Item } from "../read/item";
import { isControl } from "./describe";

function someOnTrack(item: Item, test: (item: Item) => boolean): boolean {
  return nearChildrenOf(item).some(
    (child) =>
      typeof child !== "string" &&
      !child.unrendered &&
      !!child.window &&
      (test(child) || (child.trackLevels > 0 && !child.isWindow && someOnTrack(child, test))),
  );
}

/** Ornaments that stick out of a box don't count. */
const hasContent = (item: Item): boolean =>
  item.tag === "img" ||
  isControl(item) ||
  hasText(visibleText(item, 1)) ||
  nearChildrenOf(item).some((child) => typeof child !== "string" && hasContent(child));

const findsMore = pageFact((window): boolean => {
  // It leaves only upright strokes to the browser, so its script takes the sideways ones.
  if (window.style.touchAction === "pan-y" && !window.scrolls) return true;
  // A swipe cell that has been opened hides nothing, and stays what it was.
  const wasOffered = !!session().refs.get(window.el) && !isControl(window);
  return someOnTrack(window, (item) => (item.clipped ? hasContent(item) : wasOffered && isOnMovedTrack(item)));
});

export const isSwipeable = (item: Item): boolean => item.isWindow && findsMore(item);
