// The tools that only read the page.
import { tell } from "../core/callers";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { readParams } from "../core/params";
import type { ToolReply } from "../generated/messages";
import { SNAPSHOT, type ToolParams } from "../generated/params";
import { search } from "../live/find";
import { takeSnapshot } from "../snapshot";
import type { Arguments } from "./arguments";
import { CHARS_PER_TOKEN, costOf } from "./replies";

const WAIT_SECONDS = 5;
const MAX_COUNT = 1e15;

/** Gives nothing if the host should call again. */
export type ReadingTool = (given: Arguments, call: ToolParams) => ToolReply | undefined;

/** Cutting the text would lose the nodes between two parts, so the page is read with less room until it fits. */
export const snapshotTool: ReadingTool = (given, { maxTokens, redact, reveal }) => {
  if ((given.maxTextLength as number) > MAX_COUNT) given.maxTextLength = 0;
  const options = readParams(
    { ...given, format: "text", maxChars: maxTokens * CHARS_PER_TOKEN, redact, reveal },
    SNAPSHOT,
  );
  for (;;) {
    const { tree, result } = takeSnapshot(options);
    const note = result.nextCursor && "More: call snapshot again with the cursor above.";
    const reply = { head: "snapshot", page: result.text!, note };
    const cost = costOf(reply);
    if (cost <= maxTokens) {
      tell(tree);
      return reply;
    }
    options.maxChars = Math.max(Math.floor((0.9 * reply.page.length * maxTokens) / cost), 1);
  }
};

export const findTool: ReadingTool = (given, { redact, reveal }) => {
  const { count, nodes, text } = search({ ...given, redact, reveal });
  return { head: "found " + count, page: text, note: count > nodes!.length ? "More: narrow the search." : undefined };
};

export const waitForTool: ReadingTool = ({ gone, timeout = WAIT_SECONDS, ...terms }, { redact, reveal, elapsedMs }) => {
  const { count, text } = search({ ...terms, redact, reveal }, 1);
  if (gone ? !count : count) return { head: gone ? "gone" : "found", page: text };
  if (elapsedMs < (timeout as number) * 1000) return undefined;
  const wanted = Object.keys(terms).map((key) => `${key}=${quote(terms[key] as string)}`);
  return refuse("timeout", `${wanted.join(", ")} ${gone ? "is still there" : "has not appeared"} after ${timeout} s`);
};
