// A tool's reply, and what it costs once the host has escaped it and marked its block.
import { quote } from "../core/json";
import type { Outcome, ToolReply } from "../generated/messages";
import { TOKEN } from "../generated/tools";
import { notesOf, textOf } from "../settle/report";

/** More than nearly any text has, so that a first try fills its budget. */
export const CHARS_PER_TOKEN = 5;
const ESCAPED = /[<\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]/g;

/** As the host gives it to the model. */
export function laidOut({ head, page = "", note }: ToolReply): string {
  const block = page.replace(ESCAPED, (unit) => "\\u" + (0x10000 + unit.charCodeAt(0)).toString(16).slice(1));
  return [head, block && `<untrusted_page>\n${block}\n</untrusted_page>`, note].filter(Boolean).join("\n");
}

/** In tokens, estimated as docs/reference/tools.md says: the model's own tokenizer is not known. */
export function costOf(reply: ToolReply): number {
  const text = laidOut(reply);
  const foreign = text.replace(/[\0-\x7f]+/g, "");
  const wide = foreign.replace(/[\x80-\u07ff]+/g, "").length;
  return (text.match(TOKEN) || []).length + foreign.length + Math.ceil((2 * wide) / 3);
}

/** `text` is the outcome's, with the target's line first. */
export function outcomeReply(outcome: Outcome, text: string, surprise?: string): ToolReply {
  const { effect, url, scroll } = outcome;
  if (effect === "navigated") {
    const page = [quote(url!), textOf(notesOf(outcome), [], 0)].filter(Boolean).join("\n");
    return { head: effect, page, note: "Call snapshot to read the page." };
  }
  return {
    head: effect!,
    page: text,
    surprise,
    note: scroll && `Scrolled to x=${scroll.x} of ${scroll.maxX}, y=${scroll.y} of ${scroll.maxY}.`,
  };
}
