/** A table with no prototype, so that neither page text nor a polluted Object.prototype can fake an entry. */
export const table = <T>(): Record<string, T | undefined> => Object.create(null);

export type WordSet = Record<string, true | undefined>;

export function setOf(words: readonly string[]): WordSet {
  const set = table<true>();
  for (const word of words) set[word] = true;
  return set;
}

export const wordSet = (words: string): WordSet => setOf(words.split(" "));

export const tableOf = <T>(entries: Record<string, T>): Record<string, T | undefined> =>
  Object.assign(table<T>(), entries);

export const tokens = (text: string): string[] => text.match(/\S+/g) || [];

const UNTIDY = /^ | $|[\t\n\f\r]| {2}/;

/** Collapses and trims ASCII white space. A no-break space is content, as in accname. */
export const tidy = (text: string): string =>
  UNTIDY.test(text) ? text.replace(/[ \t\n\f\r]{2,}|[\t\n\f\r]/g, " ").replace(/^ | $/g, "") : text;

export const hasText = (text: string): boolean => /[^\s\u200b-\u200f\u2060\ue000-\uf8ff]/.test(text);

const squash = (text: string): string => text.replace(/\s+/g, "").toLowerCase();

/** True if `whole` holds `part`, white space and letter case aside. */
export const covers = (whole: string, part: string): boolean =>
  whole.includes(part) || squash(whole).includes(squash(part));

/** At most `length` UTF-16 units, the last an ellipsis if any were cut. Never splits a surrogate pair. */
export const shorten = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "") + "…" : text;

/** Puts U+FFFD in place of lone surrogates, which break UTF-8 and Foundation's JSON. */
export const wellFormed = (text: string): string =>
  text.replace(/[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g, (units) => (units.length > 1 ? units : "\ufffd"));

/** 32-bit FNV-1a over UTF-16 units. */
export function hash(text: string): number {
  text = wellFormed(text);
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}
