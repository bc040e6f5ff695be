// Sets a slider or a spin button that is no input: by its keys or, if it has none, by dragging its thumb.
import type { Action } from "../act/action";
import { findSpot, hitTest } from "../act/aim";
import { focus } from "../act/events";
import { itemNow, labelOf, look, mismatch } from "../act/target";
import { roleOf } from "../aria/role";
import { isInPage } from "../core/dom";
import { refuse } from "../core/errors";
import { stroke, tap } from "../finger/gestures";
import { reach } from "../finger/reach";
import { listen } from "../live/watcher";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { setAndTell } from "./editing";
import type { Field } from "./fields";
import { hasFocus } from "./focus";
import { keystroke } from "./keystroke";

const MAX_KEYS = 1000;
/** With more steps than this to go, the page keys are worth a try. */
const FAR_STEPS = 20;
const MAX_DRAGS = 6;
const DRAG_MS = 200;
/** A finger that moves less than this is taken for a tap. */
const MIN_DRAG = 18;
const ANSWER_MS = 300;

interface Scale {
  min: number;
  max: number;
  goal: number;
  vertical: boolean;
  /** How far the value is below the goal, with no rounding error. */
  gap: () => number;
}

/** Presses a key, and gives how far it moved the value. */
function* nudge(act: Action, { gap }: Scale, key: string): Generator<number, number> {
  const before = gap();
  yield* keystroke(act, key);
  for (let waits = 0; waits < 10 && gap() === before; waits++) yield 10;
  return before - gap();
}

/** Repeats whichever of two opposite keys leads to the goal, while that brings the value nearer. Gives its step. */
function* approach(act: Action, scale: Scale, keys: string[], until = (): boolean => false): Generator<number, number> {
  let [key, opposite] = scale.gap() > 0 ? keys : [keys[1], keys[0]];
  let step = 0;
  for (let presses = 0; presses < MAX_KEYS && Math.abs(scale.gap()) > step / 2 && !(step && until()); presses++) {
    const before = scale.gap();
    const moved = yield* nudge(act, scale, key);
    // A slider may run from right to left.
    if (!presses && moved * before <= 0) [key, opposite] = [opposite, key];
    else if (moved * before <= 0 || scale.gap() * before < 0) return Math.abs(moved) || step;
    step = Math.abs(moved);
  }
  return step;
}

function* moveByKeys(act: Action, scale: Scale): Generator<number, boolean> {
  const sideways = ["ArrowRight", "ArrowLeft"];
  const upright = ["ArrowUp", "ArrowDown"];
  for (const arrows of scale.vertical ? [upright, sideways] : [sideways, upright]) {
    const step = yield* approach(act, scale, arrows, () => true);
    if (!step) continue;
    if (Math.abs(scale.gap()) > step * FAR_STEPS) yield* approach(act, scale, ["PageUp", "PageDown"]);
    if (Math.abs(scale.gap()) > step / 2) yield* approach(act, scale, arrows);
    return true;
  }
  return false;
}

function* moveByDragging(act: Action, { min, max, goal, vertical, gap }: Scale): Generator<number, void> {
  const lengthOf = (item: Item, along = true): number => {
    const box = boxOf(item);
    return vertical === along ? box.bottom - box.top : box.right - box.left;
  };
  const item = itemNow(act.subject!);
  // The role is on the thumb or on the whole track.
  const isTrack = lengthOf(item) > lengthOf(item, false) * 3;
  const track = isTrack ? item : item.above((around) => lengthOf(around) > Math.max(lengthOf(item) * 3, MIN_DRAG * 3));
  if (!track) return;
  const backwards = vertical || item.style.direction === "rtl";
  let pixelsPerUnit = ((backwards ? -1 : 1) * lengthOf(track)) / (max - min);
  for (let drags = 0; drags < MAX_DRAGS && gap(); drags++) {
    const before = gap();
    let spot = yield* reach(act, act.subject!);
    if (isTrack) {
      const box = boxOf(itemNow(act.subject!));
      const share = Math.min(Math.max((goal - before - min) / (max - min), 0.01), 0.99);
      const offset = lengthOf(track) * (backwards ? 1 - share : share);
      const at = vertical ? { x: spot.x, y: box.top + offset } : { x: box.left + offset, y: spot.y };
      spot = { ...spot, ...at, item: hitTest(look(), at.x, at.y) || spot.item };
    }
    let distance = before * pixelsPerUnit;
    // For a small change, the thumb goes away first, to the side that has room.
    if (Math.abs(distance) < MIN_DRAG && drags < MAX_DRAGS - 1)
      distance = Math.sign(((min + max) / 2 - goal || 1) * pixelsPerUnit) * MIN_DRAG * 3;
    yield* stroke(spot, { x: spot.x + (vertical ? 0 : distance), y: spot.y + (vertical ? distance : 0) }, DRAG_MS);
    yield* act.rest(ANSWER_MS);
    const value = goal - gap();
    if (gap() === before) return;
    if (value > min && value < max) pixelsPerUnit = distance / (before - gap());
  }
}

/** Many pages use a range input's value only when the finger lifts, so the thumb gets a tap where it now is. */
export function* releaseThumb(act: Action, el: Field, value: string): Generator<number, void> {
  yield* act.rest(ANSWER_MS);
  if (!isInPage(el) || el.value !== value) return;
  const item = itemNow(el);
  const spot = findSpot(item);
  if (!spot) return;
  const { left, right, top, bottom } = boxOf(item);
  const share = (+value - +el.min) / (+(el.max || 100) - +el.min);
  const isTrack = spot.item.el === el && right - left > bottom - top;
  const x = left + (right - left) * (item.style.direction === "rtl" ? 1 - share : share);
  // WebKit moves the thumb to an untrusted press too.
  act.stops.push(listen(el, "mousedown", (event) => event.isTrusted || event.preventDefault()));
  yield* tap(isTrack ? { ...spot, x } : spot);
  yield* act.rest(ANSWER_MS);
  // A page that goes by the finger's place may be a step out.
  if (isInPage(el) && el.value !== value) setAndTell(el, "value", value);
}

export function* fillSlider(act: Action, item: Item, text: string): Generator<number, void> {
  const numberIn = (name: string): number => parseFloat(itemNow(act.subject!).attr("aria-value" + name));
  const goal = text.trim() ? +text : NaN;
  const [was, min, max] = ["now", "min", "max"].map(numberIn);
  if (isNaN(goal) || goal < min || goal > max)
    refuse("mismatch", `The ${labelOf(item)} can't hold that. Give a number in its range.`);
  const isSlider = roleOf(item) === "slider";
  const scale: Scale = {
    // These are ARIA's defaults for a slider.
    min: min || 0,
    max: isNaN(max) ? 100 : max,
    goal,
    vertical: !isSlider || item.word("aria-orientation") === "vertical",
    gap: () => +(goal - numberIn("now")).toFixed(6),
  };
  yield* reach(act, item.el);
  focus(item.el);
  yield 0;
  const hasKeys = scale.gap() && hasFocus(item.el) && (yield* moveByKeys(act, scale));
  if (!hasKeys && isSlider) yield* moveByDragging(act, scale);
  act.verify = () => {
    if (scale.gap() !== 0) mismatch(item, "" + numberIn("now"), "" + was);
  };
}
