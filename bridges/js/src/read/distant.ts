// A quick look at where elements are, so that a snapshot of the screen, or a short one, need not read the whole page.
import { clientRect, computedStyle, flatParent, nodeMap, parentNode, queryAll, shadowRoot } from "../core/dom";
import type { Reading } from "./reading";

const NEAR = 0;
const ABOVE = 1;
const BELOW = 2;

/**
 * Finds the elements that are more than a screen from the screen, and hold nothing nearer. The first `head` elements,
 * dialogs, owners and the focus are always read. So are shadow hosts, whose content this doesn't see.
 */
export function markDistant(reading: Reading, head: number): void {
  const places = (reading.distant = nodeMap<number>());
  const keep = (el: Element | null): void => {
    for (; el && places.get(el) !== NEAR; el = flatParent(el)) {
      if (places.get(el)) reading.unread--;
      places.set(el, NEAR);
    }
  };
  keep(reading.focus);
  for (const el of queryAll(document, "dialog,[role$=dialog],[aria-owns]")) [el, ...queryAll(el, "*")].forEach(keep);
  const all = queryAll(document, "*");
  for (let i = head; i < all.length; i++) {
    const el = all[i];
    let place = BELOW;
    // What flows in a box far below is down there too, and its style is cheaper to read than its box.
    if (places.get(parentNode(el)!) !== BELOW || /fixed|absolute/.test(computedStyle(el).position)) {
      const box = clientRect(el);
      place = box.top > reading.farEdge ? BELOW : box.bottom < -reading.farEdge / 2 ? ABOVE : NEAR;
    }
    if (place === NEAR || places.get(el) === NEAR || shadowRoot(el)) keep(el);
    else {
      places.set(el, place);
      reading.unread++;
    }
  }
}
