// The changes that turn one finished tree into another.
import { type Caller, tell } from "../core/callers";
import { stringify } from "../core/json";
import { table } from "../core/strings";
import { lineOf } from "../render/line";
import { addLines } from "../render/text";
import { type AxNode, isUnchanged, ownKeys, type State, toWire, type WireNode } from "../tree/node";

export interface WireChange {
  wire: { op: string; path: number[]; node: WireNode };
}

export interface Change extends WireChange {
  lines: string[];
  source: AxNode;
  /** For an update, the node as it was. */
  old?: AxNode;
}

interface DiffOptions {
  urls?: boolean;
  /** States whose change alone is not reported. */
  minor?: string[];
  /** True for a change to leave out, as if it had not happened. `old` is given for an update. */
  skips?: (node: AxNode, old?: AxNode) => boolean;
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

const isSameElement = (a?: AxNode, b?: AxNode): boolean => !!a && !!b && a.item.el === b.item.el;

function countKeys(keys: string[]): Record<string, number> {
  const counts = table<number>() as Record<string, number>;
  for (const key of keys) counts[key] = (counts[key] || 0) + 1;
  return counts;
}

export function diff(before: AxNode, after: AxNode, options: DiffOptions): Change[] {
  const { urls = false, minor = [], skips = () => false } = options;
  const changes: Change[] = [];

  function own(node: AxNode): string {
    const keys = ownKeys(node);
    const state = (keys.state = Object.assign({}, keys.state as State));
    for (const key of minor) delete state[key];
    return stringify(keys);
  }

  function record(op: string, path: number[], node: AxNode, lines: string[], old?: AxNode): void {
    changes.push({ wire: { op, path, node: op === "add" ? toWire(node) : ownKeys(node) }, lines, source: node, old });
  }

  function subtreeLines(sign: string, node: AxNode): string[] {
    const lines = [sign + lineOf(node, urls)];
    addLines(node, sign + " ", urls, lines, []);
    return lines;
  }

  function compare(old: AxNode, node: AxNode, path: number[]): void {
    if (isUnchanged(old, node)) return;
    const line = lineOf(node, urls);
    const lines = line === lineOf(old, urls) ? [] : ["~ " + line];
    const first = changes.length;
    if (own(old) !== own(node) && !skips(node, old)) record("update", path, node, lines, old);
    const olds = old.children || [];
    const news = node.children || [];
    const oldKeys = olds.map(keyOf);
    const newKeys = news.map(keyOf);
    const oldLeft = countKeys(oldKeys);
    const newLeft = countKeys(newKeys);
    for (let i = 0, j = 0, index = 0; olds[i] || news[j];) {
      const a = olds[i];
      const b = news[j];
      const isGone = !newLeft[oldKeys[i]];
      const isNew = !oldLeft[newKeys[j]];
      // Where both are unknown to the other side, the next sibling may be the same element with new words.
      const isInserted = isGone && isNew && !isSameElement(a, b) && isSameElement(a, news[j + 1]);
      const isDropped = isGone && isNew && !isSameElement(a, b) && isSameElement(olds[i + 1], b);
      const isReworded = a && b && isGone && isNew && !isInserted && !isDropped && a.role === b.role && a.ref === b.ref;
      const paired = a && b && (oldKeys[i] === newKeys[j] || isReworded);
      const added = b && !paired && (!a || isInserted || (!isGone && (isNew || newKeys[j + 1] === oldKeys[i])));
      if (paired) compare(a, b, path.concat(index++));
      else if (added) {
        if (!skips(b)) record("add", path.concat(index++), b, subtreeLines("+ ", b));
      } else if (skips(a)) index++;
      else record("remove", path.concat(index), a, subtreeLines("- ", a));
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

export function tellChanges(changes: WireChange[], caller?: Caller): void {
  for (const { wire } of changes) if (wire.op !== "remove") tell(wire.node, caller);
}
