// The check that ends a recorded test: what its last step brought to the page, or took from it.
import { table } from "../core/strings";
import type { LocatorStep } from "../generated/messages";
import { bestSteps } from "../locate/best";
import { readScene, type Scene } from "../locate/scene";
import { EDITABLE, FLEETING, opening, steadyPart } from "../locate/terms";
import { type AxNode, eachNode } from "../tree/node";
import { matchesIn } from "./subject";
import { type Deed, tape } from "./tape";

const MAX_TRIES = 8;
/** What tells best of a result comes first. */
const RANKS = [/^(alert|status)$/, /^heading$/, /^(alert)?dialog$/, /^main$/];

/** The texts that `scene` has and `other` lacks, the most telling first. */
function textsOnlyIn(scene: Scene, other?: Scene): AxNode[] {
  const known = table<true>();
  if (other) eachNode(other.tree, ({ name }) => (known[name || ""] = true));
  const ranked: AxNode[][] = [...RANKS, 0].map(() => []);
  const visit = (node: AxNode, rank: number): void => {
    if (EDITABLE[node.role] || node.item.secret || node.state?.clipped) return;
    const own = RANKS.findIndex((roles) => roles.test(node.role));
    // One character is in many texts, and may be a part of a code.
    if (node.role === "text" && node.name!.length > 1 && !known[node.name!]) ranked[rank].push(node);
    for (const child of node.children || []) visit(child, own < 0 ? rank : Math.min(own, rank));
  };
  visit(scene.tree, RANKS.length);
  return ([] as AxNode[]).concat(...ranked).slice(0, MAX_TRIES);
}

/** A count or a price is what a test is about. A time or an order's number differs in the next run. */
const lasting = ({ name = "" }: AxNode): string => (FLEETING.test(name) ? steadyPart(name) : opening(name));
const isPlaced = (steps: LocatorStep[]): boolean => steps.some(({ index }) => index !== undefined);

export function closingCheck(): Deed | undefined {
  const scene = readScene(tape.options);
  const { before, last } = tape;
  for (const node of textsOnlyIn(scene, before)) {
    const [text, steps] = [lasting(node), bestSteps(scene, scene.parents.get(node)!)];
    if (!text || isPlaced(steps)) continue;
    const isSaid = steps.some((step) => step.name === text || step.text === text);
    return isSaid ? { method: "toBeVisible", steps } : { method: "toContainText", steps, text };
  }
  const gone = before ? textsOnlyIn(before, scene).map((node) => [{ text: lasting(node) }]) : [];
  const steps = [...gone.filter(([{ text }]) => text), ...(last?.steps ? [last.steps] : [])].find(
    (each) => !matchesIn(scene, each).length,
  );
  return steps && { method: "toBeHidden", steps };
}
