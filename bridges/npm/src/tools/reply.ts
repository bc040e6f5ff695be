// A tool's reply as docs/mcp.md lays it out. Only `page` may hold the page's words.
import { costOf, laidOut } from "../../../js/src/tools/replies";
import { type BridgeError, malformed } from "../core/errors";
import { checked, type Wire } from "../core/reply";
import type { ToolReply } from "../generated/messages";
import { REPLY_HEAD, REPLY_NOTE } from "../generated/tools";
import { ERROR_CODES } from "../generated/wire";

export interface ToolResult {
  /** For the model. */
  text: string;
  isError: boolean;
}

const CUT = "Cut to fit: call snapshot or find for the rest.";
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

export function errorReply({ code, message, dispatched }: BridgeError): ToolReply {
  const known = (ERROR_CODES as readonly string[]).includes(code) ? code : "internal";
  const head = `error ${known}${dispatched ? " dispatched=" + dispatched : ""}`;
  return { head, page: message, note: known === "dialog_open" ? "Call handle_dialog." : "", failed: true };
}

export function within(whole: ToolReply, maxTokens: number): ToolResult {
  let reply = whole;
  for (let cost; (cost = costOf(reply)) > maxTokens;) {
    const start = reply.page!.slice(0, Math.floor((reply.page!.length * maxTokens) / cost) - 1);
    reply = { ...whole, page: start.replace(/\n[^\n]*$|[\ud800-\udbff]$/, ""), note: CUT };
  }
  return { text: laidOut(reply), isError: !!reply.failed };
}
