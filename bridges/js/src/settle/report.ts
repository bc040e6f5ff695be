// An outcome's changes and notes as text, within its budget.
import { quote, stringify } from "../core/json";
import type { Outcome } from "../generated/messages";
import type { Change } from "../live/diff";
import { lineOf } from "../render/line";
import { type AxNode, eachNode } from "../tree/node";

/** More siblings than this that go at once, such as a picker's items, share a line. */
const FEW_REMOVED = 3;
const MORE = "-- more changed: take a snapshot --";

function sizeOf(top: AxNode): number {
  let size = 0;
  eachNode(top, () => size++);
  return size;
}

/** The line of the first, with its first words if it has no name, and a count of the rest. */
function removedLine(nodes: AxNode[]): string {
  const top = nodes[0];
  let words = "";
  // A hint may be only a class, which every row has.
  if (!top.name) eachNode(top, (node) => (words ||= node.name || (!top.hint && node.hint) || ""));
  const line =
    lineOf({ ...top, hint: words ? "" : top.hint, children: undefined }, false) + (words && " ~" + quote(words));
  const rest = nodes.reduce((sum, node) => sum + sizeOf(node), -1);
  return `- ${line}${rest ? ` and ${rest} more` : ""}`;
}

const isRemoval = (change?: Change): boolean => !!change && change.wire.op === "remove" && change.lines.length > 0;

function linesOf(changes: Change[]): string[] {
  const lines: string[] = [];
  for (let i = 0; i < changes.length;) {
    let end = i;
    // Siblings that go one after the other have the same path.
    while (isRemoval(changes[end]) && changes[end].wire.path.join() === changes[i].wire.path.join()) end++;
    const removed = changes.slice(i, end).map((change) => change.source);
    if (removed.length > FEW_REMOVED) lines.push(removedLine(removed));
    else if (removed.length) for (const node of removed) lines.push(removedLine([node]));
    else for (const line of changes[end++].lines) lines.push(line);
    i = end;
  }
  return lines;
}

/** What a model needs of the outcome's other keys. */
export function notesOf({ passed, opened, download, pending, errors }: Partial<Outcome>): string[] {
  const notes: string[] = [];
  if (passed) notes.push(`Shown, then gone: ${passed.map(quote).join(", ")}`);
  if (opened) notes.push(`A new window opened: ${quote(opened)}`);
  if (download) notes.push(`A download began: ${quote(download)}`);
  if (pending) notes.push(`Still going on: ${pending.map(quote).join(", ")}`);
  for (const line of errors || []) notes.push(`Page error (untrusted text): ${line}`);
  return notes;
}

/** The first texts that the page has come to show. After a failure, they often give the reason. */
export function newTexts(changes: Change[]): string[] {
  const texts: string[] = [];
  const note = ({ role, name }: AxNode): unknown => /^(text|alert|status)$/.test(role) && name && texts.push(name);
  for (const { wire, source, old } of changes)
    if (wire.op === "add") eachNode(source, note);
    else if (old && old.name !== source.name) note(source);
  return texts;
}

/** The notes come first, so that no cut loses them. */
export function textOf(notes: string[], changes: Change[], maxChars: number): string {
  const whole = notes
    .map((note) => `-- ${note} --`)
    .concat(linesOf(changes))
    .join("\n");
  if (!maxChars || whole.length <= maxChars) return whole;
  const head = whole.slice(0, Math.max(maxChars - MORE.length, 0));
  return head.slice(0, head.lastIndexOf("\n") + 1) + MORE;
}

export function changesWithin(changes: Change[], maxChars: number): Change[] {
  let room = maxChars || Infinity;
  return changes.filter((change) => (room -= stringify(change.wire).length) >= 0);
}
