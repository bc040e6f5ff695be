// Tells taps, holds, swipes, drags and pinches apart.
import { inputType } from "../aria/role";
import { checkedState } from "../aria/states";
import { isInPage } from "../core/dom";
import { distance, type Point } from "../finger/spot";
import type { RecordedStep } from "../generated/messages";
import { isPicked } from "../keyboard/fields";
import { look } from "../snapshot";
import { placesAround, settleScroll, type Start, watchScroll } from "./scrolling";
import { type Slide, watchSliders } from "./sliders";
import { type Subject, subjectOf } from "./subject";
import { add, endReview, revise, tape } from "./tape";

/** A finger that stays within this has not moved. The mouse is steadier. */
const SLOP = { touch: 15, mouse: 5 };
const LONG_PRESS_MS = 500;
const DOUBLE_TAP_MS = 300;
/** A stroke that rests this long before it lifts, or is slower than this many pixels a millisecond, flings nothing. */
const REST_MS = 150;
const FLING_SPEED = 0.1;

interface Sample extends Point {
  time: number;
}

interface Gesture extends Start {
  first: Sample;
  latest: Sample;
  slop: number;
  slide: Slide;
  /** When it first went past the slop. */
  movedAt?: number;
  /** The browser took it over, as it does to scroll. */
  isCancelled?: boolean;
  /** The first and the latest distance between two fingers. */
  spread?: [number, number];
}

let gesture: Gesture | undefined;
/** The latest tap, which a second tap, typing or a choice of files may take over. */
export let lastTap: { step: RecordedStep; subject: Subject; at: Sample } | undefined;

const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => ({ x: clientX, y: clientY });

export function onPointerDown(target: Element, event: PointerEvent): void {
  if (!event.isPrimary || event.button) return;
  endReview();
  const first = { ...pointOf(event), time: event.timeStamp };
  const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.touch;
  const subject = subjectOf(target);
  gesture = { subject, places: placesAround(target), first, latest: first, slop, slide: watchSliders(subject) };
}

function moveTo(point: Point, time: number): void {
  if (!gesture || distance(point, gesture.latest) < 1) return;
  gesture.latest = { ...point, time };
  if (distance(point, gesture.first) > gesture.slop) gesture.movedAt ??= time;
}

export function onPointerMove(_: Element, event: PointerEvent): void {
  if (event.isPrimary) moveTo(pointOf(event), event.timeStamp);
}

export function onPointerCancel(): void {
  if (gesture) gesture.isCancelled = true;
}

/** Pointer events end once the browser scrolls, and touch events go on. */
export function onTouch(_: Element, { touches, timeStamp }: TouchEvent): void {
  if (!gesture || !touches.length) return;
  if (touches.length < 2) return moveTo(pointOf(touches[0]), timeStamp);
  const spread = distance(pointOf(touches[0]), pointOf(touches[1]));
  gesture.spread = [gesture.spread?.[0] || spread, spread];
}

export function onLift(_: Element, event: PointerEvent | TouchEvent | DragEvent): void {
  if (!gesture || (event as PointerEvent).isPrimary === false || (event as TouchEvent).touches?.length) return;
  if (event.type === "dragend") moveTo(pointOf(event as DragEvent), gesture.latest.time);
  const ended = gesture;
  gesture = undefined;
  const { subject, first, spread, movedAt, isCancelled } = ended;
  const { item } = subject.node;
  const held = event.timeStamp - first.time;
  // The value that these end up with is the step.
  if (inputType(item) === "range") return;
  if (spread) begin(subject, { method: "pinch", amount: Math.round((spread[1] / spread[0]) * 100) / 100 });
  else if (movedAt !== undefined || (isCancelled && held < LONG_PRESS_MS)) stroke(ended, event.timeStamp);
  else if (held >= LONG_PRESS_MS && subject.steps)
    begin(subject, { method: "longPress", amount: Math.round(held / 100) * 100 });
  else if (item.tag !== "select" && !isPicked(item) && inputType(item) !== "file") tap(ended, event.timeStamp);
}

/** Adds a step on an element. */
export function begin(subject: Subject, deed: Parameters<typeof add>[0]): RecordedStep {
  endReview();
  settleScroll(subject);
  tape.before = subject.scene;
  return add({ steps: subject.steps, ...deed });
}

function followSlide(step: RecordedStep, slide: Slide): void {
  tape.review = () => {
    const deed = slide();
    if (deed) revise(step, deed);
  };
}

function stroke(ended: Gesture, time: number): void {
  const { subject, first, latest, movedAt = time, isCancelled } = ended;
  const { steps } = subject;
  const isFlung = time - latest.time < REST_MS && distance(first, latest) >= FLING_SPEED * (time - movedAt);
  const isHeldFirst = movedAt - first.time >= LONG_PRESS_MS;
  const method = steps && (!isFlung || isHeldFirst || ended.slop === SLOP.mouse) ? "drag" : "swipe";
  const deed = { method, steps, x: Math.round(latest.x - first.x), y: Math.round(latest.y - first.y) };
  const earlier = tape.last;
  if (isCancelled) return watchScroll(ended, add(deed.x || deed.y ? deed : { method: "none" }), earlier);
  followSlide(begin(subject, deed), ended.slide);
}

function tap({ subject, first, slide }: Gesture, time: number): void {
  const { steps, node, byPoint } = subject;
  const { el, frame } = node.item;
  const isToggle = /^(checkbox|radio|switch)$/.test(node.role);
  const isSecond =
    lastTap &&
    lastTap.step === tape.last &&
    lastTap.subject.node.item.el === el &&
    first.time - lastTap.at.time < DOUBLE_TAP_MS;
  if (isSecond && steps && !isToggle && distance(first, lastTap!.at) < SLOP.touch) {
    revise(lastTap!.step, { method: "doubleClick", steps: lastTap!.subject.steps });
    return;
  }
  const point = { x: Math.round(frame.x + first.x * frame.scale), y: Math.round(frame.y + first.y * frame.scale) };
  const step = begin(subject, byPoint ? { method: "clickAt", steps: undefined, ...point } : { method: "click" });
  lastTap = { step, subject, at: { ...first, time } };
  if (!isToggle || !steps) followSlide(step, slide);
  else
    tape.review = () => {
      const isOn = isInPage(el) ? checkedState(look().itemOf(el)) : "mixed";
      const hasTurned = isOn !== "mixed" && isOn !== (node.state?.checked ?? false);
      revise(step, hasTurned ? { method: "check", steps, isOn } : { method: "click", steps });
    };
}
