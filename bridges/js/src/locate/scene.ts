// Every element that shows, and what a locator's steps match among them.
import { defaultOptions, type Options } from "../core/options";
import { tokens } from "../core/strings";
import { readSeen } from "../live/seen";
import type { SecretOptions } from "../secrets/secrecy";
import { startReading } from "../snapshot";
import { describe } from "../tree/describe";
import { hideSecrets } from "../tree/hiding";
import { controlOf, standIn } from "../tree/labels";
import { type AxNode, eachNode } from "../tree/node";
import { addPlace } from "../tree/walk";
import { fitting, isTextAlone, type Step } from "./step";

export const MAX_TEXT = 10000;

type Parents = WeakMap<AxNode, AxNode>;

/** The full tree, which also has the rows and cards that the compact one leaves out. */
export interface Scene {
  tree: AxNode;
  parents: Parents;
  options: Options;
}

/** A checkbox that the page has hidden, to restyle it, is in the compact tree, so locators must find it too. */
function addRestyledControl(node: AxNode, parents: Parents): void {
  const control = node.tag === "label" && controlOf(node.item);
  if (!control || standIn(control) !== node.item) return;
  const restyled = describe(control, true);
  // A custom element may have taken the role over, and keep the hidden one only for its form.
  for (let at = parents.get(node); at; at = parents.get(at)) if (at.role === restyled.role) return;
  addPlace(restyled, node.item);
  hideSecrets(restyled);
  node.children = [restyled, ...(node.children || [])];
}

export function readScene({ redact, reveal }: SecretOptions): Scene {
  const options = defaultOptions({ mode: "full", maxTextLength: MAX_TEXT, reveal });
  startReading({ redact, reveal });
  const tree = readSeen(options);
  const parents: Parents = new WeakMap();
  eachNode(tree, (node, parent) => {
    if (parent) parents.set(node, parent);
    addRestyledControl(node, parents);
  });
  return { tree, parents, options };
}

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

/** Where a step matches nothing, `reached` is its index, and `candidates` is what it had to choose from. */
export function follow({ tree, parents }: Scene, steps: Step[], found = [tree]) {
  let candidates: AxNode[] = [];
  let reached = 0;
  for (const step of steps) {
    candidates = inside(found);
    let matches = fitting(candidates, step);
    if (step.text !== undefined) matches = innermost(matches, parents);
    found = step.index === undefined ? matches : matches.slice(step.index, step.index + 1 || undefined);
    if (step.index! < -matches.length) found = [];
    if (!found.length) break;
    if (++reached < steps.length && isTextAlone(step)) found = found.map((node) => rowAround(node, parents));
  }
  return { found, reached, candidates };
}
