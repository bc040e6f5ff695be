// Keeps a snapshot current from an observer's numbered changes, and starts afresh where they can't be trusted.
import type { Change } from "../generated/messages";
import type { ObserveOptions } from "../generated/options";
import { Snapshot } from "../snapshot";
import { BridgeError, unless } from "./errors";
import { applyChanges } from "./patch";
import { checked, type Wire } from "./reply";
import { randomId, type Session } from "./session";
import { pause } from "./transport";

export interface Update {
  /** The page after this update. */
  snapshot: Snapshot;
  changes: Change[];
  /** With `format: "text"`: the changes as lines, or after a reset the whole page. */
  text: string;
  /** The page navigated, or changes were lost. Go on from `snapshot`. */
  reset: boolean;
}

export interface ObserverOptions extends ObserveOptions {
  /** Told once of each new kind of failure, such as a denied origin. The observer goes on trying. */
  onError?: (error: BridgeError) => void;
}

export interface Observer {
  /** The page as of the last update. */
  readonly snapshot: Snapshot;
  close(): void;
}

const POLL_MS = 100;
const RETRY_MS = 1000;
const REST_MS = 10;

/** A page can forge a push, so none is read. It only prompts a poll, which the allow-list guards. */
export class Observation implements Observer {
  snapshot!: Snapshot;
  /** The id that its pushes carry. */
  observerId?: unknown;
  private globalName = `__AXBRIDGE_OBSERVER_${randomId()}__`;
  private seq = 0;
  private failure?: string;
  private isPrompted = false;
  private wake?: () => void;

  constructor(
    private session: Session,
    private onUpdate: (update: Update) => void,
    private options: ObserverOptions,
    private open: Set<Observation>,
  ) {}

  async start(): Promise<Observer> {
    await this.install();
    this.open.add(this);
    void this.follow();
    return this;
  }

  /** Asks for a poll soon. It is cheap however often a page calls it. */
  prompt(): void {
    this.isPrompted = true;
    this.wake?.();
  }

  close(): void {
    if (this.open.delete(this)) this.disconnect();
    this.wake?.();
  }

  /** A page that has gone took its observer with it. */
  private disconnect(): void {
    this.session.call("disconnect", { globalName: this.globalName }).catch(() => {});
  }

  private async follow(): Promise<void> {
    for (await this.idle(); this.open.has(this); await this.idle())
      try {
        await this.fetch();
        this.failure = undefined;
      } catch (error) {
        if (!(error instanceof BridgeError)) throw error;
        if (error.code !== this.failure) this.tell(() => this.options.onError?.(error));
        this.failure = error.code;
      }
  }

  /** With pushes there is no idle poll, because on iOS each script uses up the user's own activation. */
  private async idle(): Promise<void> {
    const ms = this.failure ? RETRY_MS : this.session.host.pushes ? 0 : POLL_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    if (!this.isPrompted && this.open.has(this))
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (ms) timer = setTimeout(resolve, ms);
      });
    clearTimeout(timer);
    await pause(REST_MS);
    this.isPrompted = false;
  }

  private async fetch(): Promise<void> {
    const poll = async (): Promise<boolean> =>
      this.take(await this.session.read("poll", { globalName: this.globalName, after: this.seq }));
    if (!this.failure && (await unless(["not_found", "no_reply", "limit"], poll))) return;
    if (!this.open.has(this)) return;
    await this.install();
    if (this.open.has(this)) this.reset();
    else this.disconnect();
  }

  /** Whether the poll led on from the snapshot with nothing missing. */
  private take(result: Wire): boolean {
    const { observerId, seq, snapshot, messages = [] } = checked("Polled", result);
    if (observerId !== this.observerId) return false;
    if (snapshot) {
      this.startFrom({ ...snapshot, documentId: result.documentId }, seq);
      this.reset();
    }
    for (const { seq, overflow, url = this.snapshot.url, changes = [], text = "" } of messages) {
      if (overflow || seq !== this.seq + 1) return false;
      const tree = applyChanges(this.snapshot.tree, changes);
      this.startFrom({ ...this.snapshot.toJSON(), tree, url, title: tree.name || "", text: undefined }, seq);
      this.emit({ changes, text, reset: false });
    }
    return this.seq === seq;
  }

  private async install(): Promise<void> {
    const { session, globalName } = this;
    const options = { ...this.options, onError: undefined };
    const result = await session.read("observe", { ...session.reading(options), ...session.host.pushes, globalName });
    const { observerId, seq } = checked("Polled", result);
    this.startFrom(result, seq);
    this.observerId = observerId;
    // It may have pushed before its id was known here.
    this.isPrompted = true;
  }

  private startFrom(result: Wire, seq: number): void {
    this.snapshot = new Snapshot(result, this.options.includeUrls);
    this.seq = seq;
  }

  private reset(): void {
    this.emit({ changes: [], text: this.options.format === "text" ? this.snapshot.text : "", reset: true });
  }

  private emit(news: Omit<Update, "snapshot">): void {
    const update = { ...news, snapshot: this.snapshot };
    this.tell(() => this.onUpdate(update));
  }

  /** A listener's own exception is an uncaught one, and leaves the observer alone. */
  private tell(news: () => void): void {
    setTimeout(() => this.open.has(this) && news());
  }
}
