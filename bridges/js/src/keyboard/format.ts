// Tells a text that a field has put in its own format from one that it has changed.

/** What a mask may add or drop: spaces, separators, its placeholders, and the signs of amounts. */
const DRESSING = /[\s\u200b-\u200f\u2010-\u2015()\-./_:,+'’%$£¥\u20a0-\u20bf]/g;
const AMOUNT = /^(\D*?)([.,]?\d(?:[\d\s.,'’]*\d)?)\D*$/;
const GROUPED = /^\d{1,3}(?:(\D)(?:\d{2,3}\1)*\d{3})$/;

/** The characters that carry a text's meaning. */
export const essence = (text: string): string => text.replace(DRESSING, "").toLowerCase();

const hasLetters = (text: string): boolean => /\D/.test(essence(text));
const countMarks = (text: string): number => text.replace(/[^./_:,+'%$]/g, "").length;

/** The numbers that a text can stand for: with a decimal point, and with a decimal comma. */
function amounts(text: string): string[] {
  const [, before, digits] = (!hasLetters(text) && AMOUNT.exec(text)) || [];
  const found: string[] = [];
  for (const mark of digits ? ".," : "") {
    const [whole, fraction = "", ...more] = digits.split(mark);
    if (more.length || /\D/.test(fraction) || (/\D/.test(whole) && !GROUPED.test(whole))) continue;
    found.push(`${before.includes("-") ? "-" : ""}${whole.replace(/\D/g, "") || 0}.${fraction.replace(/0+$/, "")}`);
  }
  return found;
}

function meansSame(actual: string, wanted: string): boolean {
  const [amount] = amounts(wanted);
  const readings = amounts(actual);
  if (amount && readings.length) return readings.includes(amount);
  // Among words, as in an address, a mark that is lost changes the meaning.
  if (hasLetters(wanted) && countMarks(actual) < countMarks(wanted)) return false;
  return essence(actual) === essence(wanted) && (!!essence(wanted) || !wanted);
}

/** The words that a mask puts round any text, such as a country code or a unit. */
export interface Affixes {
  prefix: string;
  suffix: string;
}

/** Digits that run on into the text would change its number, so they count only when set apart. */
export const isPrefix = (text: string): boolean => hasLetters(text) || /\+\d|\d[^\d.,]+$/.test(text);

/** Learns them from what an empty field shows after one character. */
export function affixesAround(shown: string, character: string): Affixes {
  const at = shown.toLowerCase().lastIndexOf(character.toLowerCase());
  const prefix = shown.slice(0, Math.max(at, 0));
  const suffix = at < 0 ? "" : /(\s\D+)?$/.exec(shown.slice(at + 1))![0];
  return { prefix: isPrefix(prefix) && !prefix.endsWith(character) ? prefix : "", suffix };
}

export function isFormatOf(actual: string, wanted: string, { prefix, suffix }: Affixes): boolean {
  const head = actual.startsWith(prefix) ? actual.slice(prefix.length) : actual;
  const bare = suffix && head.endsWith(suffix) ? head.slice(0, -suffix.length) : head;
  return meansSame(actual, wanted) || (!!essence(prefix + suffix) && meansSame(bare, wanted));
}
