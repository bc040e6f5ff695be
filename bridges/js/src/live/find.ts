// The method "find": the probe that hosts repeat while they wait.
import { tell } from "../core/callers";
import { isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { defaultOptions } from "../core/options";
import { readParams } from "../core/params";
import { covers, tidy } from "../core/strings";
import { slotsIn } from "../frames/slots";
import type { Found, Frames } from "../generated/messages";
import { FIND } from "../generated/params";
import { lineOf } from "../render/line";
import { startReading } from "../snapshot";
import { finish } from "../tree/finish";
import { type AxNode, eachNode, ownKeys } from "../tree/node";
import { readSeen } from "./seen";

export const MAX_MATCHES = 20;

function ownWords(node: AxNode): string {
  return `${node.name || node.hint || ""} ${node.value || ""} `;
}

export function allWords(top: AxNode): string {
  let words = "";
  eachNode(top, (node) => node.role !== "document" && node.tag !== "option" && (words += ownWords(node)));
  return words;
}

/** Whole names: the exact ones, or failing those, the ones that differ in case and spacing alone. */
export function withLabel<T>(candidates: T[], wanted: string, ...labels: ((candidate: T) => string)[]): T[] {
  const loose = (text: string): string => tidy(text.replace(/\s/g, " ")).toLowerCase();
  for (const normal of [(text: string) => text, loose])
    for (const labelOf of labels) {
      const found = candidates.filter((candidate) => normal(labelOf(candidate)) === normal(wanted));
      if (found.length) return found;
    }
  return [];
}

/** Reads the page, and gives the nodes that match. */
export function matching(params: object, within?: Element): { tree: AxNode; found: AxNode[] } {
  const { role, name, text, redact, reveal } = readParams(params, FIND);
  const options = defaultOptions({ reveal });
  if (!(role.trim() || name.trim() || text.trim())) refuse("bad_request", "Give a role, a name or a text to find.");
  startReading({ redact, reveal });
  const tree = readSeen(options);
  let found: AxNode[] = [];
  eachNode(tree, (node) => node !== tree && (!role || node.role === role) && found.push(node));
  if (within) found = found.filter((node) => isWithin(node.item.el, within));
  if (name)
    found = withLabel(
      found,
      name,
      (node) => node.name || "",
      (node) => node.hint || "",
    );
  if (text) {
    // The innermost nodes that say it. It may run across several, as round a link.
    const says = (node: AxNode): boolean => covers(allWords(node), text);
    found = found.filter((node) => says(node) && (role || name || !(node.children || []).some(says)));
    if (!found.length && !role && !name && says(tree)) found = [tree];
  }
  finish(tree, options);
  return { tree, found };
}

/** Gives the first `most` matches. */
export function search(params: object, most = MAX_MATCHES): Found & Partial<Frames> {
  const { tree, found } = matching(params);
  const shown = found.slice(0, most);
  const nodes = shown.map(ownKeys);
  for (const node of nodes) tell(node);
  return { count: found.length, nodes, text: shown.map((node) => lineOf(node, false)).join("\n"), ...slotsIn(tree) };
}

export function find(params: object): object {
  const found = search(params);
  return { ...pageIdentity(), ...found };
}
