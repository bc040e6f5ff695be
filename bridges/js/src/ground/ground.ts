// The method "ground": the page's controls, the best for a goal first.
import { tell } from "../core/callers";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { defaultOptions } from "../core/options";
import { readParams } from "../core/params";
import { MAX_GOAL, MIN_CHARS } from "../generated/grounding";
import type { Grounding } from "../generated/messages";
import { GROUND } from "../generated/params";
import { readSeen } from "../live/seen";
import type { SecretOptions } from "../secrets/secrecy";
import { startReading } from "../snapshot";
import { finish } from "../tree/finish";
import { type AxNode, ownKeys } from "../tree/node";
import { rank, type Ranking } from "./rank";

/** No control's line is shorter, with its line break. */
const SHORTEST_LINE = 7;

export function readWholePage({ redact, reveal }: SecretOptions): AxNode {
  startReading({ redact, reveal });
  const options = defaultOptions({ reveal });
  const tree = readSeen(options);
  finish(tree, options);
  return tree;
}

/** Reads the page, and gives lines for its `most` best controls. */
export function rankPage(goal: string, most: number, secrets: SecretOptions): Ranking & { tree: AxNode } {
  if (!goal.trim()) refuse("bad_request", "The goal must say what to do.");
  if (goal.length > MAX_GOAL) refuse("limit", `The goal is longer than ${MAX_GOAL} characters.`);
  const tree = readWholePage(secrets);
  return { tree, ...rank(tree, goal, most) };
}

export function ground(params: object): Grounding {
  const { goal, maxChars, ...secrets } = readParams(params, GROUND);
  if (maxChars && maxChars < MIN_CHARS) refuse("bad_request", `The option maxChars must be ${MIN_CHARS} or more.`);
  const budget = maxChars || Infinity;
  const { count, isMatched, best } = rankPage(goal, budget / SHORTEST_LINE, secrets);
  const order = isMatched ? "best match for the goal first" : "in page order, as none matches the goal";
  const noteAfter = (kept: number): string =>
    kept < count ? `\n-- ${count - kept} more left out: raise max_chars --` : "";
  let text = `Controls, ${order}: ${count}`;
  const nodes = [];
  for (const { node, line } of best) {
    if (text.length + 1 + line.length + noteAfter(nodes.length + 1).length > budget) break;
    text += "\n" + line;
    nodes.push(ownKeys(node));
  }
  for (const node of nodes) tell(node);
  return { ...pageIdentity(), text: text + noteAfter(nodes.length), nodes, leftOut: count - nodes.length };
}
