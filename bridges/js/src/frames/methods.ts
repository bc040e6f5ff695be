// The methods through which a host acts across documents: frames, approach and accompany.
import { action } from "../act/action";
import { type Aim, tryAim } from "../act/aim";
import { itemNow, look } from "../act/target";
import { isWithin } from "../core/dom";
import { pageIdentity } from "../core/identity";
import { readParams, type Rules } from "../core/params";
import { watchUntilStill } from "../finger/reach";
import { reveal } from "../finger/scrollers";
import { hitTest, middleOf, type Point, shownBox } from "../finger/spot";
import { ACCOMPANY, APPROACH, FRAMES } from "../generated/params";
import type { Box } from "../read/layout";
import { Frame } from "../read/reading";
import { foreignFramesIn } from "./elements";
import { fromTopViewport } from "./placement";
import { placeOf } from "./places";
import { canJoin, slotOf } from "./slots";

const POINT: Rules<Point> = {
  x: { type: "number", default: 0, required: true },
  y: { type: "number", default: 0, required: true },
};

/** It reads no tree, so the depth of the DOM stands in for that of the tree. */
export function frames(params: object): object {
  const { x, y, focus } = readParams(params, FRAMES);
  const reading = look();
  const point = fromTopViewport(x, y);
  const target = focus ? reading.focus : x >= 0 && hitTest(reading, point.x, point.y)?.el;
  const items = foreignFramesIn(document).map((el) => reading.itemOf(el));
  return {
    ...pageIdentity(),
    place: placeOf(window, innerWidth, innerHeight),
    frames: items.filter(canJoin).map((item) => ({ ...slotOf(item, item.depth), isTarget: item.el === target })),
  };
}

/** Aims at a point of a frame's own viewport. */
function aimThrough(el: Element, inner: Point): Aim {
  const dot = (): Box => {
    const { x, y, scale } = Frame.inside(itemNow(el));
    const [left, top] = [x + inner.x * scale, y + inner.y * scale];
    return { left, top, right: left, bottom: top };
  };
  let cover: Aim["cover"];
  // A bar that is fixed over one part of the screen leaves another free.
  for (const place of [undefined, 0.5, 0.1, 0.9]) {
    if (place) reveal(el, place, dot);
    const item = itemNow(el);
    const { x, y } = middleOf(dot());
    const hit = hitTest(item.frame.reading, x, y);
    if (hit?.el === el) return { item, spot: { x, y, item } };
    if (hit && !isWithin(el, hit.el)) cover ||= hit;
  }
  return { item: itemNow(el), cover };
}

/** Whether the node itself is within reach is for its action to say, so only a frame's element is refused here. */
export const approach = action(APPROACH, function* (act, { through }) {
  const { el } = act.target();
  act.leavesPageAlone = true;
  const inner = through && readParams(through, POINT);
  const aimAgain = inner ? (): Aim => aimThrough(el, inner) : undefined;
  const { item, spot } = aimAgain ? yield* watchUntilStill(act, aimAgain(), undefined, aimAgain) : tryAim(el);
  const { x, y } = spot || middleOf(shownBox(item));
  act.report.point = { x, y };
});

export const accompany = action(ACCOMPANY, (act, { isNew }) => {
  act.part = isNew ? "arrival" : "company";
  act.hasCause = !isNew;
  act.waitsForQuiet ||= isNew;
  if (isNew) act.notes.push("A frame shows a new page");
  act.begin();
});
