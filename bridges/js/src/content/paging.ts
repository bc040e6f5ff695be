// Cuts Markdown into pages, and finds a cursor's place again in a page that may have changed.
import { refuse } from "../core/errors";
import { session } from "../core/shared";
import { hash } from "../core/strings";
import type { Line } from "./lines";

interface Place {
  index: number;
  /** How much of that line has been read. */
  offset: number;
}

export interface Page {
  text: string;
  /** The number of characters after it. */
  leftOut: number;
  nextCursor?: string;
}

const stampOf = (line?: Line): number => hash(line?.text || "") % 1e6;

function lineBefore(lines: Line[], index: number): Line | undefined {
  return lines[index - 1]?.text ? lines[index - 1] : lines[index - 2];
}

/** A cursor is `document.index.offset.next.last`. The last two stand for the lines after and before the cut. */
const cursorAt = (lines: Line[], { index, offset }: Place): string =>
  [session().documentId, index, offset, stampOf(lines[index]), stampOf(lineBefore(lines, index))].join(".");

/** The nearest place that has both of the cursor's lines, or else one of them. */
export function placeOf(lines: Line[], cursor: string): Place {
  if (!cursor) return { index: 0, offset: 0 };
  if (!/^\w+(\.\d{1,15}){4}$/.test(cursor))
    refuse("bad_request", "The option cursor must be the nextCursor of a read.");
  const [documentId, ...numbers] = cursor.split(".");
  const [was, offset, next, last] = numbers.map(Number);
  const isNext = (index: number): boolean => stampOf(lines[index]) === next;
  const isAfterLast = (index: number): boolean => stampOf(lineBefore(lines, index)) === last;
  const filled = documentId === session().documentId ? lines.map((_, i) => i).filter((i) => lines[i].text) : [];
  for (const test of [(index: number) => isNext(index) && isAfterLast(index), isAfterLast, isNext]) {
    const found = filled.filter(test);
    if (!found.length) continue;
    const index = found.reduce((best, each) => (Math.abs(each - was) < Math.abs(best - was) ? each : best));
    return { index, offset: isNext(index) ? offset : 0 };
  }
  return refuse("stale_ref", "The page has changed since that cursor. Read it from the start.");
}

/** After a space if there is one near the end, and never inside a surrogate pair. */
function headOf(text: string, room: number): string {
  const space = text.lastIndexOf(" ", room - 1);
  return space > room / 2 ? text.slice(0, space + 1) : text.slice(0, room).replace(/[\ud800-\udbff]$/, "");
}

export function pageAt(lines: Line[], start: Place, maxChars: number): Page {
  const affordable = (repeat = ""): string => (repeat.length < maxChars / 4 ? repeat : "");
  const opening = affordable(lines[start.index]?.opening);
  const kept: string[] = [];
  let room = maxChars - (opening ? opening.length + 1 : 0);
  let { index, offset } = start;
  let closing = "";
  for (; index < lines.length; index++, offset = 0) {
    const text = lines[index].text.slice(offset);
    const end = affordable(lines[index].closing);
    const space = room - (end ? end.length + 1 : 0);
    // A line moves to the next page whole, unless that would leave half of this one empty.
    if (text.length > space && kept.length && space < maxChars / 2) break;
    kept.push(text.length > space ? headOf(text, space) : text);
    closing = end;
    room -= text.length + 1;
    if (text.length > space) {
      offset += kept[kept.length - 1].length;
      break;
    }
  }
  // A cursor needs words to find its place by.
  while (index < lines.length && !lines[index].text) index++;
  const leftOut = lines.slice(index).reduce((sum, line) => sum + line.text.length + 1, 0) - offset;
  const text = [opening, kept.join("\n").trimEnd(), closing].filter(Boolean).join("\n");
  return { text, leftOut, nextCursor: leftOut ? cursorAt(lines, { index, offset }) : undefined };
}
