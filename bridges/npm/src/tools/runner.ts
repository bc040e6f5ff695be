// Runs a model's calls. The runtime does the work, but for the tools that must work when the page can't answer.
import { faultIn } from "../../../js/src/tools/arguments";
import type { Actor, Dispatch } from "../core/actor";
import type { Browsing } from "../core/browsing";
import { badRequest, BridgeError, dispatched, excerpt } from "../core/errors";
import { isObject, type Wire } from "../core/reply";
import { MAX_LOSSES, RETRY_MS, type Session } from "../core/session";
import { pause } from "../core/transport";
import { filesToWire, type UploadFile } from "../core/uploads";
import type { ToolReply } from "../generated/messages";
import { TOOL_DEFINITIONS, TOOL_KINDS } from "../generated/tools";
import { errorReply, replyIn, type ToolResult, within } from "./reply";

/** The runtime ends a wait by then. A page that has replaced it might never do so. */
const MAX_WAIT_MS = 30000;
const MAX_ARGUMENTS_LENGTH = 1e6;

function parsed(json: string): unknown {
  if (json.length > MAX_ARGUMENTS_LENGTH)
    throw badRequest(`the arguments are longer than ${MAX_ARGUMENTS_LENGTH} characters`);
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
}

/** Some models write null for each argument that they leave out. */
function checkedArguments(name: string, given: unknown): Wire {
  const tool = TOOL_DEFINITIONS.find((each) => each.name === name);
  if (name === "screenshot") throw new BridgeError("unsupported", "this host runs scripts only, so it has no pictures");
  if (!tool) throw badRequest(`${excerpt(name)} is no tool; there are: ${Object.keys(TOOL_KINDS).join(", ")}`);
  const values = (typeof given === "string" ? parsed(given) : given) ?? {};
  if (!isObject(values)) throw badRequest("the arguments must be one JSON object");
  const { properties, required = [] } = tool.inputSchema;
  const fault = faultIn(values, { arguments: properties, required, acts: false });
  if (fault) throw badRequest(fault);
  const present: Wire = {};
  for (const key of Object.keys(values)) present[key] = values[key] ?? undefined;
  return present;
}

export class ToolRunner {
  constructor(
    private session: Session,
    private actor: Actor,
    private browsing: Browsing,
    private offered: readonly UploadFile[],
  ) {}

  async run(name: string, given: unknown, maxTokens: number): Promise<ToolResult> {
    try {
      return within(await this.reply(name, checkedArguments(name, given), maxTokens), maxTokens);
    } catch (error) {
      if (error instanceof BridgeError) return within(errorReply(error), maxTokens);
      throw error;
    }
  }

  private async reply(name: string, values: Wire, maxTokens: number): Promise<ToolReply> {
    if (TOOL_KINDS[name] === "read") return this.read({ name, arguments: values, maxTokens });
    const outcome = await this.act(name, values, maxTokens);
    return outcome ? dispatched("yes", () => replyIn(outcome)) : { head: "answered" };
  }

  private async act(name: string, values: Wire, maxTokens: number): Promise<Wire | undefined> {
    const { session, actor, browsing } = this;
    if (name === "back") return browsing.back(maxTokens);
    if (name === "handle_dialog") return browsing.handleDialog(values.accept, values.text, maxTokens);
    if (name === "navigate") {
      if (/^file:/i.test(values.url as string) && !session.origins.allowed.includes("file://"))
        throw new BridgeError("origin_denied", "file:// is not in allowedOrigins", "no");
      return browsing.navigate(values.url, maxTokens);
    }
    const action = await dispatched("no", () => this.actionOf(name, values, maxTokens));
    return actor.inTurn(() => actor.dispatch(action));
  }

  /** A model knows secrets and files only by their names. */
  private actionOf(name: string, { secret, ...values }: Wire, maxTokens: number): Dispatch {
    const params: Wire = { name, arguments: values, maxTokens };
    if (name === "upload") params.files = filesToWire(this.chosen(values.files as string[]));
    if (name !== "fill" && name !== "type") return { method: "tool", params, maxTokens };
    if (secret !== undefined && values.text !== undefined) throw badRequest("give text or secret, not both");
    const entry = this.session.secrets.resolve(values.text ?? { secret });
    values.text = entry.text;
    return { method: "tool", params, maxTokens, entry: { ...entry, adds: name === "type" } };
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
