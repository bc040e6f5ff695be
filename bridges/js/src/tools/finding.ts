// The tools that pick nodes out of the page. Both answer `found N`, which hosts add up over frames.
import { tell } from "../core/callers";
import { joining } from "../frames/placement";
import { slotsIn } from "../frames/slots";
import type { ToolReply } from "../generated/messages";
import { rankPage } from "../ground/ground";
import { Describer } from "../ground/lines";
import { Outline } from "../ground/outline";
import { matching, MAX_MATCHES } from "../live/find";
import { lineOf } from "../render/line";
import { ownKeys } from "../tree/node";
import type { ReadingTool } from "./reading";
import { costOf } from "./replies";

const BEST_CONTROLS = 10;
const NO_MATCH = "-- no control matches the goal, so these are in page order --";

export const findTool: ReadingTool = (given, { redact, reveal }) => {
  const { tree, found } = matching({ ...given, redact, reveal });
  const describer = new Describer(new Outline(tree));
  const lines = found.slice(0, MAX_MATCHES).map((node) => {
    const { words, named } = describer.addition(node);
    tell(ownKeys(node));
    if (named) tell(ownKeys(named));
    return lineOf(node, false) + words;
  });
  const note = found.length > lines.length ? "More: narrow the search." : undefined;
  return { reply: { head: "found " + found.length, page: lines.join("\n"), note }, ...slotsIn(tree) };
};

export const groundTool: ReadingTool = (given, { maxTokens, redact, reveal }) => {
  const { goal, limit = BEST_CONTROLS } = given as { goal: string; limit?: number };
  const { tree, count, isMatched, best } = rankPage(goal, limit, { redact, reveal });
  const { frames } = slotsIn(tree);
  const replyWith = (kept: number): ToolReply => ({
    head: "found " + count,
    page: [...(isMatched || !kept ? [] : [NO_MATCH]), ...best.slice(0, kept).map(({ line }) => line)].join("\n"),
    note: kept < count ? "More: these are the best. Reword the goal for others." : undefined,
  });
  // The host puts the lines of frames after these.
  const budget = frames?.length || joining.placement ? maxTokens / 2 : maxTokens;
  let kept = best.length;
  while (kept > 1 && costOf(replyWith(kept)) > budget) kept--;
  for (const { node } of best.slice(0, kept)) tell(ownKeys(node));
  return { reply: replyWith(kept), frames };
};
