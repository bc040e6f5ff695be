// Text as terms to match. axbridge/grounding mirrors this folder; a parity test holds them together.
import { FUNCTION_WORDS, NEGATIONS, NUMERALS, STEM, UNSPACED } from "../generated/grounding";

const TOKEN = new RegExp(`[${UNSPACED}]+|\\p{Nd}+|(?:(?![${UNSPACED}])[\\p{L}\\p{Nl}\\p{No}])+`, "gu");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
const WITH_ENDING = new RegExp(STEM, "u");
const NEGATED = new RegExp(`(^|[^\\p{L}\\p{N}_])(?:${NEGATIONS.join("|")})(?![\\p{L}\\p{N}_])[^,;.()]*`, "giu");

/** Unicode's case folding, near enough: the way through upper case turns ß into ss. */
const folded = (text: string): string => text.normalize("NFKC").toUpperCase().toLowerCase().replace(/ς/g, "σ");

/** Each term once. */
export function termsOf(text: string): string[] {
  const found = new Set<string>();
  for (const token of folded(text).match(TOKEN) || []) {
    if (IS_UNSPACED.test(token))
      for (let start = 0; start < Math.max(token.length - 1, 1); start++) found.add(token.slice(start, start + 2));
    else if (NUMERALS.includes(token)) found.add(`${NUMERALS.indexOf(token)}`);
    else if (!FUNCTION_WORDS.includes(token)) found.add(token.replace(WITH_ENDING, "$1$2"));
  }
  return Array.from(found);
}

/** What a goal rules out, as in "the red one, not the blue", must not attract. */
export function wantedTerms(goal: string): string[] {
  const wanted = termsOf(goal.replace(NEGATED, "$1 "));
  return wanted.length ? wanted : termsOf(goal);
}
