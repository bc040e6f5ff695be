// The two steps of an action: dispatch it once, then ask for its outcome until the page has settled.
import { EFFECTS, FIRST_POLLS_MS } from "../generated/wire";
import { BridgeError, dispatched, hasCode, LOST, malformed } from "./errors";
import { checked, type Wire } from "./reply";
import type { Resolved } from "./secrets";
import { MAX_LOSSES, RETRY_MS, type Session } from "./session";
import { Sightings } from "./sightings";
import { pause } from "./transport";

const REFUSED_BEFORE_DISPATCH = ["bad_request", "stale_ref", "not_installed", "origin_denied", "load_failed"];
const POLL_MS = 30;
const NAVIGATION_GRACE_MS = 5000;

/** An action that awaits its outcome. It has no id if its first reply never came. */
export interface StartedAction {
  id?: string | number;
  startedIn?: string;
  /** With this budget, the outcome also comes as a tool's reply. */
  maxTokens?: number;
}

export interface Dispatch {
  method: string;
  params: Wire;
  /** What `params` enter into a field. */
  entry?: Resolved & { adds: boolean };
  maxTokens?: number;
}

export class Actor {
  readonly sightings = new Sightings();
  /** The action that a dialog held up. */
  interrupted?: StartedAction;
  isActing = false;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private session: Session) {}

  /** Runs `work` once each earlier action has its outcome or its error. The page settles one action at a time. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(() => {
      this.isActing = true;
      return work().finally(() => (this.isActing = false));
    });
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  /** Sends the action, at most once, and finishes it. */
  async dispatch({ method, params, entry, maxTokens }: Dispatch): Promise<Wire> {
    const { session } = this;
    // A script that is sent to a page behind a dialog would run whenever the user answers that.
    await dispatched("no", () => session.read("install", {}));
    const startedIn = session.documentId;
    this.interrupted = undefined;
    this.sightings.clear();
    session.transport.hidesWords = !!entry;
    let first: Wire;
    try {
      first = await session.call(
        method,
        { ...session.settling, ...params, origins: entry?.only?.allowed },
        entry?.only,
      );
      // The runtime refused a tool's arguments, or gave a preview.
      if (method === "tool" && first.reply) return first;
      checked("Started", first);
    } catch (error) {
      if (!(error instanceof BridgeError)) throw error;
      error.dispatched ??= REFUSED_BEFORE_DISPATCH.includes(error.code) ? "no" : "unknown";
      if (entry && error.dispatched !== "no") session.secrets.remember(entry.text, undefined, entry.adds);
      return this.withoutReply(error, { startedIn, maxTokens });
    }
    if (entry && first.secret !== false) session.secrets.remember(entry.text, session.documentId, entry.adds);
    try {
      return await this.finish({ id: first.id as string, startedIn: session.documentId, maxTokens });
    } catch (error) {
      // A dialog may stand between two of the action's events, and some hosts can't tell one from a slow page.
      if (hasCode(error, ["dialog_open", "timeout"])) error.dispatched = "unknown";
      throw error;
    }
  }

  /** The outcome of an action that was dispatched. */
  async finish(started: StartedAction): Promise<Wire> {
    const outcome = await this.resumable(started, () => dispatched("yes", () => this.settle(started)));
    this.session.transport.hidesWords = false;
    return outcome;
  }

  /** The outcome of an action that is known to have navigated. */
  async arrive(maxTokens?: number): Promise<Wire> {
    return this.finish({ ...(await dispatched("yes", () => this.watch({ arrived: true }))), maxTokens });
  }

  async watch(params: object): Promise<StartedAction> {
    const { session } = this;
    const { id } = checked("Started", await session.read("watch", { ...session.settling, ...params }, MAX_LOSSES));
    return { id, startedIn: session.documentId };
  }

  async settle(started: StartedAction, limitMs = this.session.limitMs): Promise<Wire> {
    const { session, sightings } = this;
    const allowed = limitMs + NAVIGATION_GRACE_MS + session.transport.timeoutMs;
    for (let polls = 0, deadline = Date.now() + allowed; Date.now() < deadline; polls++) {
      await pause(FIRST_POLLS_MS[polls] ?? POLL_MS);
      this.checkLoaded();
      const result = await session.read("settle", { ...started, ...sightings.toParams() }, MAX_LOSSES);
      const { done, effect = "" } = checked("Outcome", result);
      if (!done) continue;
      if (!EFFECTS.includes(effect)) throw malformed("its effect is of no known kind");
      sightings.expectEchoes(result);
      return result;
    }
    throw new BridgeError(
      "timeout",
      `the page did not settle in ${allowed} ms. Take a snapshot to see where it stands.`,
    );
  }

  checkLoaded(): void {
    const why = this.sightings.loadFailure;
    this.sightings.loadFailure = undefined;
    if (why) throw new BridgeError("load_failed", this.session.secrets.hide(`the page did not load: ${why}`), "yes");
  }

  /** Keeps an action that a dialog interrupts, so that `handleDialog` can give its outcome. */
  private async resumable(started: StartedAction, work: () => Promise<Wire>): Promise<Wire> {
    try {
      return await work();
    } catch (error) {
      if (hasCode(error, ["dialog_open"]) && error.dispatched !== "no") this.interrupted = started;
      throw error;
    }
  }

  /** An action whose reply was lost with its document has navigated. Any other failure stands. */
  private async withoutReply(error: BridgeError, started: StartedAction): Promise<Wire> {
    const isLost = error.dispatched === "unknown" && LOST.includes(error.code);
    for (let i = 0; isLost && i < 3; i++) {
      await pause(RETRY_MS);
      await dispatched("unknown", () => this.session.read("install", {}));
      if (this.session.documentId !== started.startedIn) return this.arrive(started.maxTokens);
    }
    return this.resumable(started, () => Promise.reject(error));
  }
}
