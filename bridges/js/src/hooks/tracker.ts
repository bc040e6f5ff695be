// Knows which tasks descend from an action, and what work they have left. It lives in the page's JavaScript world.
import { unlessForeign } from "../core/foreign";
import type { LogEntry } from "../early/state";

/** Whose doing the running task is. "page" is the answer to a request that the page made by itself. */
export type Cause = "action" | "maybe" | "page" | "unknown";

export interface Work {
  /** "answer" is a message that may never come, such as a socket's. */
  kind: "request" | "timer" | "interval" | "frame" | "task" | "answer";
  /** For a request, its method and path. */
  label?: string;
  delay?: number;
  dueAt?: number;
}

export interface Progress {
  work: Work[];
  /** The action started something that no hook can follow, so only a quiet page tells that it has ended. */
  untracked: boolean;
  /** When a request of the action's that no hook saw was answered; 0 for none. */
  unseenAnswerAt: number;
  opened?: string;
  blocked?: string;
  download?: string;
  errors?: LogEntry[];
}

/** Promises carry on in the microtasks after a task. Chains longer than this are rare. */
const MICROTASK_TURNS = 100;

export class Tracker {
  progress: Progress = { work: [], untracked: false, unseenAnswerAt: 0 };
  stopped = false;
  /** Objects such as requests and sockets, whose events are the action's. */
  sources = new WeakSet<object>();
  /** Each tells whether some event of the action's may be in delivery just now. */
  deliveries: (() => boolean)[] = [];
  /** Each is called when one of the action's tasks starts, and what it gives when that task ends. */
  taskWatchers: (() => () => void)[] = [];
  /** Counts the timers that are accounted for. */
  knownTimers = 0;
  postedMessages = 0;
  private owner?: "action" | "page";
  private turnsLeft = 0;
  private claimed = "";
  private openUntil = 0;

  /** With `joins`, the action goes on in frames of other origins, and reaches them through messages. */
  constructor(
    readonly windows: Window[],
    private joins: boolean,
  ) {}

  /** Gives the rest of this task, with its microtasks, to `owner`. */
  enter(owner: "action" | "page"): void {
    if (this.stopped || (this.owner && this.owner !== owner)) return;
    this.turnsLeft = MICROTASK_TURNS;
    if (!this.owner) void this.hold(owner);
  }

  private async hold(owner: "action" | "page"): Promise<void> {
    this.owner = owner;
    const endWatch = owner === "action" ? this.watchTask() : undefined;
    // `await` uses the engine's own promises, whatever the page has done to the global.
    while (this.turnsLeft-- > 0) await undefined;
    this.owner = undefined;
    endWatch?.();
  }

  /** Tells the watchers that one of the action's tasks starts, and gives the function that tells them of its end. */
  watchTask(): () => void {
    const ends = this.taskWatchers.map((watcher) => watcher());
    return () => ends.forEach((end) => end());
  }

  /** Takes the event that is being dispatched for the action's. It is named by a string, as worlds share no objects. */
  claim(eventKey: string): void {
    this.claimed = eventKey;
  }

  /** Follows whatever starts in the next moment, as when an IntersectionObserver is about to report. */
  open(ms: number): void {
    this.openUntil = performance.now() + ms;
  }

  /** Listeners from before the action can't be wrapped, but `window.event` tells what they are handling. */
  private handlesOwnEvent(view: Window): boolean {
    const event = unlessForeign(() => view.event);
    if (!event || !event.target) return false;
    if (this.sources.has(event.target) || keyOf(event) === this.claimed) return true;
    if (this.joins && event.type === "message" && event.target === view) return (event as MessageEvent).source !== view;
    return this.postedMessages > 0 && event.type === "message" && event.target !== view && "start" in event.target;
  }

  inAction(): boolean {
    if (this.owner === "action" || (!this.owner && this.windows.some((view) => this.handlesOwnEvent(view))))
      this.enter("action");
    return this.owner === "action";
  }

  /** Whether work that starts now is the action's. */
  follows(): boolean {
    return !this.stopped && (this.inAction() || (!this.owner && performance.now() < this.openUntil));
  }

  /** Whether a request that starts now is the action's. */
  ownsRequest(): boolean {
    return this.follows() || (this.progress.untracked && this.cause() === "maybe");
  }

  cause(): Cause {
    if (this.inAction() || this.owner) return this.owner!;
    const mayDeliver = this.postedMessages > 0 || this.deliveries.some((isDelivering) => isDelivering());
    return this.progress.untracked || mayDeliver || this.follows() ? "maybe" : "unknown";
  }

  /** Adds work, and gives the function that ends it. */
  begin(work: Work): () => void {
    const all = this.progress.work;
    all.push(work);
    return () => void (all.includes(work) && all.splice(all.indexOf(work), 1));
  }

  report(): Progress {
    const waits: Work[] = performance.now() < this.openUntil ? [{ kind: "task" }] : [];
    return { ...this.progress, work: this.progress.work.concat(waits) };
  }
}

export const keyOf = (event: Event): string => `${event.type} ${event.timeStamp}`;
