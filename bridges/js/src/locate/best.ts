// The method "bestLocator": the steps that a person would write to match one element and no other.
import { resolve } from "../act/target";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { defaultOptions } from "../core/options";
import { readParams } from "../core/params";
import { refOf } from "../core/refs";
import type { BestLocator, LocatorStep } from "../generated/messages";
import { BEST_LOCATOR, type BestLocatorParams } from "../generated/params";
import type { Item } from "../read/item";
import { readTree } from "../snapshot";
import { finish } from "../tree/finish";
import { standIn } from "../tree/labels";
import { type AxNode, eachNode } from "../tree/node";
import { follow, readScene, type Scene } from "./scene";
import { readStep } from "./step";
import { roleTerm, termsFor } from "./terms";

/** Each try goes through the whole page. */
const MAX_TRIES = 40;

/** The node of an element or, if it has none, as an icon that is hidden from the tree, of the nearest round it. */
export function nodeOf({ tree }: Scene, el: Element): AxNode | undefined {
  const nodes = new WeakMap<Element, AxNode>();
  eachNode(tree, (node) => node !== tree && node.role !== "text" && nodes.set(node.item.el, node));
  let item: Item | undefined = tree.item.frame.reading.itemOf(el);
  if (!nodes.has(el)) item = standIn(item) || item;
  while (item && !nodes.has(item.el)) item = item.parent;
  return item && nodes.get(item.el);
}

/** A box that only wraps another element is that element, to a reader. */
function unwrapped(node: AxNode): AxNode {
  const [only, other] = node.children || [];
  return only && !other && only.role !== "text" && !termsFor(node).some((term) => term.role || term.testId)
    ? unwrapped(only)
    : node;
}

export function bestSteps(scene: Scene, target: AxNode): LocatorStep[] {
  const node = unwrapped(target);
  const found = (steps: LocatorStep[], within?: AxNode): AxNode[] =>
    follow(scene, steps.map(readStep), within && [within]).found;
  const isOnly = (matches: AxNode[]): boolean => matches.length === 1 && matches[0] === node;
  const terms = termsFor(node);
  // A bare role is unique only by luck, so it serves alone only where there is nothing else to say.
  const telling = terms.length > 1 ? terms.slice(0, -1).concat(terms.slice(-1).filter((last) => last.text)) : terms;
  const alone = telling.find((term) => isOnly(found([term])));
  if (alone) return [alone];

  const own = telling.find((term) => found([term]).includes(node)) || { role: roleTerm(node) };
  let placed: LocatorStep[] = [own];
  let twins = found(placed);
  let tries = 0;
  for (let box = scene.parents.get(node); box && box !== scene.tree; box = scene.parents.get(box)) {
    const inner = terms.find((term) => isOnly(found([term], box))) || own;
    const here = found([inner], box).length;
    if (here >= twins.length && here > 1) break;
    for (const scope of termsFor(box)) {
      if (++tries > MAX_TRIES) break;
      const matches = found([scope, inner]);
      if (isOnly(matches)) return [scope, inner];
      if (matches.length === here && matches.includes(node)) [placed, twins] = [[scope, inner], matches];
    }
  }
  const last = placed.pop()!;
  return [...placed, twins.length > 1 ? { ...last, index: twins.indexOf(node) } : last];
}

function elementAtPath({ path, mode, redact, reveal }: BestLocatorParams): Element {
  const options = defaultOptions({ mode, redact, reveal });
  let node = readTree(options);
  finish(node, options);
  for (const index of path)
    node = node.children?.[index] || refuse("stale_ref", "The page has changed. Take a new snapshot.");
  return node.item.el;
}

export function bestLocator(params: object): BestLocator {
  const given = readParams(params, BEST_LOCATOR);
  const el = given.path.length ? elementAtPath(given) : resolve(given.ref, null).el;
  const scene = readScene(given);
  const node = nodeOf(scene, el);
  if (!node || (node.item.el !== el && node.item !== standIn(node.item.frame.reading.itemOf(el))))
    refuse("not_found", "That element does not show, so no locator matches it.");
  return { ...pageIdentity(), steps: bestSteps(scene, node), ref: refOf(unwrapped(node).item.el) };
}
