// Runs one tool call. The runtime does the work, but for the tools that must work when the page can't answer.
import type { Actor, Dispatch } from "../core/actor";
import type { Browsing } from "../core/browsing";
import { badRequest, BridgeError, dispatched, excerpt } from "../core/errors";
import type { Wire } from "../core/reply";
import { MAX_LOSSES, RETRY_MS, type Session } from "../core/session";
import { pause } from "../core/transport";
import { filesToWire, type UploadFile } from "../core/uploads";
import type { ToolReply } from "../generated/messages";
import { TOOL_KINDS } from "../generated/tools";
import { checkedArguments } from "./arguments";
import { errorReply, replyIn } from "./reply";

/** The runtime ends a wait by then. A page that has replaced it might never do so. */
const MAX_WAIT_MS = 30000;

export class SingleCalls {
  constructor(
    private session: Session,
    private actor: Actor,
    private browsing: Browsing,
    private offered: readonly UploadFile[],
  ) {}

  /** `more` has more parameters for the runtime. The reply may still need a last cut. */
  call(name: string, values: Wire, maxTokens: number, more: Wire = {}): Promise<ToolReply> {
    return this.reply(name, values, maxTokens, more).catch(errorReply);
  }

  private async reply(name: string, given: Wire, maxTokens: number, more: Wire): Promise<ToolReply> {
    const values = checkedArguments(name, given);
    if (TOOL_KINDS[name] === "read") return this.read({ name, arguments: values, maxTokens });
    const outcome = await this.act(name, values, maxTokens, more);
    return outcome ? dispatched("yes", () => replyIn(outcome)) : { head: "answered" };
  }

  private async act(name: string, values: Wire, maxTokens: number, more: Wire): Promise<Wire | undefined> {
    const { session, actor, browsing } = this;
    if (name === "back") return browsing.back(maxTokens);
    if (name === "handle_dialog") return browsing.handleDialog(values.accept, values.text, maxTokens);
    if (name === "navigate") {
      if (/^file:/i.test(values.url as string) && !session.origins.allowed.includes("file://"))
        throw new BridgeError("origin_denied", "file:// is not in allowedOrigins", "no");
      return browsing.navigate(values.url, maxTokens);
    }
    const action = await dispatched("no", () => this.actionOf(name, values, maxTokens, more));
    return actor.inTurn(() => actor.dispatch(action));
  }

  /** A model knows secrets and files only by their names. */
  private actionOf(name: string, { secret, ...values }: Wire, maxTokens: number, more: Wire): Dispatch {
    const params: Wire = { ...more, name, arguments: values, maxTokens };
    const files = name === "upload" && this.chosen(values.files as string[]);
    if (files && !more.preview) params.files = filesToWire(files);
    if (name !== "fill") return { method: "tool", params, maxTokens };
    if (secret !== undefined && values.text !== undefined) throw badRequest("give text or secret, not both");
    const entry = this.session.secrets.resolve(values.text ?? { secret });
    values.text = entry.text;
    return { method: "tool", params, maxTokens, entry: { ...entry, adds: values.append === true } };
  }

  private chosen(names: string[]): UploadFile[] {
    const files = names.map((name) => this.offered.find((file) => file.name === name));
    if (files.length && files.every(Boolean)) return files as UploadFile[];
    throw badRequest(
      `name files that are on offer: ${this.offered.map((file) => excerpt(file.name)).join(", ") || "none"}`,
    );
  }

  private async read(params: Wire): Promise<ToolReply> {
    const { session } = this;
    for (
      const start = Date.now();
      Date.now() - start < MAX_WAIT_MS + session.transport.timeoutMs;
      await pause(RETRY_MS)
    ) {
      const result = await session.read(
        "tool",
        { ...session.settling, ...params, elapsedMs: Date.now() - start },
        MAX_LOSSES,
      );
      if (result.reply) return replyIn(result);
    }
    throw new BridgeError("timeout", "the page gave the tool no reply");
  }
}
