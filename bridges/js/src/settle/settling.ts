// Decides when an action's outcome is ready, and makes it.
import type { Action } from "../act/action";
import { labelOf, look } from "../act/target";
import { tell } from "../core/callers";
import { later, now } from "../core/clock";
import { isInPage } from "../core/dom";
import { Refusal } from "../core/errors";
import { quote, stringify } from "../core/json";
import { refNumber, refOf } from "../core/refs";
import { session } from "../core/shared";
import { shorten } from "../core/strings";
import { joining } from "../frames/placement";
import { slotsIn } from "../frames/slots";
import type { Outcome } from "../generated/messages";
import { type Change, diff, tellChanges } from "../live/diff";
import { errorLines } from "../live/logs";
import { readSeen } from "../live/seen";
import { lineOf } from "../render/line";
import { scrub } from "../secrets/scrub";
import { describe } from "../tree/describe";
import { finish } from "../tree/finish";
import { hideSecrets } from "../tree/hiding";
import { AxNode, eachNode, ownKeys } from "../tree/node";
import { Chooser } from "./chooser";
import { Leaving } from "./leaving";
import { Passing } from "./passing";
import { changesWithin, newTexts, notesOf, textOf } from "./report";
import { surpriseIn } from "./surprise";
import { Unspoken } from "./unspoken";
import { labelsOf, PageWatch, unique } from "./watch";

/** A navigation that has begun gets this much longer than the limit. */
export const NAVIGATION_MS = 5000;
/** The engine tells of scrolling, and starts transitions, in the next frame. */
const FRAME_MS = 20;
const SAMPLE_MS = 60;
/** After a look for passing texts, the page gets this many times as long to itself. */
const SAMPLE_REST = 4;
const MAX_REASONS = 3;

/** The page as it stands, beside the page before the action. */
interface Look {
  after: AxNode;
  changes: Change[];
  passed: string[];
  unrelated: number;
  isRejected: boolean;
  hasEffect: boolean;
  failure?: unknown;
}

export class Settling {
  watch: PageWatch;
  chooser: Chooser;
  /** The outcome's text as a tool gives it: the target's line first, and not again. */
  toolText = "";
  /** Why a batch must not go on after this action. */
  surprise?: string;
  private leaving: Leaving;
  private before: AxNode;
  private firstNewRef: number;
  private passing = new Passing();
  private unspoken: Unspoken;
  private endedAt = 0;
  private timer = 0;
  private lastState = "";
  private latest?: Look;
  private signsAtLook = 0;
  private signsAtSample = 0;

  constructor(private act: Action) {
    this.before = readSeen(act.options);
    const { reading } = this.before.item.frame;
    this.unspoken = new Unspoken(reading.root);
    finish(this.before, act.options);
    if (act.part === "arrival") this.before.children = undefined;
    this.firstNewRef = session().nextRef;
    this.watch = new PageWatch(reading.roots, act.hasCause);
    this.chooser = new Chooser(reading.roots);
    this.leaving = new Leaving(reading.roots, (departure) => act.hear(departure));
    act.stops.push(() => {
      clearTimeout(this.timer);
      this.watch.stop();
      this.chooser.stop();
      this.leaving.stop();
    });
  }

  /** The action has sent its last event. */
  start(): void {
    this.endedAt = this.watch.stirredAt = now();
    if (this.act.hasCause) this.timer = later(() => this.sample(true), SAMPLE_MS);
  }

  /** It has its own timer, because a host may poll too seldom to see a toast. */
  private sample(isFirst = false): void {
    const start = now();
    const { watch } = this;
    if (isFirst) this.passing.exclude(this.before);
    if (watch.signs !== this.signsAtSample || watch.animations.areRunning()) {
      this.signsAtSample = watch.signs;
      this.passing.sample(this.read());
    }
    this.timer = later(() => this.sample(), Math.max(SAMPLE_MS, (now() - start) * SAMPLE_REST));
  }

  /** Reads the page, and watches the parts of it that are new. */
  private read(): AxNode {
    const { act, watch } = this;
    const tree = readSeen(act.options);
    const { reading } = tree.item.frame;
    this.unspoken.look(reading.root, (box) => watch.causes.mayHaveMoved(box));
    watch.include(reading.roots);
    return tree;
  }

  /** Gives the outcome once the page has settled. */
  poll(hold: boolean): Outcome | undefined {
    const { act, watch } = this;
    const { quietMs, limitMs } = act.params;
    this.leaving.decide();
    this.noticeSilentChanges();
    const { sure, possible } = watch.outstanding();
    const isLeaving = !!act.leaving?.defaultView && location.href === act.href;
    if (isLeaving) sure.push("navigation");
    const deadline = this.endedAt + limitMs + (isLeaving ? NAVIGATION_MS : 0);
    const isLate = now() >= deadline;
    const quietFor = now() - watch.stirredAt;
    const isQuiet = quietFor >= quietMs;
    const mayEndEarly = !act.waitsForQuiet && quietFor >= FRAME_MS && !watch.needsQuiet();
    if (!isLate && (sure.length || act.pending?.() || !(isQuiet || mayEndEarly))) return undefined;
    if (act.arrived) {
      const loading = unique(act.loading!.labels());
      const pending = loading.length ? loading : undefined;
      return { done: true, effect: "navigated", quiet: isQuiet && !sure.length, pending };
    }

    // Most actions have no effect on the other documents, so those don't wait for one.
    const expectsAnswer = !isLate && !act.part;
    const mayYetAnswer = expectsAnswer && (!isQuiet || possible.some((work) => work.dueAt! < deadline));
    const mustWait = ({ hasEffect, failure }: Look): boolean => mayYetAnswer && (!hasEffect || !!failure);
    // A look reads the whole page, so there is none while it could only say the same.
    const hasNews = watch.signs !== this.signsAtLook || (!this.latest && (!!act.verify || act.hasNews()));
    if (!hasNews && (this.latest ? mustWait(this.latest) : expectsAnswer && !isQuiet)) return undefined;
    const last = (this.latest = this.look());
    this.signsAtLook = watch.signs;
    // The look may have found a new shadow root, in which something still moves.
    if (mustWait(last) || (!isLate && watch.animations.areRunning())) return undefined;
    if (hold) return { done: false, ready: true };

    const pending = unique(last.hasEffect ? sure : sure.concat(labelsOf(possible)));
    if (last.failure) throw explained(last, pending);
    return this.outcomeOf(last, pending, !sure.length && (isQuiet || !isLate));
  }

  /** Setting a field's value or the address is no mutation, and fires no event. */
  private noticeSilentChanges(): void {
    const subject = this.readBack();
    const state = stringify([subject && [subject.value, subject.state], location.href]);
    if (this.lastState && state !== this.lastState) this.watch.stir();
    this.lastState = state;
  }

  private look(): Look {
    const { act, watch } = this;
    const after = this.read();
    const isRejected = watch.rejections.mark(after, act.subject) > 0;
    finish(after, act.options);
    this.findTwin(after);
    let unrelated = 0;
    const isUnrelated = (node: AxNode, old?: AxNode): boolean => watch.causes.isUnrelated(node, old, act.subject);
    const changes = diff(this.before, after, {
      minor: ["offscreen", "focused"],
      skips: (node, old) => isUnrelated(node, old) && ++unrelated > 0,
    });
    const passed = this.passing.texts(after, isUnrelated, !!act.part).concat(this.unspoken.gone);
    const hasEffect = changes.length + passed.length + this.unspoken.showing.length > 0 || isRejected || act.hasNews();
    const seen = { after, changes, passed, unrelated, isRejected, hasEffect };
    try {
      return { ...seen, hasEffect: act.verify?.() === true || hasEffect };
    } catch (failure) {
      return { ...seen, failure };
    }
  }

  /** A page that draws the target anew has its true state in the twin. */
  private findTwin(after: AxNode): void {
    const { act } = this;
    if (!act.subject || isInPage(act.subject)) return;
    const twins: Element[] = [];
    eachNode(after, ({ ref, item }) => {
      if (ref && refNumber(ref) >= this.firstNewRef && labelOf(item) === act.label) twins.push(item.el);
    });
    if (twins.length === 1) act.subject = twins[0];
  }

  private readBack(): AxNode | undefined {
    const el = this.act.subject;
    if (!el || !isInPage(el)) return undefined;
    const item = look(this.act.options.reveal).itemOf(el);
    const tree = new AxNode("", item);
    const node = describe(item, true);
    tree.children = [node];
    hideSecrets(tree);
    finish(tree, this.act.options);
    node.ref = refOf(el);
    return node;
  }

  private outcomeOf(look: Look, pending: string[], quiet: boolean) {
    const { after, changes, passed, unrelated, isRejected, hasEffect } = look;
    const { act } = this;
    const { maxChars } = act.params;
    const { blocked, errors } = this.watch.progress();
    const facts = {
      ...act.news(),
      passed: passed.length ? passed : undefined,
      pending: pending.length ? pending : undefined,
      unrelated: unrelated || undefined,
      errors: errorLines(errors),
    };
    const notes = [...act.notes, ...(act.finding ? [act.finding] : []), ...notesOf(facts)];
    for (const text of this.unspoken.showing) notes.push(`Shown over the page: ${quote(text)}`);
    if (isRejected) notes.unshift("The browser did not submit the form: a field is invalid");
    if (typeof blocked === "string")
      notes.push(`The browser blocked a new window: ${quote(scrub(blocked))}.${act.nativeAdvice}`);
    if (this.chooser.input && !this.chooser.isTakenOver) notes.push("That asks for a file. Use upload on it instead");

    const node = this.readBack();
    const isTargets = (change: Change): boolean =>
      !!node && change.wire.op === "update" && change.source.ref === node.ref;
    const line = node && (changes.find(isTargets)?.lines[0]?.slice(2) || lineOf(node, false));
    const others = textOf(
      notes,
      changes.filter((change) => !isTargets(change)),
      maxChars,
    );
    this.toolText = [line, others].filter(Boolean).join("\n");
    this.surprise = surpriseIn(act, { ...look, ...facts, node });
    const kept = changesWithin(changes, maxChars);
    tellChanges(changes);
    if (node) tell(node);
    const outcome: Outcome = {
      done: true,
      effect: location.href !== act.href && !joining.placement ? "navigated" : hasEffect ? "changed" : "none_observed",
      quiet,
      node: node && ownKeys(node),
      changes: kept.map((change) => change.wire),
      text: textOf(notes, changes, maxChars),
      cut: kept.length < changes.length ? { changes: changes.length - kept.length } : undefined,
    };
    return { ...outcome, ...facts, ...act.report, ...slotsIn(after) };
  }
}

/** What the page said is often the reason for a failure, which may yet turn into a success while work goes on. */
function explained({ failure, changes, passed }: Look, pending: string[]): unknown {
  if (!(failure instanceof Refusal)) return failure;
  const said = newTexts(changes).concat(passed).slice(0, MAX_REASONS);
  if (said.length) failure.message += ` The page showed ${said.map((text) => quote(shorten(text, 120))).join(", ")}.`;
  if (pending.length) failure.message += ` ${notesOf({ pending })[0]}.`;
  return failure;
}
