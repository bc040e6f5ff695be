// Scrolls by a finger or a wheel. A locator's action scrolls by itself, so a test keeps only those that it needs.
import { flatParent, isWithin } from "../core/dom";
import type { RecordedStep } from "../generated/messages";
import { look } from "../snapshot";
import { matchesIn, type Subject, subjectOf } from "./subject";
import { add, type Deed, endReview, revise, tape } from "./tape";

const TURN_GAP_MS = 500;

type Place = [el: Element, x: number, y: number, extent: number];

/** What may turn into a scroll, with the places of all that it could move. */
export interface Start {
  subject: Subject;
  places: Place[];
}

/** The last step, if it is a scroll. */
let run: (Start & { step: RecordedStep; box: Element; extent: number }) | undefined;
let wheeledAt = -Infinity;

export function placesAround(target: Element): Place[] {
  const places: Place[] = [];
  for (let el: Element | null = target; el; el = flatParent(el))
    places.push([el, el.scrollLeft, el.scrollTop, el.scrollWidth + el.scrollHeight]);
  return places;
}

const movedIn = ({ places }: Start): Place | undefined =>
  places.find(([el, x, y]) => Math.abs(el.scrollLeft - x) + Math.abs(el.scrollTop - y) >= 1);

function deedOf(start: Start): Deed {
  const place = movedIn(start);
  if (!place) return { method: "none" };
  const [el, x, y] = place;
  const steps = el === document.scrollingElement ? undefined : start.subject.steps;
  return { method: "scroll", steps, x: Math.round(el.scrollLeft - x), y: Math.round(el.scrollTop - y) };
}

/**
 * Makes the last step a scroll as soon as a box has moved, and follows its momentum.
 * Scrolls in a row become one, unless the box has loaded more between them, since one scroll could not get as far.
 */
export function watchScroll(start: Start, step: RecordedStep, earlier?: RecordedStep): void {
  let isScroll = false;
  tape.review = () => {
    const [box, , , extent = 0] = (!isScroll && movedIn(start)) || [];
    if (box && run?.box === box && run.extent === extent && run.step.id === earlier?.id) {
      revise(step, { method: "none" });
      tape.last = run.step;
    } else if (box) {
      run = { ...start, step, box, extent };
      tape.before = start.subject.scene;
    }
    if ((isScroll ||= !!box)) run!.step = revise(run!.step, deedOf(run!));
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
  const snaps = /[xy]|block|inline|both/.test(look().itemOf(run.box).style.getPropertyValue("scroll-snap-type"));
  if (!was) revise(run.step, { ...run.step, loads: true });
  else if (!was.state?.disabled && !snaps && isWithin(node.item.el, run.box)) revise(run.step, { method: "none" });
}
