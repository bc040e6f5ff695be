// The brief transitions and animations that began after an action did.
import { now } from "../core/clock";
import { computedStyle, ELEMENT, nodeType, type Root } from "../core/dom";

/** A longer one is decoration, or a progress bar. */
const BRIEF_MS = 1500;
const CHECKED_ELEMENTS = 20;

const canList = typeof Document.prototype.getAnimations === "function";

const isBriefAndRunning = (animation: Animation): boolean =>
  animation.playState === "running" && !!animation.effect && +animation.effect.getComputedTiming().endTime! <= BRIEF_MS;

const longestSeconds = (times: string): number => Math.max(...times.split(",").map((time) => parseFloat(time) || 0));

export class Animations {
  /** A script's animation ends in a promise, and no hook can follow what waits for that. */
  byScript = false;
  private earlier: Animation[];
  private running: Animation[] = [];
  private expectedEnd = 0;

  constructor(
    private roots: Root[],
    private counts: (target: Element) => boolean,
    countsEarlier: boolean,
  ) {
    // A sheet keeps a paused one, which a gesture plays.
    this.earlier = countsEarlier ? [] : this.list().filter(({ playState }) => playState === "running");
  }

  /** Chromium 69 can't list animations, so there the styles of the changed elements tell how long theirs take. */
  expectFrom(records: MutationRecord[]): void {
    if (canList) return;
    for (const { type, target, addedNodes } of records.slice(0, CHECKED_ELEMENTS)) {
      const el = type === "attributes" ? target : addedNodes[0];
      if (!el || nodeType(el) !== ELEMENT) continue;
      const { transitionDuration, animationDuration } = computedStyle(el as Element);
      const ms = 1000 * longestSeconds(`${transitionDuration},${animationDuration}`);
      if (ms <= BRIEF_MS) this.expectedEnd = Math.max(this.expectedEnd, now() + ms);
    }
  }

  areRunning(): boolean {
    this.running = this.list().filter((animation) => {
      if (this.earlier.includes(animation) || !isBriefAndRunning(animation)) return false;
      const { target } = animation.effect as KeyframeEffect;
      return !!target && this.counts(target);
    });
    if (this.running.some((animation) => !("transitionProperty" in animation || "animationName" in animation)))
      this.byScript = true;
    return this.running.length > 0 || now() < this.expectedEnd;
  }

  /** True from the end of one until the next look. */
  hasJustEnded(): boolean {
    return this.running.some((animation) => animation.playState !== "running");
  }

  private list(): Animation[] {
    const all: Animation[] = [];
    if (canList) for (const root of this.roots) for (const animation of root.getAnimations()) all.push(animation);
    return all;
  }
}
