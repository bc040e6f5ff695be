// Watches the page from an action's first event, and knows what the action still has to wait for.
import { itemNow } from "../act/target";
import { now } from "../core/clock";
import { defaultView, DOCUMENT, ELEMENT, localName, matches, nodeType, queryAll, type Root } from "../core/dom";
import { joining } from "../frames/placement";
import { OBSERVERS_MS } from "../hooks/timers";
import type { Progress, Work } from "../hooks/tracker";
import { listen, type Stop, watch } from "../live/watcher";
import type { Item } from "../read/item";
import { excerpt } from "../secrets/scrub";
import { Animations } from "./animations";
import { busyIndicators } from "./busy";
import { Causes } from "./causes";
import { Following } from "./following";
import { Rejections } from "./rejected";

/** Longer timers mostly take things away again, as a toast's does. Slower intervals are clocks. */
const SHORT_TIMER_MS = 1500;
const FAST_INTERVAL_MS = 250;
/** A timer for later than this is housekeeping, such as the end of an idle session. */
const HORIZON_MS = 10000;
const ANSWER_MS = 1000;
/** What the engine does in the frame after a change, such as calling a ResizeObserver, has no cause that a hook sees. */
const AFTERMATH_MS = 40;
const EAGER_FRAME = "iframe[src^=http]:not([loading=lazy]), iframe[src^='//']:not([loading=lazy])";
const INPUT_EVENTS = "pointerdown pointerup touchstart touchend mousedown mouseup click focusin focusout";

/** Work that an outcome always waits for, and work that it waits for only while it has seen no effect. */
export interface Outstanding {
  sure: string[];
  possible: Work[];
}

function labelOf({ kind, label }: Work): string {
  if (kind === "request") return "request" + (typeof label === "string" ? ": " + excerpt(label, 120) : "");
  return kind === "frame" ? "animation" : kind === "task" || kind === "answer" ? "script" : "timer";
}

function isSure({ kind, delay = 0 }: Work): boolean {
  return kind !== "answer" && delay <= (kind === "interval" ? FAST_INTERVAL_MS : SHORT_TIMER_MS);
}

const isPossible = ({ kind, delay = 0, dueAt = 0 }: Work): boolean =>
  kind === "answer" ? now() < dueAt + ANSWER_MS : delay <= HORIZON_MS && (kind === "timer" || now() < dueAt);

export const unique = (labels: string[]): string[] => labels.filter((label, i) => labels.indexOf(label) === i);
export const labelsOf = (work: Work[]): string[] => unique(work.map(labelOf));

/** Apps load the code of their next screen with a script. A frame counts only if the host will read it. */
function addLoaders(found: Element[], node: Node): Element[] {
  if (nodeType(node) !== ELEMENT) return found;
  const el = node as Element;
  const frames = joining.isOn ? [el, ...queryAll(el, "iframe")].filter((each) => matches(each, EAGER_FRAME)) : [];
  return found.concat(matches(el, "script[src]:not([src=''])") ? [el] : frames);
}

export class PageWatch {
  following = new Following();
  causes = new Causes();
  rejections = new Rejections();
  animations: Animations;
  /** The last sign of a change that may be the action's. */
  stirredAt = now();
  /** Counts those signs. */
  signs = 0;
  /** Something happened that the hooks can't account for, so more of it may follow. */
  private hasLooseEnds = false;
  private wasAnimating = false;
  private doubtUntil = 0;
  private loading: Element[] = [];
  private busyBefore: Element[];
  private roots: Root[] = [];
  private stops: Stop[] = [];

  /** Unless it `hasCause`, it only waits for a quiet page, and every change counts. */
  constructor(
    roots: Root[],
    private hasCause: boolean,
  ) {
    this.busyBefore = busyIndicators(roots).map((item) => item.el);
    this.include(roots);
    this.animations = new Animations(this.roots, this.counts, !hasCause);
    if (hasCause) this.following.start();
  }

  private counts = (target: Element): boolean => !this.hasCause || this.causes.mayHaveMoved(itemNow(target));

  /** Watches those that are new, such as the shadow root of a toast that was not rendered before. */
  include(all: Root[]): void {
    const known = new Set(this.roots);
    const roots = all.filter((root) => !known.has(root));
    if (!roots.length) return;
    for (const root of roots) this.roots.push(root);
    this.stops.push(
      watch(
        roots,
        (records) => this.onMutations(records),
        (event) => this.onEvent(event),
      ),
    );
    for (const root of roots) {
      this.stops.push(this.rejections.watch(root, () => this.stir()));
      const view = nodeType(root) === DOCUMENT && defaultView(root as Document);
      if (!view) continue;
      this.stops.push(listen(view, INPUT_EVENTS, (event) => event.isTrusted && this.claim(event)));
      this.stops.push(listen(view, "popstate hashchange", (event) => this.claim(event)));
    }
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.following.stop();
  }

  stir(): void {
    this.stirredAt = now();
    this.signs++;
  }

  progress(): Progress {
    const progress = this.following.progress();
    if (progress.unseenAnswerAt > 0) this.causes.doubtFrom = progress.unseenAnswerAt;
    return progress;
  }

  /** True if only a quiet page can tell that the action's work has ended. */
  needsQuiet(): boolean {
    return this.hasLooseEnds || this.animations.byScript || this.progress().untracked;
  }

  outstanding(): Outstanding {
    const { work } = this.progress();
    const sure = labelsOf(work.filter(isSure));
    for (const el of this.loading) sure.push("request: a " + (localName(el) === "script" ? "script" : "frame"));
    const isAnimating = this.animations.areRunning();
    if (isAnimating) sure.push("animation");
    // The event of its end comes a frame later.
    else if (this.wasAnimating) this.stir();
    this.wasAnimating = isAnimating;
    if (this.hasCause && this.signs && this.showsBusy()) sure.push("a busy indicator");
    return { sure: unique(sure), possible: work.filter((each) => !isSure(each) && isPossible(each)) };
  }

  private showsBusy(): boolean {
    const isOurs = (item: Item): boolean => !this.busyBefore.includes(item.el) && this.causes.mayHaveMoved(item);
    const isBusy = busyIndicators(this.roots).some(isOurs);
    // Whatever ends it is the action's.
    if (isBusy && !this.progress().work.length) this.doubtUntil = Infinity;
    return isBusy;
  }

  private claim(event: Event): void {
    this.following.claim(event);
    // Listeners in a shadow tree don't set `window.event`, and an isolated world can't see it.
    this.doubtAftermath();
  }

  private doubtAftermath(): void {
    this.doubtUntil = Math.max(this.doubtUntil, now() + AFTERMATH_MS);
  }

  private onEvent(event: Event): void {
    const target = event.target as Element;
    if (event.type === "load") return;
    if (/^(transition|animation)end$/.test(event.type) && !this.counts(target)) return;
    if (event.type === "scroll") this.following.open(OBSERVERS_MS);
    this.claim(event);
    this.stir();
  }

  private onMutations(records: MutationRecord[]): void {
    let cause = this.following.cause();
    const isInDoubt = now() < this.doubtUntil || this.animations.hasJustEnded();
    if ((cause === "unknown" && isInDoubt) || (cause === "page" && this.doubtUntil === Infinity)) cause = "maybe";
    if (!this.causes.record(records, cause)) return;
    this.stir();
    this.animations.expectFrom(records);
    if (cause !== "action") this.hasLooseEnds = true;
    else {
      this.doubtAftermath();
      for (const { addedNodes } of records)
        for (const el of [...addedNodes].reduce(addLoaders, [])) this.followLoad(el);
    }
  }

  private followLoad(el: Element): void {
    this.loading.push(el);
    this.hasLooseEnds = true;
    this.stops.push(
      listen(el, "load error", (event) => {
        this.loading = this.loading.filter((other) => other !== el);
        this.claim(event);
        this.stir();
      }),
    );
  }
}
