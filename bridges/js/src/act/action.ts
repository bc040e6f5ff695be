// An action from its first call to its outcome.
import { afterMicrotasks, later, now } from "../core/clock";
import { pageIdentity } from "../core/identity";
import { defaultOptions, type Options } from "../core/options";
import { readParams, type Rules } from "../core/params";
import type { Method } from "../core/serve";
import { session } from "../core/shared";
import type { Spot } from "../finger/spot";
import { SAME_TASK } from "../finger/timing";
import { inTopViewport } from "../frames/placement";
import type { Outcome } from "../generated/messages";
import type { EveryActionParams } from "../generated/params";
import type { Work } from "../hooks/tracker";
import type { Stop } from "../live/watcher";
import { scrub } from "../secrets/scrub";
import type { Departure } from "../settle/leaving";
import type { Loading } from "../settle/loading";
import { NAVIGATION_MS, Settling } from "../settle/settling";
import { startReading } from "../snapshot";
import { labelOf, resolve } from "./target";

const KEPT_ACTIONS = 8;
/** A timer that is this late has been paused. */
const PAUSED_MS = 100;
const BREATH_MS = 25;
const REST_STEP_MS = 20;
/** Within an action, work that no hook can follow is taken to have ended after this much quiet. */
const REST_QUIET_MS = 120;

/** The work of an action. It yields how many milliseconds the page should get before the next step. */
export type Steps = Iterator<number, void> | void;

/** The latest is last. */
export const actions: Action[] = [];
let actionCount = 0;

export const latestAction = (): Action | undefined => actions[actions.length - 1];

export class Action {
  id = `${session().documentId}.${++actionCount}`;
  href = location.href;
  /** Joins the action's errors. */
  status = { dispatched: "no" };
  /** Joins the first reply and the outcome. */
  report: Record<string, unknown> = {};
  /** Sentences for the outcome's text. */
  notes: string[] = [];
  /** One more, which `verify` sets at each look. */
  finding?: string;
  /** The element to read back. */
  subject?: Element;
  label = "";
  /** Runs at each look at the settled page. It refuses if the action failed, and gives true for an effect that no tree shows. */
  verify?: () => unknown;
  /** It gives a control a value or a state, which is then read back. */
  setsValue = false;
  /** True while there is more to wait for. */
  pending?: () => boolean;
  /** Whether the text that it enters is a secret, which the host must then hide on later pages. */
  holdsSecret?: boolean;
  /** The host is to tap `report.point` with its real input. */
  awaitsTap = false;
  /** The document that is about to be replaced. */
  leaving?: Document;
  /** False for an action that only waits. */
  hasCause = true;
  /** The caller gave `quietMs`, so no outcome comes sooner. */
  waitsForQuiet = false;
  /** The host knows that the page navigated before this began. */
  arrived = false;
  /** It sends no events, so there is nothing to settle. */
  leavesPageAlone = false;
  /** The action itself is in another document. This one was there before it, or has come since. */
  part?: "company" | "arrival";
  /** For an action that only waits, the page's own requests. */
  loading?: Loading;
  stops: Stop[] = [];
  options: Options;
  settling?: Settling;
  failure?: unknown;
  /** Called once `isSending` is false. */
  onSent?: () => void;
  private outcome?: Outcome;
  private hasAskedForTap = false;
  private heard: Departure = {};
  private hasStepsLeft = true;
  /** The step that waits for its timer. */
  private next?: { steps: Steps; timer: number; dueAt: number; missedAt?: number };
  private areTimersPaused = false;

  constructor(public params: EveryActionParams) {
    startReading(params).secrecy.survey();
    this.options = defaultOptions({ mode: params.mode, reveal: params.reveal });
  }

  /** The end of a message about what only real input can do. */
  get nativeAdvice(): string {
    return this.params.canTap ? " Use a native tap." : "";
  }

  /** The element that the call names, if it is still the one that the caller saw. */
  target() {
    const item = resolve(this.params.ref, this.params.expect);
    this.subject = item.el;
    this.label = labelOf(item);
    return item;
  }

  reportPoint(spot: Spot): void {
    const { x, y } = inTopViewport(spot.x, spot.y);
    this.report.point = { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
  }

  /** Comes before the first event. */
  begin<T extends Spot | undefined>(spot?: T): T {
    if (spot) this.reportPoint(spot);
    this.settling ||= new Settling(this);
    this.settling.watch.following.enter();
    this.status.dispatched = "yes";
    return spot!;
  }

  /** Waits until the work that the action has started so far is done, for at most `ms`, or until `isOver`. */
  *rest(ms: number, isOver = (): boolean => false): Generator<number, void> {
    const deadline = now() + ms;
    const watch = this.settling?.watch;
    const isAtWork = (): boolean =>
      !!watch &&
      (watch.outstanding().sure.length > 0 || (watch.needsQuiet() && now() - watch.stirredAt < REST_QUIET_MS));
    watch?.stir();
    do yield REST_STEP_MS;
    while (now() < deadline && !isOver() && isAtWork());
  }

  /** Nobody types faster than a page's next frame or briefest timer, in which a mask puts its caret back. */
  *breathe(): Generator<number, void> {
    const isBrief = ({ kind, delay = 0 }: Work): boolean => kind === "frame" || (kind === "timer" && delay < BREATH_MS);
    const deadline = now() + BREATH_MS;
    for (let isLast = false; !isLast; isLast ||= !this.settling?.watch.progress().work.some(isBrief)) {
      // A turn that begins after the deadline comes after every brief timer, however slow the machine.
      isLast = now() >= deadline;
      yield 0;
    }
  }

  mayHaveSetTimer(): boolean {
    const { work, untracked } = this.settling!.watch.progress();
    return untracked || work.some(({ kind }) => kind === "timer");
  }

  /** Takes word of where the action led, from the page or from the host. */
  hear({ leaving, opened, download }: Departure): void {
    if (leaving) this.leaving = leaving;
    if (opened) this.heard.opened = opened;
    if (download) this.heard.download = download;
    this.settling?.watch.stir();
    if (!this.isSending()) this.onSent?.();
  }

  /** More events will come from this document, without the host's help. */
  isSending(): boolean {
    return this.hasStepsLeft && !this.failure && !this.awaitsTap && !this.leaving;
  }

  /** The effects that lie outside the page. */
  news(): Pick<Outcome, "opened" | "download"> {
    const { opened, download } = { ...this.settling?.watch.progress(), ...this.heard };
    return {
      opened: typeof opened === "string" ? scrub(opened) : undefined,
      download: typeof download === "string" ? scrub(download) : undefined,
    };
  }

  hasNews(): boolean {
    const { opened, download } = this.news();
    return !!(opened || download) || location.href !== this.href;
  }

  advance(steps: Steps): void {
    this.step(steps);
    if (!this.isSending()) this.onSent?.();
  }

  private step(steps: Steps): void {
    if (this.next) clearTimeout(this.next.timer);
    this.next = undefined;
    this.settling?.watch.following.enter();
    try {
      const step = steps && steps.next();
      if (step && !step.done) return this.resume(steps, step.value);
    } catch (thrown) {
      return this.fail(thrown);
    }
    this.hasStepsLeft = false;
    if (this.leavesPageAlone) return void (this.outcome = { done: true, ...this.report });
    // An action that found nothing to do still has an outcome.
    this.settling ||= new Settling(this);
    this.settling.start();
    // A host that never settles must not leave the page watched.
    later(() => this.stop(), this.params.limitMs + NAVIGATION_MS * 2);
  }

  private resume(steps: Steps, ms: number): void {
    const onTimer = (): void => {
      this.areTimersPaused = false;
      this.advance(steps);
    };
    if (ms === SAME_TASK) void afterMicrotasks(() => this.advance(steps));
    else this.next = { steps, timer: later(onTimer, ms), dueAt: now() + ms };
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** Gives the outcome once the page has settled or, with `hold`, only word of that. */
  settle(hold: boolean): Outcome | undefined {
    this.standInForTimer();
    // However late its poll comes, the host hears once that it is to tap.
    if (this.awaitsTap && this.params.canTap && !this.hasAskedForTap) {
      this.hasAskedForTap = true;
      return undefined;
    }
    if (!this.failure && !this.outcome && !this.hasStepsLeft)
      try {
        const outcome = this.settling!.poll(hold);
        if (outcome?.ready) return outcome;
        this.outcome = outcome;
      } catch (thrown) {
        this.fail(thrown);
      }
    if (this.failure) throw this.failure;
    if (this.outcome) this.stop();
    return this.outcome;
  }

  /**
   * No timer fires after Android's pauseTimers(), so the host's polls then move the action on. While timers run they
   * must not: the step would overtake the page's own timers, such as one that puts the caret back after a key.
   */
  private standInForTimer(): void {
    const { next } = this;
    if (!next || now() < next.dueAt) return;
    next.missedAt ||= now();
    this.areTimersPaused ||= now() - next.missedAt >= PAUSED_MS;
    if (this.areTimersPaused) this.advance(next.steps);
  }

  private fail(thrown: unknown): void {
    this.failure = thrown;
    this.stop();
  }
}

/** Makes the method of an action from the rules of its parameters and its work. */
export function action<P extends EveryActionParams>(rules: Rules<P>, work: (act: Action, params: P) => Steps): Method {
  return (given, details) => {
    const status = Object.assign(details, { dispatched: "no" });
    const params = readParams(given, rules);
    const act = new Action(params);
    act.status = status;
    act.waitsForQuiet = typeof (given as Partial<P>).quietMs === "number";
    try {
      act.advance(work(act, params));
    } catch (thrown) {
      act.stop();
      throw thrown;
    }
    if (act.failure) throw act.failure;
    actions.push(act);
    if (actions.length > KEPT_ACTIONS) actions.shift()!.stop();
    return { ...pageIdentity(), id: act.id, secret: act.holdsSecret, ...act.report };
  };
}
