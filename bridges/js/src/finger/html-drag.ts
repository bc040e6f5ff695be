// HTML drag and drop, which takes over from a pressed mouse.
import { fire } from "../act/events";
import { itemNow, labelOf } from "../act/target";
import { isInPage } from "../core/dom";
import { refuse } from "../core/errors";
import type { Mouse } from "./mouse";
import { between, coordinates, lineage, type Point, type Spot, spotAt } from "./spot";
import { type Doing, during, FRAME_MS, SAME_TASK } from "./timing";

const MOVE_MS = 160;

export const draggableAt = ({ item }: Spot): Element | undefined =>
  lineage(item).find(({ el, frame }) => frame === item.frame && (el as HTMLElement).draggable === true)?.el;

/** Drags, if the page lets a drag start where the mouse is pressed, and tells whether it did. */
export function* dragAndDrop(mouse: Mouse, destination: () => Point): Doing<boolean> {
  const from = mouse.at;
  const source = !mouse.isRefused && isInPage(from.item.el) && draggableAt({ ...from, item: itemNow(from.item.el) });
  if (!source) return false;
  const dataTransfer = new DataTransfer();
  const send = (spot: Spot, type: string, el = spot.item.el): boolean =>
    fire(el, "Drag", type, { ...coordinates(spot), dataTransfer });
  if (!send(from, "dragstart", source)) return false;
  mouse.cancel();
  const to = destination();
  let at: Spot | undefined;
  let isAccepted = false;
  function* move(part: number): Doing {
    const last = at;
    at = spotAt(between(from, to, part));
    send(at, "drag", source as Element);
    if (at.item.el !== last?.item.el) {
      send(at, "dragenter");
      if (last) send(last, "dragleave");
    }
    yield SAME_TASK;
    isAccepted = !send(at, "dragover");
  }
  yield* during(MOVE_MS, move);
  yield FRAME_MS;
  yield* move(1);
  yield FRAME_MS;
  send(at!, isAccepted ? "drop" : "dragleave");
  yield SAME_TASK;
  send(at!, "dragend", source);
  return isAccepted || refuse("no_effect", `The ${labelOf(at!.item)} takes no drop. Choose another target.`);
}
