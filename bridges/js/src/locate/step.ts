// One step of a locator, and the nodes that fit it.
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { readParams, type Rules, type Target } from "../core/params";
import { covers, tidy } from "../core/strings";
import { testIdAttributes } from "../generated/aria";
import { allWords, withLabel } from "../live/find";
import { visibleText } from "../read/children";
import { hideValues } from "../secrets/scrub";
import { type AxNode, ownKeys, type State } from "../tree/node";

/** A string, or an object with a regular expression's `pattern` and `flags`. */
type Text = Target;
type Pattern = { pattern?: string; flags?: string };

export interface Step {
  role: string;
  name?: Text;
  text?: Text;
  hint?: Text;
  value?: Text;
  testId?: Text;
  state?: Record<string, unknown>;
  /** Which of the matches to keep. A negative one counts from the end. */
  index?: number;
}

const TEXT = { type: "target", default: undefined } as const;
const RULES: Rules<Step> = {
  role: { type: "string", default: "" },
  name: TEXT,
  text: TEXT,
  hint: TEXT,
  value: TEXT,
  testId: TEXT,
  state: { type: "object", default: undefined },
  index: { type: "number", default: undefined },
};

export const readStep = (given: object | null): Step => readParams(given || {}, RULES);

function compiled({ pattern = "", flags }: Pattern): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return refuse("bad_request", `The pattern ${quote("" + pattern)} is not valid in JavaScript.`);
  }
}

function withText(nodes: AxNode[], wanted: Text | undefined, ...labels: ((node: AxNode) => string)[]): AxNode[] {
  if (wanted === undefined) return nodes;
  if (typeof wanted === "string") return withLabel(nodes, wanted, ...labels);
  const pattern = compiled(wanted as Pattern);
  return nodes.filter((node) => labels.some((labelOf) => labelOf(node).search(pattern) >= 0));
}

/** What a user reads in the element or, if that is nothing, what it is called. */
export function textOf({ item, name, value }: AxNode): string {
  const shown = hideValues(tidy(visibleText(item)), item.frame.reading.secrecy.values(item.revealed));
  return shown || value || name || "";
}

function saying(wanted: Text): (node: AxNode) => boolean {
  if (typeof wanted === "string") return (node) => covers(allWords(node), wanted);
  const pattern = compiled(wanted as Pattern);
  return (node) => textOf(node).search(pattern) >= 0;
}

export const testIdOf = ({ item }: AxNode): string =>
  testIdAttributes.map((name) => item.attr(name)).find(Boolean) || "";

export const hasRole = (node: AxNode, role: string): boolean =>
  role === "clickable" ? node.role === "generic" && !!node.interactive : node.role === role;

function hasState(node: AxNode, wanted: Record<string, unknown>): boolean {
  const state = (ownKeys(node).state || {}) as State;
  // A word such as "page" says which kind of `current` it is, and so means yes.
  const isWord = (key: string): boolean => wanted[key] === true && /^(current|haspopup)$/.test(key);
  return Object.keys(wanted).every((key) => (isWord(key) ? !!state[key] : (state[key] ?? false) === wanted[key]));
}

export const isTextAlone = ({ role, name, hint, value, testId, state }: Step): boolean =>
  !role && [name, hint, value, testId, state].every((term) => term === undefined);

/** The state comes last, so that a like name can't stand in for the exact one while that is in another state. */
export function fitting(nodes: AxNode[], step: Step): AxNode[] {
  const { role, text, state } = step;
  const hintOf = (node: AxNode): string => node.hint || "";
  if (role) nodes = nodes.filter((node) => hasRole(node, role));
  nodes = withText(nodes, step.testId, testIdOf);
  nodes = withText(nodes, step.name, (node) => node.name || "", hintOf);
  nodes = withText(nodes, step.hint, hintOf);
  nodes = withText(nodes, step.value, (node) => node.value || "");
  if (text !== undefined) nodes = nodes.filter(saying(text));
  return state ? nodes.filter((node) => hasState(node, state)) : nodes;
}
