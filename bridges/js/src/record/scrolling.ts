// Scrolls by a finger or a wheel. A locator's action scrolls by itself, so a test keeps only those that it needs.
import { flatParent, isWithin } from "../core/dom";
import { clamp, Scroller } from "../finger/scrollers";
import type { RecordedStep } from "../generated/messages";
import { look } from "../snapshot";
import { matchesIn, type Subject, subjectOf } from "./subject";
import { add, append, type Deed, endReview, revise, tape } from "./tape";

const TURN_GAP_MS = 500;

/** Where a box stands, and how far it can scroll. */
interface Place {
  el: Element;
  x: number;
  y: number;
  rangeX: number;
  rangeY: number;
}

/** What may turn into a scroll, with the places of all that it could move. */
export interface Start {
  subject: Subject;
  places: Place[];
}

/** The last step, if it is a scroll. */
let run: { subject: Subject; from: Place; step: RecordedStep } | undefined;
let wheeledAt = -Infinity;

const placeOf = (el: Element): Place => ({
  el,
  x: el.scrollLeft,
  y: el.scrollTop,
  rangeX: el.scrollWidth - el.clientWidth,
  rangeY: el.scrollHeight - el.clientHeight,
});

export function placesAround(target: Element): Place[] {
  const places: Place[] = [];
  for (let el: Element | null = target; el; el = flatParent(el)) places.push(placeOf(el));
  return places;
}

const areApart = (a: Place, b: Place): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) >= 1;
const haveOneRange = (a: Place, b: Place): boolean => a.rangeX === b.rangeX && a.rangeY === b.rangeY;

function deedOf(subject: Subject, from: Place, to: Place): Deed {
  if (!areApart(from, to)) return { method: "none" };
  const steps = from.el === document.scrollingElement ? undefined : subject.steps;
  return { method: "scroll", steps, x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) };
}

/** A box that loads more under the finger goes past its old end. A test's scroll stops there, so the rest is a new step. */
function followRun(): void {
  const { subject, from, step } = run!;
  const to = placeOf(from.el);
  const oldEnd = { ...to, x: clamp(to.x, -from.rangeX, from.rangeX), y: clamp(to.y, -from.rangeY, from.rangeY) };
  if (!haveOneRange(from, to) && areApart(oldEnd, to)) {
    revise(step, deedOf(subject, from, oldEnd));
    run = { subject, from: oldEnd, step: append(deedOf(subject, oldEnd, to)) };
  } else run!.step = revise(step, deedOf(subject, from, to));
}

/**
 * Makes the last step a scroll as soon as a box has moved, and follows its momentum.
 * Scrolls in a row become one, unless the box has loaded more between them, since one scroll could not get as far.
 */
export function watchScroll(start: Start, step: RecordedStep, earlier?: RecordedStep): void {
  let isScroll = false;
  tape.review = () => {
    const from = isScroll ? undefined : start.places.find((place) => areApart(place, placeOf(place.el)));
    if (from && run?.from.el === from.el && haveOneRange(run.from, from) && run.step.id === earlier?.id) {
      revise(step, { method: "none" });
      tape.last = run.step;
    } else if (from) {
      run = { subject: start.subject, from, step };
      tape.before = start.subject.scene;
    }
    if ((isScroll ||= !!from)) followRun();
  };
  tape.review();
}

/** A wheel sends many events, and only the first of a turn reads the page. */
export function onWheel(target: Element, { timeStamp }: Event): void {
  const isSameTurn = timeStamp - wheeledAt < TURN_GAP_MS;
  wheeledAt = timeStamp;
  if (isSameTurn) return;
  endReview();
  const earlier = tape.last;
  watchScroll({ subject: subjectOf(target), places: placesAround(target) }, add({ method: "none" }), earlier);
}

/** Comes before a step on an element. It takes back a scroll that only brought that element into view. */
export function settleScroll({ node, steps, byPoint }: Subject): void {
  if (!run || run.step.id !== tape.last?.id || run.step.method !== "scroll" || !steps || byPoint) return;
  const [was] = matchesIn(run.subject.scene, steps);
  const { snaps } = new Scroller(look().itemOf(run.from.el));
  if (!was) revise(run.step, { ...run.step, loads: true });
  else if (!was.state?.disabled && !snaps && isWithin(node.item.el, run.from.el)) revise(run.step, { method: "none" });
}
