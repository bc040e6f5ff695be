// What the words of a name or a label say of a field. The words themselves are in protocol/secrets.yaml.
import { table } from "../core/strings";
import { harmlessWords, plainWords, secretWords } from "../generated/secrets";

const compiled = table<RegExp>();

/** The lists are long, so each is compiled only when a page first needs it. */
const patternOf = (list: string): RegExp => (compiled[list] ||= new RegExp(list, "g"));

/** In lower case, without accents or harmless phrases, and with one space round each. */
export function wordsOf(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    // A generated id may spell "2fa" or "cc".
    .replace(/\b(?=[a-f]*\d)[a-f\d]{4,}\b/g, " ")
    .replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$& ")
    .toLowerCase()
    .replace(/\d+|[\u0370-\uffff]+/g, " $& ");
  return ` ${words} `.replace(/[^a-z\d\xdf-\u1fff\u3040-\ud7ff]+/g, " ").replace(patternOf(harmlessWords), " _");
}

export const has = (words: string, list: string): boolean => words.search(patternOf(list)) >= 0;
export const without = (words: string, list: string): string => words.replace(patternOf(list), " _");

/**
 * True if a secret word is not ruled out by a plain one. In a label that is the very next word, as in "Password hint"
 * but not "Code sent to your phone". In an identifier it is any later word, as in `password_form.email`.
 */
export function namesSecret(words: string, isIdentifier: boolean): boolean {
  const rests = words.split(patternOf(secretWords)).slice(1);
  return rests.some((rest, i) => {
    const at = (isIdentifier ? rests.slice(i).join(" _") : rest).search(patternOf(plainWords));
    return at < 0 || (!isIdentifier && !!rest.slice(0, at).trim());
  });
}
