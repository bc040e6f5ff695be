// What to show a person whose locator matched nothing.
import { quote } from "../core/json";
import { shorten, tokens } from "../core/strings";
import { lineOf } from "../render/line";
import type { AxNode } from "../tree/node";
import { hasRole, type Step, textOf } from "./step";

const MAX_CANDIDATES = 5;
const MAX_COMPARED = 2000;

/** The share of the wanted letter pairs that the text has. */
function likeness(text: string, wanted: string): number {
  const pairs = tokens(wanted.toLowerCase().replace(/\S(?=(\S))|\S/g, (first, next = "") => `${first}${next} `));
  const lower = text.toLowerCase();
  return (
    pairs.filter((pair) => lower.includes(pair)).length /
    (pairs.length + Math.abs(text.length - wanted.length) / 20 || 1)
  );
}

export function nearestTo(step: Step, nodes: AxNode[]): AxNode[] {
  const wanted = [step.name, step.text, step.hint, step.value].find((term) => typeof term === "string") as string;
  const isLeaf = ({ children = [] }: AxNode): boolean => children.every((child) => child.role === "text");
  const isOfRole = (node: AxNode): boolean => hasRole(node, step.role);
  const scored = nodes
    .filter((node) => isOfRole(node) || node.interactive || (wanted && node.children && isLeaf(node)))
    .slice(0, MAX_COMPARED)
    .map((node, place) => {
      const alike = wanted ? likeness(node.name || node.hint || textOf(node), wanted) : 0;
      return {
        node,
        score: (alike > 0.5 ? alike : 0) + (isOfRole(node) ? 0.6 : node.interactive ? 0.1 : 0) - place / 1e6,
      };
    });
  const close = scored.filter(({ score }) => score > 0.5);
  return (close.length ? close : scored.filter(({ node }) => node.interactive))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES)
    .map(({ node }) => node);
}

/** An element without a name is told by its text. */
export function candidateLine(node: AxNode): string {
  const line = lineOf({ ...node, ref: undefined, children: undefined }, false);
  return node.name || node.hint || !textOf(node) ? line : `${line} ~${quote(shorten(textOf(node), 80))}`;
}
