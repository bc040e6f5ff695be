// The changes that turn one finished tree into another.
import { type Caller, tell } from "../core/callers";
import { stringify } from "../core/json";
import { table } from "../core/strings";
import { lineOf } from "../render/line";
import { addLines } from "../render/text";
import { type AxNode, ownKeys, type State, toWire, type WireNode } from "../tree/node";

export interface Change {
  wire: { op: string; path: number[]; node: WireNode };
  lines: string[];
}

/** A guess at a node's identity: the first ref in it, else its first words. A wrong guess only lengthens the diff. */
function keyOf(node: AxNode): string {
  const firstRef = (at: AxNode): string | undefined => {
    let ref = at.ref;
    for (const child of at.children || []) if ((ref = ref || firstRef(child))) break;
    return ref;
  };
  let first = node;
  while (!first.name && first.children) first = first.children[0];
  return node.role + (firstRef(node) || " " + first.name);
}

function countKeys(keys: string[]): Record<string, number> {
  const counts = table<number>() as Record<string, number>;
  for (const key of keys) counts[key] = (counts[key] || 0) + 1;
  return counts;
}

/** `minor` names states whose change alone is not reported. */
export function diff(before: AxNode, after: AxNode, urls: boolean, minor: string[] = []): Change[] {
  const changes: Change[] = [];

  function own(node: AxNode): string {
    const keys = ownKeys(node);
    const state = (keys.state = Object.assign({}, keys.state as State));
    for (const key of minor) delete state[key];
    return stringify(keys);
  }

  function record(op: string, path: number[], node: AxNode, lines: string[]): void {
    changes.push({ wire: { op, path, node: op === "add" ? toWire(node) : ownKeys(node) }, lines });
  }

  function subtreeLines(sign: string, node: AxNode): string[] {
    const lines = [sign + lineOf(node, urls)];
    addLines(node, sign + " ", urls, lines, []);
    return lines;
  }

  function compare(old: AxNode, node: AxNode, path: number[]): void {
    const line = lineOf(node, urls);
    const lines = line === lineOf(old, urls) ? [] : ["~ " + line];
    const first = changes.length;
    if (own(old) !== own(node)) record("update", path, node, lines);
    const olds = old.children || [];
    const news = node.children || [];
    const oldKeys = olds.map(keyOf);
    const newKeys = news.map(keyOf);
    const oldLeft = countKeys(oldKeys);
    const newLeft = countKeys(newKeys);
    for (let i = 0, j = 0; olds[i] || news[j];) {
      const a = olds[i];
      const b = news[j];
      const isGone = !newLeft[oldKeys[i]];
      const isNew = !oldLeft[newKeys[j]];
      const paired = a && b && (oldKeys[i] === newKeys[j] || (isGone && isNew && a.role === b.role && a.ref === b.ref));
      const added = b && !paired && (!a || (!isGone && (isNew || newKeys[j + 1] === oldKeys[i])));
      const at = path.concat(j);
      if (paired) compare(a, b, at);
      else if (added) record("add", at, b, subtreeLines("+ ", b));
      else record("remove", at, a, subtreeLines("- ", a));
      if (!added) oldLeft[oldKeys[i++]]--;
      if (added || paired) newLeft[newKeys[j++]]--;
    }
    // A select's options are on its own line.
    if (node.tag === "select") changes.slice(first).forEach((change, i) => (change.lines = i ? [] : lines));
  }

  compare(before, after, []);
  return changes;
}

export const linesOf = (changes: Change[]): string[] =>
  changes.filter((change) => change.lines.length).map((change) => change.lines.join("\n"));

export function tellChanges(changes: Change[], caller?: Caller): void {
  for (const { wire } of changes) if (wire.op !== "remove") tell(wire.node, caller);
}
