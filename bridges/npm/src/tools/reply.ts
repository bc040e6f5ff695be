// A tool's reply as docs/reference/tools.md lays it out. Only `page` may hold the page's words.
import { costOf, laidOut } from "../../../js/src/tools/replies";
import { BridgeError, malformed } from "../core/errors";
import { checked, type Wire } from "../core/reply";
import type { ToolReply } from "../generated/messages";
import { PHRASES, REPLY_HEAD, REPLY_NOTE } from "../generated/tools";
import { ERROR_CODES } from "../generated/wire";

export interface ToolResult {
  /** For the model. */
  text: string;
  isError: boolean;
}

/** No honest head or note is as long, and a forged count must not use up the budget. */
const MAX_LINE = 120;

/** A page can forge the runtime's replies, so only known words get outside the marked block. */
export function replyIn(result: Wire): ToolReply {
  const reply = checked("ToolReply", result.reply);
  const knows = (pattern: RegExp, line: string): boolean => line.length <= MAX_LINE && pattern.test(line);
  if (!knows(REPLY_HEAD, reply.head) || (reply.note && !knows(REPLY_NOTE, reply.note)))
    throw malformed("its head or its note is none that the runtime writes");
  return reply;
}

/** Any error but the bridge's own is thrown on. */
export function errorReply(error: unknown): ToolReply {
  if (!(error instanceof BridgeError)) throw error;
  const { code, message, dispatched } = error;
  const known = (ERROR_CODES as readonly string[]).includes(code) ? code : "internal";
  const head = `error ${known}${dispatched ? " dispatched=" + dispatched : ""}`;
  return { head, page: message, note: known === "dialog_open" ? "Call handle_dialog." : "", failed: true };
}

export function within(whole: ToolReply, maxTokens: number): ToolResult {
  let reply = whole;
  for (let cost; (cost = costOf(reply)) > maxTokens;) {
    const start = reply.page!.slice(0, Math.floor((reply.page!.length * maxTokens) / cost) - 1);
    reply = { ...whole, page: start.replace(/\n[^\n]*$|[\ud800-\udbff]$/, ""), note: PHRASES.cut };
  }
  return { text: laidOut(reply), isError: !!reply.failed };
}
