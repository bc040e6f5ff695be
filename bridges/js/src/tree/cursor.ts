// Where the next page of a snapshot starts, in a page that may have changed by then.
import { refuse } from "../core/errors";
import { refNumber } from "../core/refs";
import { session } from "../core/shared";
import { hash } from "../core/strings";
import { joining, refPrefix } from "../frames/placement";
import type { AxNode } from "./node";

/** A node in the list of all nodes. */
export interface Listed {
  node: AxNode;
  /** In this reply, or in an earlier one. */
  kept?: boolean;
  given?: boolean;
}

/** Even, so that what follows the last run is read. */
const MAX_RUNS = 6;
/** So many nodes in a row tell a place from others. */
const LANDING = 3;

/** A frame's cursor begins as its refs do, so that the host can tell where to send it. */
const documentMark = (): string => (joining.placement?.refPrefix || "") + session().documentId;

const isGiven = (entry: Listed): boolean => !!(entry.kept || entry.given);

/** A short number that stands for the words of these entries. */
function stampOf(entries: Listed[], from: number, to: number): number {
  const words = entries.slice(from, to).map(({ node }) => node.role + (node.name || ""));
  return hash(words.join("\n")) % 1e6;
}

/**
 * A cursor is `document.ref.offset.passed.next.length.run.run…`. It counts from the last ref before it, so changes above
 * that don't shift it. `passed` is the stamp of what lies between, and `next` that of the first entries to read. The runs
 * are lengths of entries to read and to skip in turn, as an earlier reply had them. They hold only while the rest of the
 * page has the same length: a repeat is better than a loss.
 */
export function cursorAt(entries: Listed[], index: number): string {
  let anchor = index;
  while (anchor > 0 && !entries[anchor].node.ref) anchor--;
  const runs: number[] = [];
  for (let i = index, from = i; i < entries.length && runs.length < MAX_RUNS; i++)
    if (+isGiven(entries[i]) !== runs.length % 2) {
      runs.push(i - from);
      from = i;
    }
  const parts = [
    documentMark(),
    anchor && refNumber(entries[anchor].node.ref!),
    index - anchor,
    stampOf(entries, anchor + 1, index),
    stampOf(entries, index, index + LANDING),
  ];
  return (runs.length ? parts.concat(entries.length - index, runs) : parts).join(".");
}

/** Where the entries that were next now are. If they have changed too, all since the anchor is read again. */
function startAfter(entries: Listed[], anchor: number, [offset, passed, next]: number[]): number {
  if (stampOf(entries, anchor + 1, anchor + offset) === passed) return anchor + offset;
  for (let i = anchor + 1; i < entries.length; i++) if (stampOf(entries, i, i + LANDING) === next) return i;
  return anchor + 1;
}

/** The entries that a cursor has yet to read. */
export function entriesAfter<T extends Listed>(entries: T[], cursor: string): T[] {
  if (!/^\w+(\.\d+){4,}$/.test(cursor)) refuse("bad_request", "The option cursor must be the nextCursor of a reply.");
  const [documentId, ref, ...parts] = cursor.split(".");
  const numbers = parts.map(Number);
  const [length, ...runs] = numbers.slice(3);
  const anchorRef = refPrefix() + ref;
  const anchor = +ref && entries.findIndex((entry) => entry.node.ref === anchorRef);
  if (documentId !== documentMark() || anchor < 0)
    refuse("stale_ref", "The page has changed since that cursor. Take a new snapshot.");
  const rest = entries.slice(startAfter(entries, anchor, numbers));
  let run = 0;
  let end = runs[0];
  rest.forEach((entry, i) => {
    if (i === end) end += runs[++run];
    entry.given = rest.length === length && run % 2 > 0;
  });
  return rest.filter((entry) => !entry.given);
}
