// Takes a list past the eye, a screen at a time, in both directions.
import type { Axis, Scroller } from "./scrollers";

/** How much of a screen one step is. The rest overlaps, so that no row falls between two looks. */
const STEP = 0.9;

export class Sweep {
  private origin: number;
  private hasSeenStart = false;
  /** The part that has been seen, measured from the list's first position. */
  private seen: { from: number; to: number };

  constructor(
    public scroller: Scroller,
    private axis: Axis,
  ) {
    this.origin = scroller.at(axis);
    this.seen = { from: this.offset, to: this.offset };
  }

  hasMore(): boolean {
    return this.seen.from > 1 || this.seen.to < this.range - 1;
  }

  /** Scrolls to each unseen part of the list as it now stands. At an "end", the list may load more. */
  *stops(): Generator<"step" | "end", void> {
    const end = this.range;
    yield* this.walk(1, this.seen.to, end);
    this.seen.to = end;
    if (this.range <= end + 1) yield "end";
    if (this.hasSeenStart) return;
    yield* this.walk(-1, this.seen.from, 0);
    const before = this.range;
    yield "end";
    // What is loaded at the start pushes the rest along.
    const added = Math.max(this.range - before, this.offset, 0);
    this.seen = { from: added, to: this.seen.to + (this.offset > 1 ? added : 0) };
    this.hasSeenStart = added <= 1;
  }

  goBack(): void {
    this.scroller.goTo(this.axis, this.origin);
  }

  private get range(): number {
    return this.scroller.range(this.axis);
  }

  private get offset(): number {
    return this.scroller.at(this.axis) - this.scroller.first(this.axis);
  }

  private *walk(sign: number, from: number, to: number): Generator<"step", void> {
    const { scroller, axis } = this;
    const step = Math.max(scroller.el[axis.size] * STEP, 20);
    for (let at = from, isLast = false; !isLast;) {
      at += sign * step;
      isLast = sign * (to - at) <= 0;
      scroller.goTo(axis, scroller.first(axis) + (isLast ? to : at));
      yield "step";
    }
  }
}
