// A tool's reply, and what it costs once the host has escaped it and marked its block.
import { quote } from "../core/json";
import type { Outcome, ToolReply } from "../generated/messages";
import { notesOf, textOf } from "../settle/report";

export const CHARS_PER_TOKEN = 3;
const ESCAPED = /[<\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]/g;

/** As the host gives it to the model. */
export function laidOut({ head, page = "", note }: ToolReply): string {
  const block = page.replace(ESCAPED, (unit) => "\\u" + (0x10000 + unit.charCodeAt(0)).toString(16).slice(1));
  return [head, block && `<untrusted_page>\n${block}\n</untrusted_page>`, note].filter(Boolean).join("\n");
}

/** In tokens, estimated on the high side, as docs/mcp.md says: the model's own tokenizer is not known. */
export function costOf(reply: ToolReply): number {
  const text = laidOut(reply);
  const letters = text.length - text.replace(/[a-zA-Z ]+/g, "").length;
  const wide = text.replace(/[\0-\u07ff]+/g, "").length;
  return Math.ceil(letters / CHARS_PER_TOKEN + (text.length - letters) + wide);
}

/** `text` is the outcome's, with the target's line first. */
export function outcomeReply(outcome: Outcome, text: string): ToolReply {
  const { effect, url, scroll } = outcome;
  if (effect === "navigated") {
    const page = [quote(url!), textOf(notesOf(outcome), [], 0)].filter(Boolean).join("\n");
    return { head: effect, page, note: "Call snapshot to read the page." };
  }
  return {
    head: effect!,
    page: text,
    note: scroll && `Scrolled to x=${scroll.x} of ${scroll.maxX}, y=${scroll.y} of ${scroll.maxY}.`,
  };
}
