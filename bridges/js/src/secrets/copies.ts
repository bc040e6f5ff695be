// Finds the copies of a value in a text. Each host has the same rules, for the pages that come after this one.
import { commonValue, cueBefore, joinedAfter, joinedBefore, shortValue } from "../generated/secrets";
import { wellFormed } from "../core/strings";

export const REDACTED = "[redacted]";
const MIN_LENGTH = 3;
/** A longer value is followed in pieces. */
const PIECE = 64;
/** A copy that was shortened counts if this much of it is left. */
const CUT_HEAD = 4;
const CONTEXT = 24;
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

export interface Sought {
  text: string;
  /** Made on first use: of a page with thousands of secret fields, most values are never looked for. */
  pattern?: RegExp;
}

/** As it is, escaped for HTML, and quoted or URL-encoded once or twice. */
function formsOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  if (character === " ") return "(?:\\s|\\+|\\\\n|%(?:25)?(?:20|2B|0A|0D))+";
  const code = character.charCodeAt(0);
  const hex = (0x100 + code).toString(16).slice(1).toUpperCase();
  const encoded = (code < 0x80 ? "%" + hex : encodeURIComponent(character)).replace(/%/g, "%(?:25)?");
  const entity = ENTITIES[character] ? `&${ENTITIES[character]};|` : "";
  return entity + encoded + "|" + (code < 0x80 ? "\\\\{0,3}\\x" + hex : character);
}

export const soughtFor = (text: string): Sought => ({ text });

function patternFor(text: string): RegExp {
  // Pages group a long number as they like.
  const gap = /^\d{6,}$/.test(text) ? "(?:[\\s+-]|%20)?" : "";
  const parts = [...text].map(
    (c, i) => `(?:${i ? gap : ""}(?:${formsOf(c)})${i < CUT_HEAD ? "" : "|[%0-9A-F ]{0,8}(?=…)"})`,
  );
  // Case counts in a plain word, or "admin" would hide every "Admin".
  return new RegExp(parts.join(""), /^[a-z]+$/i.test(text) ? "g" : "gi");
}

/** The value, tidied, in pieces of bounded length. None if it is too short to be told from other text. */
export function piecesOf(value: string): string[] {
  const tidied = wellFormed(value).trim().replace(/\s+/g, " ");
  const characters = [...(/^(\d[ -]?){6,}$/.test(tidied) ? tidied.replace(/\D/g, "") : tidied)];
  const pieces: string[] = [];
  for (let end = PIECE; end - PIECE < characters.length; end += PIECE)
    pieces.push(characters.slice(0, end).slice(-PIECE).join(""));
  return characters.length < MIN_LENGTH ? [] : pieces;
}

function isCopy(value: string, text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(start - CONTEXT, 0), start);
  if (commonValue.test(value) && !cueBefore.test(before)) return false;
  return !shortValue.test(value) || !(joinedBefore.test(before) || joinedAfter.test(text.slice(end, end + CONTEXT)));
}

/** Copies may overlap, so all are found before any is replaced. */
export function hideCopies(text: string, values: Sought[]): string {
  const spans: number[][] = [];
  for (const sought of text.length < MIN_LENGTH ? [] : values) {
    const pattern = (sought.pattern ||= patternFor(sought.text));
    for (let match; (match = pattern.exec(text));)
      if (isCopy(sought.text, text, match.index, pattern.lastIndex)) spans.push([match.index, pattern.lastIndex]);
  }
  let hidden = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (!done || start > done) hidden += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return hidden + text.slice(done);
}
