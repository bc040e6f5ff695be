// An action from its first call to its outcome.
import { tell } from "../core/callers";
import { isInPage, type Root } from "../core/dom";
import { refuse } from "../core/errors";
import { stringify } from "../core/json";
import { defaultOptions, type Options } from "../core/options";
import { readParams, type Rules } from "../core/params";
import { refOf } from "../core/refs";
import type { Method } from "../core/serve";
import { session } from "../core/shared";
import type { Outcome } from "../generated/messages";
import { type EveryActionParams, SETTLE } from "../generated/params";
import { diff, linesOf, tellChanges } from "../live/diff";
import { now, type Stop, watch } from "../live/watcher";
import { lineOf } from "../render/line";
import { pageIdentity, readTree, startReading } from "../snapshot";
import { outcomeReply } from "../tools/replies";
import { describe } from "../tree/describe";
import { finish } from "../tree/finish";
import { AxNode, eachNode, ownKeys } from "../tree/node";
import { aim, type Spot } from "./aim";
import { watchLeaving } from "./leaving";
import { checkEnabled, itemNow, labelOf, look, resolve } from "./target";

const NAVIGATION_MS = 5000;
const KEPT_ACTIONS = 8;

/** The work of an action. It yields how many milliseconds the page should get before the next step. */
export type Steps = Iterator<number, void> | void;

const actions: Action[] = [];
let actionCount = 0;

export class Action {
  id = `${session().documentId}.${++actionCount}`;
  href = location.href;
  /** Joins the action's errors. */
  status = { dispatched: "no" };
  /** Joins the first reply and the outcome. */
  report: Record<string, unknown> = {};
  notes: string[] = [];
  awaitsTap = false;
  /** The element to read back. */
  subject?: Element;
  label = "";
  firstNewRef = 0;
  /** Runs once the page has settled. It refuses if the action failed, and gives true for an effect that no tree shows. */
  verify?: () => unknown;
  /** True while there is more to wait for. */
  pending?: () => boolean;
  /** The document that is about to be replaced. */
  leaving?: Document;
  stops: Stop[] = [];
  before?: AxNode;
  running = true;
  /** The step that waits for its timer. */
  waiting?: { steps: Steps; timer: ReturnType<typeof setTimeout>; dueAt: number };
  startedAt = now();
  stirredAt = 0;
  lastState = "";
  failure?: unknown;
  outcome?: Outcome;
  /** The line of the subject, as read back. */
  line = "";
  /** The host knows that the page navigated before this began. */
  arrived = false;
  options: Options;

  constructor(public params: EveryActionParams) {
    startReading(params.redact);
    this.options = defaultOptions({ mode: params.mode });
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

  /** The last checks, after which the events go out. */
  aimAt(el: Element): Spot {
    checkEnabled(itemNow(el));
    return this.begin(aim(el));
  }

  begin<T extends Spot | undefined>(spot?: T): T {
    if (spot) this.report.point = { x: Math.round(spot.x * 10) / 10, y: Math.round(spot.y * 10) / 10 };
    if (this.before) return spot!;
    const roots: Root[] = [];
    this.before = this.read(roots);
    this.firstNewRef = session().nextRef;
    this.stops.push(watch(roots, () => (this.stirredAt = now())));
    for (const root of roots) this.stops.push(watchLeaving(root, (doc) => (this.leaving = doc)));
    this.status.dispatched = "yes";
    return spot!;
  }

  *rest(ms: number): Generator<number, void> {
    yield Math.min(ms, 300);
  }

  read(roots: Root[] = []): AxNode {
    const reading = look();
    const tree = readTree(this.options, reading);
    finish(tree, this.options);
    roots.push(...reading.roots);
    return tree;
  }

  advance(steps: Steps): void {
    if (this.waiting) clearTimeout(this.waiting.timer);
    this.waiting = undefined;
    try {
      const step = steps && steps.next();
      if (step && !step.done) {
        const timer = setTimeout(() => this.advance(steps), step.value);
        this.waiting = { steps, timer, dueAt: now() + step.value };
        return;
      }
    } catch (thrown) {
      this.failure = thrown;
    }
    this.running = false;
    this.startedAt = this.stirredAt = now();
    // A host that never settles must not leave the page watched.
    setTimeout(() => this.stop(), this.params.limitMs + NAVIGATION_MS * 2);
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  readBack(): AxNode | undefined {
    const el = this.subject;
    if (!el || !isInPage(el)) return undefined;
    const item = itemNow(el);
    const tree = new AxNode("", item);
    const node = describe(item, true);
    tree.children = [node];
    finish(tree, this.options);
    node.ref = refOf(el);
    return node;
  }

  /** Gives the outcome once the page has settled. */
  settle(): Outcome | undefined {
    // No timer fires after Android's pauseTimers(), so the host's polls move the action on.
    if (this.waiting && now() >= this.waiting.dueAt) this.advance(this.waiting.steps);
    if (this.failure) throw this.failure;
    if (this.outcome || this.running) return this.outcome;
    const { quietMs, limitMs, maxChars } = this.params;
    const subject = this.readBack();
    // Setting a field's value is no mutation, and fires no event.
    const state = stringify([subject && ownKeys(subject), location.href]);
    if ((this.lastState && state !== this.lastState) || (this.pending && this.pending())) this.stirredAt = now();
    this.lastState = state;
    const isLeaving = !!this.leaving && !!this.leaving.defaultView && location.href === this.href;
    const quiet = !isLeaving && now() - this.stirredAt >= quietMs && !isAnimating();
    if (!quiet && now() - this.startedAt < limitMs + (isLeaving ? NAVIGATION_MS : 0)) return undefined;

    this.stop();
    if (this.arrived) return (this.outcome = { done: true, effect: "navigated", quiet });
    const moved = location.href !== this.href;
    const twins: Element[] = [];
    const after = this.read();
    // A page that draws the target anew has its true state in the twin.
    if (this.subject && !isInPage(this.subject))
      eachNode(
        after,
        ({ ref, item }) =>
          ref && +ref.slice(1) >= this.firstNewRef && labelOf(item) === this.label && twins.push(item.el),
      );
    if (twins.length === 1) this.subject = twins[0];
    const changes = diff(this.before!, after, false, ["offscreen", "focused"]);
    this.before = undefined;
    let unseen;
    try {
      unseen = this.verify && this.verify();
    } catch (thrown) {
      throw (this.failure = thrown);
    }
    let room = maxChars || Infinity;
    const kept = changes.filter((change) => (room -= stringify(change.wire).length) >= 0);
    const whole = linesOf(changes).join("\n");
    const more = "-- more changed: take a snapshot --";
    const head = whole.slice(0, Math.max(maxChars - more.length, 0));
    const text = maxChars && whole.length > maxChars ? head.slice(0, head.lastIndexOf("\n") + 1) + more : whole;
    const effect = moved ? "navigated" : changes.length || unseen === true ? "changed" : "none_observed";
    const cut = kept.length < changes.length ? { changes: changes.length - kept.length } : undefined;
    const node = this.readBack();
    if (node) {
      tell(node);
      this.line = lineOf(node, false);
    }
    tellChanges(kept);
    const outcome = {
      done: true,
      effect,
      quiet,
      node: node && ownKeys(node),
      changes: kept.map((change) => change.wire),
      text,
      cut,
    };
    return (this.outcome = Object.assign(outcome, this.report));
  }
}

function isAnimating(): boolean {
  const isBrief = (animation: Animation): boolean =>
    animation.playState === "running" && +animation.effect!.getComputedTiming().endTime! < 1500;
  return typeof document.getAnimations === "function" && document.getAnimations().some(isBrief);
}

/** Makes the method of an action from its own parameters and its work. */
export function action<P extends EveryActionParams>(rules: Rules<P>, work: (act: Action, params: P) => Steps): Method {
  return (given, details) => {
    const status = Object.assign(details, { dispatched: "no" });
    const params = readParams(given, rules);
    const act = new Action(params);
    act.status = status;
    act.advance(work(act, params));
    if (act.failure) throw act.failure;
    actions.push(act);
    if (actions.length > KEPT_ACTIONS) actions.shift()!.stop();
    return Object.assign(pageIdentity(), { id: act.id }, act.report);
  };
}

export function settle(given: object, details: object): object {
  const { id, startedIn, maxTokens } = readParams(given, SETTLE);
  const here = session().documentId;
  const latest = !startedIn || startedIn === here ? actions[actions.length - 1] : undefined;
  const act = id ? actions.find((known) => known.id === id) : latest;
  Object.assign(details, act ? act.status : { dispatched: "yes" });
  if (!act && id && (!/^d\w+\.\d+$/.test(id) || id.startsWith(here + ".")))
    refuse("not_found", "No recent action has that id.");
  const elsewhere = document.readyState === "loading" ? undefined : { done: true, effect: "navigated", quiet: true };
  const outcome: Outcome = { done: false, ...(act ? act.settle() : elsewhere), ...pageIdentity() };
  if (outcome.done && maxTokens) outcome.reply = outcomeReply(outcome, act ? act.line : "");
  return outcome;
}
