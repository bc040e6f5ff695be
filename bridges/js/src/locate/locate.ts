// The method "locate". It looks in the full tree, so it also finds rows and cards that the compact one leaves out.
import { tell } from "../core/callers";
import { refuse } from "../core/errors";
import { defaultOptions } from "../core/options";
import { readParams } from "../core/params";
import { refOf } from "../core/refs";
import { shorten, tokens } from "../core/strings";
import { slotsIn } from "../frames/slots";
import type { Located } from "../generated/messages";
import { LOCATE } from "../generated/params";
import { readSeen } from "../live/seen";
import { pageIdentity, startReading } from "../snapshot";
import { finish } from "../tree/finish";
import { type AxNode, eachNode, ownKeys } from "../tree/node";
import { candidateLine, nearestTo } from "./nearest";
import { fitting, isTextAlone, readStep, textOf } from "./step";

const MAX_TEXT = 10000;

type Parents = WeakMap<AxNode, AxNode>;

/** The elements in these, in document order and each once. */
function inside(scopes: AxNode[]): AxNode[] {
  const seen = new WeakMap<AxNode, true>();
  const found: AxNode[] = [];
  for (const scope of scopes)
    if (!seen.has(scope))
      eachNode(scope, (node) => {
        seen.set(node, true);
        if (node !== scope && node.role !== "text") found.push(node);
      });
  return found;
}

/** A text is also in all that is round it, such as the outer item of a nested list. */
function innermost(nodes: AxNode[], parents: Parents): AxNode[] {
  const isOuter = new WeakMap<AxNode, true>();
  for (const node of nodes)
    for (let at = parents.get(node); at && !isOuter.has(at); at = parents.get(at)) isOuter.set(at, true);
  return nodes.filter((node) => !isOuter.has(node));
}

const holdsControl = ({ children = [] }: AxNode): boolean =>
  children.some((child) => child.interactive || holdsControl(child));
const kindOf = ({ item }: AxNode): string => `${item.tag}.${tokens(item.attr("class"))[0]}`;

/** The box round a text that has controls. It never grows past one of several like boxes, into the next row. */
function rowAround(node: AxNode, parents: Parents): AxNode {
  for (let parent; !holdsControl(node) && (parent = parents.get(node)); node = parent) {
    const isPeer = (other: AxNode): boolean =>
      kindOf(other) === kindOf(node) && holdsControl(other) && hasOwnText(other);
    if (parent.children!.some(isPeer)) break;
  }
  return node;
}

/** Text that is not a control's label, as a row has and its box of buttons has not. */
const hasOwnText = (node: AxNode): boolean =>
  node.role === "text" || (!node.interactive && (node.children || []).some(hasOwnText));

export function locate(params: object): Located {
  const { steps, most, redact, reveal } = readParams(params, LOCATE);
  if (!steps.length) refuse("bad_request", "Give a locator one step or more.");
  const options = defaultOptions({ mode: "full", maxTextLength: MAX_TEXT, reveal });
  startReading({ redact, reveal });
  const tree = readSeen(options);
  const parents: Parents = new WeakMap();
  eachNode(tree, (node, parent) => parent && parents.set(node, parent));

  let found = [tree];
  let nearest: AxNode[] = [];
  let reached = 0;
  for (const step of steps.map(readStep)) {
    const candidates = inside(found);
    let matches = fitting(candidates, step);
    if (step.text !== undefined) matches = innermost(matches, parents);
    found = step.index === undefined ? matches : matches.slice(step.index, step.index + 1 || undefined);
    if (step.index! < -matches.length) found = [];
    if (!found.length) {
      nearest = nearestTo(step, candidates);
      break;
    }
    if (++reached < steps.length && isTextAlone(step)) found = found.map((node) => rowAround(node, parents));
  }

  const shown = found.slice(0, most);
  const texts = shown.map((node) => shorten(textOf(node), MAX_TEXT));
  const lines = nearest.map(candidateLine);
  finish(tree, options);
  const nodes = shown.map((node) => ({ ...ownKeys(node), ref: refOf(node.item.el) }));
  for (const node of nodes) tell(node);
  return { ...pageIdentity(), count: found.length, nodes, texts, reached, nearest: lines, ...slotsIn(tree) };
}
