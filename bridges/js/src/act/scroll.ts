// The action scroll.
import { frameDocument } from "../core/dom";
import { refuse } from "../core/errors";
import { refuseObstacle } from "../finger/obstacles";
import { type Axis, isPinned, pageOf, reveal, type Scroller, scrollersOf, X, Y } from "../finger/scrollers";
import { hitTest, pointsIn, screenBox, shownBox } from "../finger/spot";
import { SCROLL } from "../generated/params";
import type { Item } from "../read/item";
import { type Box, boxOf, isFlat } from "../read/layout";
import { isReachable, standIn } from "../tree/labels";
import { action } from "./action";
import { aim } from "./aim";
import { itemNow, look } from "./target";

const boxAround = (item: Item, axis: Axis): Scroller | undefined =>
  scrollersOf(item, true).find((box) => box.moves(axis) && box.item.parent);

/** What lies at some points of an area, from its middle on. */
function itemsIn(area: Box): Item[] {
  const reading = look();
  return pointsIn(area).map(({ x, y }) => hitTest(reading, x, y) || reading.root);
}

/** The box that a finger on the item, or on the screen, would scroll. The page stands in where there is none. */
export function scrollerFor(item: Item | undefined, axis: Axis): Scroller {
  const page = pageOf(item || look().root);
  const own = item && !frameDocument(item.el) && boxAround(item, axis);
  if (own) return own;
  const under = itemsIn(item ? shownBox(item) : screenBox());
  // The page is meant, unless it doesn't scroll, as in many apps, or a sheet lies over it.
  const isOverlaid = isPinned(item || under[0]);
  if (page.moves(axis) && !isOverlaid) return page;
  const boxes = under.filter((hit) => !isOverlaid || isPinned(hit)).map((hit) => boxAround(hit, axis));
  return boxes.find(Boolean) || page;
}

export const scroll = action(SCROLL, (act, { ref, dx, dy }) => {
  if (!ref && !dx && !dy) refuse("bad_request", "Give dx or dy, or a ref to bring into view.");
  const item = ref ? act.target() : undefined;
  const shown = item && (standIn(item) || item);
  if (shown && !isReachable(shown)) aim(item.el);
  const axis = dx && !dy ? X : Y;
  const scroller = scrollerFor(item, axis);
  const moved = shown ? scrollersOf(shown, true).concat(scroller) : [scroller];
  const position = (): string => moved.map((box) => [box.at(X), box.at(Y)]).join();
  const was = position();
  act.begin();
  scroller.goBy(X, dx);
  scroller.goBy(Y, dy);
  if (shown && !dx && !dy) {
    reveal(shown.el);
    const now = itemNow(shown.el);
    if (!isFlat(boxOf(now)) && isFlat(shownBox(now))) {
      act.status.dispatched = "no";
      refuseObstacle(now, undefined);
    }
  }
  act.verify = () => {
    const [x, y] = [X, Y].map((way) => Math.round(scroller.at(way)));
    act.report.scroll = { x, y, maxX: scroller.range(X), maxY: scroller.range(Y) };
    if (position() !== was || !(dx || dy)) return position() !== was;
    const advice = scroller.moves(axis) ? "" : " Nothing there scrolls. If the page moves its content itself, swipe.";
    return refuse("no_effect", "It can't scroll further that way." + advice);
  };
});
