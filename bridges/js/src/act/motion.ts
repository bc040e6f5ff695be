// The actions scroll and drag.
import { documentElement, frameDocument, invoke, isInPage, isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { DRAG, SCROLL } from "../generated/params";
import type { Item } from "../read/item";
import { isScrollable } from "../read/layout";
import { isReachable, standIn } from "../tree/labels";
import { action } from "./action";
import { aim, bringIntoView, hitTest, type Spot } from "./aim";
import { fire, mouseDown, moveTo, point, pointIn } from "./events";
import { labelOf, look, resolve } from "./target";

const DRAG_STEPS = 8;

const pageOf = (doc: Document): Element => doc.scrollingElement || documentElement(doc);
const canMove = (el: Element, dx: number): boolean =>
  (dx ? el.scrollWidth - el.clientWidth : el.scrollHeight - el.clientHeight) > 1;

/** The box that a swipe on the item would scroll. */
function scrollerOf(item: Item, dx: number): Element {
  const scrolls = (at: Item): boolean => (isScrollable(at) || at.tag === "textarea") && canMove(at.el, dx);
  const box = scrolls(item) ? item : item.above(scrolls);
  return box && !frameDocument(item.el) ? box.el : pageOf(frameDocument(item.el) || item.frame.doc);
}

export const scroll = action(SCROLL, (act, { ref, dx, dy }) => {
  const page = pageOf(document);
  const across = dy ? 0 : dx;
  if (!ref && !dx && !dy) refuse("bad_request", "Give dx or dy, or a ref to bring into view.");
  // Where the page itself doesn't scroll, as in many apps, the box under the middle of the screen is meant.
  const item = ref ? act.target() : !canMove(page, across) && hitTest(look(), innerWidth / 2, innerHeight / 2);
  if (item && ref && !isReachable(standIn(item) || item)) aim(item.el);
  const box = item ? scrollerOf(item, across) : page;
  const position = (): string => `${box.scrollLeft} ${box.scrollTop} ${pageYOffset}`;
  const was = position();
  act.begin();
  if (dx || dy) invoke(box, "scrollBy", { left: dx, top: dy, behavior: "instant" });
  else bringIntoView((standIn(item as Item) || (item as Item)).el, "center");
  act.verify = () => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = box;
    act.report.scroll = {
      x: Math.round(scrollLeft),
      y: Math.round(scrollTop),
      maxX: scrollWidth - clientWidth,
      maxY: scrollHeight - clientHeight,
    };
    if (position() === was && (dx || dy)) refuse("no_effect", "It can't scroll further that way.");
    return position() !== was;
  };
});

export const drag = action(DRAG, function* (act, { target, expectTarget, dx, dy }) {
  const source = act.target();
  const goal = target ? resolve(target, expectTarget) : undefined;
  if (!goal === !(dx || dy)) refuse("bad_request", "Give either a target or a distance (dx, dy).");
  if (goal) aim(goal.el);
  const from = act.aimAt(source.el);
  const isDraggable = (item: Item): boolean => (item.el as HTMLElement).draggable === true;
  const draggable = from.item.above(isDraggable) || (isDraggable(from.item) && from.item);
  const init = draggable && { dataTransfer: new DataTransfer() };
  const send = (spot: Spot, type: string, el = spot.item.el): boolean =>
    fire(el, "Drag", type, Object.assign(pointIn(spot), init));
  moveTo(from);
  const withMouse = point(from, "pointerdown", 1) ? mouseDown(from) : true;
  const native = draggable && withMouse && send(from, "dragstart", draggable.el);
  const to = goal ? aim(goal.el) : { x: from.x + dx, y: from.y + dy };
  let at = from;
  let accepted = false;
  // An element that captures the pointer gets its events wherever it goes.
  const tellSource = (type: string, buttons: number): unknown =>
    isInPage(from.item.el) &&
    !isWithin(at.item.el, source.el) &&
    point({ x: at.x, y: at.y, item: source }, type, buttons, { bubbles: false });
  for (let step = 1; step <= DRAG_STEPS + 1; step++) {
    yield 16;
    const part = Math.min(step / DRAG_STEPS, 1);
    const x = from.x + (to.x - from.x) * part;
    const y = from.y + (to.y - from.y) * part;
    const last = at;
    at = { x, y, item: hitTest(look(), x, y) || at.item };
    if (native) {
      if (at.item.el !== last.item.el) {
        send(at, "dragenter");
        send(last, "dragleave");
      }
      accepted = !send(at, "dragover");
    } else {
      moveTo(at, 1);
      tellSource("pointermove", 1);
    }
  }
  yield 16;
  if (native) {
    send(at, accepted ? "drop" : "dragleave");
    send(at, "dragend", draggable.el);
    if (!accepted) refuse("no_effect", `The ${labelOf(at.item)} takes no drop. Choose another target.`);
  } else {
    point(at, "pointerup");
    tellSource("pointerup", 0);
    point(at, "mouseup");
  }
});
