// The tools that only read the page.
import { tell } from "../core/callers";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { readParams } from "../core/params";
import { joining } from "../frames/placement";
import type { Frames, ToolResult } from "../generated/messages";
import { SNAPSHOT, type ToolParams } from "../generated/params";
import { search } from "../live/find";
import { readLogs } from "../live/logs";
import { joints } from "../render/result";
import { takeSnapshot } from "../snapshot";
import type { Arguments } from "./arguments";
import { CHARS_PER_TOKEN, costOf } from "./replies";

const WAIT_SECONDS = 5;
const MAX_COUNT = 1e15;

/** Gives no reply if the host should call again. */
export type ReadingTool = (given: Arguments, call: ToolParams) => ToolResult & Partial<Frames>;

/** Cutting the text would lose the nodes between two parts, so the page is read with less room until it fits. */
export const snapshotTool: ReadingTool = (given, { maxTokens, redact, reveal }) => {
  if ((given.maxTextLength as number) > MAX_COUNT) given.maxTextLength = 0;
  const options = readParams(
    { ...given, format: "text", maxChars: maxTokens * CHARS_PER_TOKEN, redact, reveal },
    SNAPSHOT,
  );
  for (;;) {
    const taken = takeSnapshot(options);
    const result = taken.result();
    const note = result.nextCursor && "More: call snapshot again with the cursor above.";
    const reply = { head: "snapshot", page: result.text!, note };
    const cost = costOf(reply);
    if (cost <= maxTokens) {
      tell(taken.tree);
      return { reply, ...(joining.isOn && { ...joints(taken), spent: { maxTokens: cost } }) };
    }
    options.maxChars = Math.max(Math.floor((0.98 * reply.page.length * maxTokens) / cost), 1);
  }
};

/** The latest come first, so that a budget cuts the oldest. */
export const logsTool: ReadingTool = (_, { redact }) => {
  const lines = readLogs(redact).reverse();
  return { reply: { head: "logs " + lines.length, page: lines.join("\n") } };
};

export const waitForTool: ReadingTool = ({ gone, timeout = WAIT_SECONDS, ...terms }, { redact, reveal, elapsedMs }) => {
  const { count, text, frames } = search({ ...terms, redact, reveal }, 1);
  const joints = frames && { frames, isUnanimous: !!gone };
  if (gone ? !count : count) return { reply: { head: gone ? "gone" : "found", page: text }, ...joints };
  if (elapsedMs < (timeout as number) * 1000) return { ...joints };
  const wanted = Object.keys(terms).map((key) => `${key}=${quote(terms[key] as string)}`);
  const page = `${wanted.join(", ")} ${gone ? "is still there" : "has not appeared"} after ${timeout} s`;
  // The host has yet to ask the frames.
  return joints ? { reply: { head: "error timeout", page, failed: true }, ...joints } : refuse("timeout", page);
};
