import { Actor, type Dispatch } from "./core/actor";
import { Browsing } from "./core/browsing";
import { atLeast, BridgeError, dispatched } from "./core/errors";
import type { Host } from "./core/host";
import { adopt } from "./core/nodes";
import { Observation, type Observer, type ObserverOptions, type Update } from "./core/observation";
import { checked, type Wire } from "./core/reply";
import { type BridgeOptions, Session } from "./core/session";
import type { DialogAnswer } from "./core/transport";
import { waitFor, type WaitOptions, waitUntilQuiet } from "./core/waiting";
import { Actions } from "./generated/actions";
import type { PageContent, Node, Outcome } from "./generated/messages";
import type { SnapshotOptions } from "./generated/options";
import { DEFAULT_BUDGET, MIN_BUDGET } from "./generated/tools";
import { Snapshot } from "./snapshot";
import type { ToolResult } from "./tools/reply";
import { type ToolOptions, ToolRunner } from "./tools/runner";
import { SingleCalls } from "./tools/single";

export interface ReadOptions {
  /** A ref or a selector. */
  root?: string;
  maxChars?: number;
  cursor?: string;
  includeUrls?: boolean;
}

function outcomeFrom(result: Wire): Outcome {
  const outcome = { text: "", changes: [], ...result } as unknown as Outcome;
  for (const node of [outcome.node, ...outcome.changes.map((change) => change.node)])
    if (node) adopt(node, result.documentId as string);
  return outcome;
}

/** A page to read and act on. Every failure is a `BridgeError`, and no action is ever sent twice. */
export class Bridge extends Actions {
  /** The profile, the confirmation hook and the dry run of `runTool`. */
  toolOptions: ToolOptions = {};
  private session: Session;
  private actor: Actor;
  private browsing: Browsing;
  private tools: SingleCalls;
  private observations = new Set<Observation>();

  constructor(host: Host, options: BridgeOptions) {
    super();
    if ("frameOrigins" in options)
      throw new BridgeError("unsupported", "this host can't enter frames of other origins");
    this.session = new Session(host, options);
    this.actor = new Actor(this.session);
    this.browsing = new Browsing(this.session, this.actor);
    this.tools = new SingleCalls(this.session, this.actor, this.browsing, options.offeredFiles || []);
  }

  async snapshot(options: SnapshotOptions = {}): Promise<Snapshot> {
    return new Snapshot(await this.session.read("snapshot", this.session.reading(options)), options.includeUrls);
  }

  /** Follows the page's changes, across navigations, until the observer is closed. */
  observe(onUpdate: (update: Update) => void, options: ObserverOptions = {}): Promise<Observer> {
    return new Observation(this.session, onUpdate, options, this.observations).start();
  }

  /** Waits for a match, and gives the first. */
  waitFor(options: WaitOptions): Promise<Node | undefined> {
    return waitFor(this.session, options);
  }

  waitUntilQuiet({ quietMs, timeoutMs }: { quietMs?: number; timeoutMs?: number } = {}): Promise<void> {
    return waitUntilQuiet(this.session, this.actor, quietMs, timeoutMs);
  }

  /** The main content as Markdown, without menus and banners. With `root`, all of that element. */
  async read(options: ReadOptions = {}): Promise<PageContent> {
    const result = await this.session.read("read", { ...options, ...this.session.secrecy });
    const { text, title, leftOut, nextCursor } = checked("PageContent", result);
    return { text, title, leftOut, nextCursor };
  }

  /** The page's console errors, exceptions and failed requests. It needs the early script. */
  async logs(): Promise<string[]> {
    return checked("Logs", await this.session.read("logs", { redact: this.session.secrecy.redact })).logs;
  }

  async navigate(url: string): Promise<Outcome> {
    return outcomeFrom(await this.browsing.navigate(url));
  }

  async back(): Promise<Outcome> {
    return outcomeFrom(await this.browsing.back());
  }

  /** Answers the dialog that `dialogOpened` told of. Gives the outcome of the action that it interrupted, if any. */
  async handleDialog(accept = true, text?: string): Promise<Outcome | undefined> {
    const result = await this.browsing.handleDialog(accept, text);
    return result && outcomeFrom(result);
  }

  /** Runs a model's call of one of the `TOOL_DEFINITIONS`. `input` is its arguments, or their JSON. */
  async runTool(name: string, input?: unknown, maxTokens = DEFAULT_BUDGET): Promise<ToolResult> {
    return new ToolRunner(this.tools, this.toolOptions, atLeast(MIN_BUDGET, "maxTokens", maxTokens)).run(name, input);
  }

  /** Ends this bridge and its observers. */
  close(): void {
    for (const observation of this.observations) observation.close();
    this.session.transport.end("this bridge is closed");
  }

  // A script can't see what follows. Tell the bridge where your WebView or driver tells you.

  loadStarted(): void {
    this.actor.sightings.setLoading(true);
    this.promptObservers();
  }

  /** A navigation has ended, with or without a new page. */
  loadEnded(): void {
    this.actor.sightings.setLoading(false);
    this.promptObservers();
  }

  loadFailed(reason: string): void {
    this.actor.sightings.loadFailure = reason;
    this.promptObservers();
  }

  /** An alert, confirm or prompt blocks the page until `answer` is called, which `handleDialog` does. */
  dialogOpened(message: string, answer: DialogAnswer): void {
    this.session.transport.dialogOpened(message, answer);
  }

  windowOpened(url: string): void {
    this.actor.sightings.see("opened", url);
  }

  downloadStarted(fileName: string): void {
    this.actor.sightings.see("download", fileName);
  }

  /** @internal Tells whether a message from the page is an observer's push. */
  takePush(message: string): boolean {
    const head = message.slice(0, 10000);
    const owner = [...this.observations].find(({ observerId }) => head.includes(`"observerId":"${observerId}"`));
    owner?.prompt();
    return !!owner;
  }

  protected async act(method: string, makeParams: () => Wire, entered?: string): Promise<Outcome> {
    const action = await dispatched("no", (): Dispatch => {
      const params = makeParams();
      if (params.native) throw new BridgeError("unsupported", "this host runs scripts only, so it has no native tap");
      if (!entered) return { method, params };
      const entry = this.session.secrets.resolve(params[entered]);
      return { method, params: { ...params, [entered]: entry.text }, entry: { ...entry, adds: method === "type" } };
    });
    return outcomeFrom(await this.actor.inTurn(() => this.actor.dispatch(action)));
  }

  private promptObservers(): void {
    for (const observation of this.observations) observation.prompt();
  }
}
