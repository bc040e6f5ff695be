// A bridge's state, and its calls to the runtime.
import type { SettleOptions } from "../generated/options";
import { LIMIT_MS } from "../generated/wire";
import { atLeast, BridgeError, hasCode, LOST, unless } from "./errors";
import type { Host } from "./host";
import { Origins } from "./origins";
import { decodeResult, type Wire } from "./reply";
import { type Secret, Secrets } from "./secrets";
import { pause, Transport } from "./transport";
import type { UploadFile } from "./uploads";

export interface BridgeOptions extends SettleOptions {
  /** The origins whose pages may be read and acted on, or `["*"]` for all. */
  allowedOrigins?: readonly string[];
  /** The longest wait for one script. The default is 10,000. */
  timeoutMs?: number;
  /** Selectors for more elements to treat as secret, in every call. */
  redact?: readonly string[];
  /** Selectors for fields to show although they look secret. */
  reveal?: readonly string[];
  /** What `fill`, `type` and the tools can enter by name. */
  secrets?: Record<string, Secret>;
  /** The files that a model may upload. */
  offeredFiles?: readonly UploadFile[];
}

export const RETRY_MS = 100;
export const MAX_LOSSES = 20;
const TRIES = 4;
/** A page can forge its count of refs. This leaves the next page room to count on. */
const MAX_FIRST_REF = 1e9;

export const randomId = (): string => Math.random().toString(36).slice(2) + Math.random().toString(36).slice(2);

export class Session {
  readonly origins: Origins;
  readonly transport: Transport;
  readonly secrets: Secrets;
  readonly limitMs: number;
  /** What each call that reads the page is sent with, and each action. */
  readonly secrecy: { redact?: readonly string[]; reveal?: readonly string[] };
  readonly settling: Wire;
  documentId?: string;
  /** The runtime remembers what each ref meant when it was last given to this caller. */
  private caller = randomId();
  private nextRef = 1;

  constructor(
    readonly host: Host,
    { allowedOrigins = ["*"], timeoutMs = 10000, limitMs = LIMIT_MS, quietMs, redact, reveal, secrets }: BridgeOptions,
  ) {
    this.origins = new Origins(allowedOrigins);
    this.transport = new Transport(atLeast(1, "timeoutMs", timeoutMs));
    this.secrets = new Secrets(secrets);
    this.limitMs = atLeast(0, "limitMs", limitMs);
    this.secrecy = { redact, reveal };
    this.settling = { ...this.secrecy, limitMs, quietMs };
  }

  /** Naming one more secret must not reveal those that the bridge was told to keep. */
  reading<Options extends typeof this.secrecy & { format?: string }>(options: Options): Wire {
    const redact = (this.secrecy.redact || []).concat(options.redact || []);
    return { ...this.secrecy, ...options, redact, includeTree: options.format === "text" };
  }

  /** Calls a method that is safe to repeat, through the replies that a navigation loses. */
  async read(method: string, params: object, tries = TRIES): Promise<Wire> {
    for (; tries > 1; tries--) {
      const result = await unless(LOST, () => this.call(method, params));
      if (result) return result;
      await pause(RETRY_MS);
    }
    return this.call(method, params);
  }

  /** Runs any method at most once, installing the runtime first where the document lacks it. */
  async call(method: string, params: object, only?: Origins): Promise<Wire> {
    for (let i = 0; i < TRIES; i++) {
      const sent = { ...params, firstRef: this.nextRef, caller: this.caller };
      const result = await unless(["not_installed"], () => this.evaluate(() => this.host.call(method, sent, only)));
      if (result) return result;
      try {
        await this.evaluate(() => this.host.install());
      } catch (error) {
        if (!hasCode(error, LOST)) throw error;
      }
    }
    throw new BridgeError("not_installed", "the page keeps reloading, or removes the runtime");
  }

  private async evaluate(request: () => unknown): Promise<Wire> {
    let result: Wire;
    try {
      result = decodeResult(await this.transport.ask(request));
    } catch (error) {
      if (!(error instanceof BridgeError)) throw error;
      // A new error, because the stack of the old one holds its message.
      throw new BridgeError(error.code, this.secrets.hide(error.message), error.dispatched);
    }
    this.secrets.scrub(result);
    const { nextRef, documentId } = result;
    if (Number.isInteger(nextRef)) this.nextRef = Math.min(Math.max(this.nextRef, nextRef as number), MAX_FIRST_REF);
    if (typeof documentId === "string") this.documentId = documentId;
    return result;
  }
}
