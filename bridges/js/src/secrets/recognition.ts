// Whether a field asks for a secret, judged as a password manager would. axbridge/static/secrets.py is a port of this.
import { byId, getAttribute, localName, type NodeMap, nodeMap, rootNode, textContent } from "../core/dom";
import { tokens } from "../core/strings";
import {
  addressWords,
  cardNumber,
  digitRun,
  newPassword,
  plainWords,
  postalPinWords,
  secretAutocomplete,
  secretPlaceholder,
  secretWords,
  tellingWords,
  vagueWords,
} from "../generated/secrets";
import { caption, context, fieldBeside, LABEL_LENGTH, maxLengthOf, rowOf } from "./surroundings";
import { has, namesSecret, without, wordsOf } from "./words";

const IDENTIFIERS = ["name", "id", "formcontrolname", "ng-model", "data-testid"];
const MAX_CODE_LENGTH = 8;

/** What a field's own words say. */
type Verdict = "secret" | "plain" | "unknown";

const attr = (el: Element, name: string): string => getAttribute(el, name) || "";
const wordsIn = (texts: string[]): string[] =>
  texts.filter(Boolean).map((text) => wordsOf(text.slice(0, LABEL_LENGTH)));
export const valueIn = (boxes: Element[]): string => boxes.map((box) => (box as HTMLInputElement).value).join("");

/** The Luhn check, on a number that a card network could have given out. */
export function isCardNumber(text: string): boolean {
  const digits = text.replace(/[\s-]/g, "");
  if (!cardNumber.test(digits)) return false;
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  return [...digits].reverse().reduce((sum, digit, i) => sum + (i % 2 ? doubled[+digit] : +digit), 0) % 10 === 0;
}

export const cardNumbersIn = (text: string): string[] =>
  (text.match(new RegExp(digitRun.source, "g")) || []).filter(isCardNumber);

const takesDigits = (el: Element): boolean =>
  /numeric|tel|number|\\d|0-9/.test(attr(el, "inputmode") + attr(el, "type") + attr(el, "pattern")) ||
  (maxLengthOf(el) > 2 && maxLengthOf(el) <= MAX_CODE_LENGTH);

const tellsOfSecret = (words: string): boolean => has(words, tellingWords) || has(words, secretWords);

/** Judges fields for the length of one reading. */
export class Recognition {
  private verdicts: NodeMap<Verdict> = nodeMap();

  constructor(private labelsOf: (el: Element) => Element[]) {}

  /** The fields that hold one secret between them, this one included. None if it is no secret. */
  secretParts(el: Element): Element[] {
    const isCodeBox = maxLengthOf(el) === 1;
    const row = rowOf(el, (box) => (isCodeBox ? maxLengthOf(box) === 1 : this.verdict(box) !== "plain"));
    const isCode =
      isCodeBox &&
      row.length >= 4 &&
      row.length <= MAX_CODE_LENGTH &&
      (this.verdict(row[0]) !== "plain" || has(wordsOf(context(row[0])), tellingWords));
    if (isCode || isCardNumber(valueIn(row)) || row.some((box) => this.verdict(box) === "secret")) return row;
    return this.verdict(el) === "secret" ? [el] : [];
  }

  private verdict(el: Element): Verdict {
    let verdict = this.verdicts.get(el);
    if (!verdict) this.verdicts.set(el, (verdict = this.judge(el)));
    return verdict;
  }

  private judge(el: Element): Verdict {
    if (secretAutocomplete.test(attr(el, "autocomplete"))) return "secret";
    const isForNewPassword = newPassword.test(attr(el, "autocomplete"));
    if (!/^(text|tel|number|password|textarea)$/.test((el as HTMLInputElement).type)) return "plain";
    if (secretPlaceholder.test(attr(el, "placeholder"))) return "secret";
    const root = rootNode(el);
    const host = (root as ShadowRoot).mode && (root as ShadowRoot).host;
    const labelling = [...this.labelsOf(el), ...tokens(attr(el, "aria-labelledby")).map((id) => byId(root, id))];
    const labels = wordsIn([
      attr(el, "aria-label"),
      ...labelling.map((label) => (label ? textContent(label)!.trim() : "")),
    ]);
    const isInput = localName(el) === "input";
    let captions = isInput && !labels.length ? wordsIn([caption(el)]) : [];
    let prose = labels.concat(wordsIn([attr(el, "placeholder"), attr(el, "title")]));
    const purpose = isForNewPassword ? "" : attr(el, "autocomplete");
    let names = wordsIn([...IDENTIFIERS.map((name) => attr(el, name)), host ? attr(host, "name") : "", purpose]);

    const all = [...names, ...prose, ...captions].join("_");
    if (has(all, postalPinWords)) {
      const next = fieldBeside(el, true);
      if (has(all + wordsOf(`${context(el)} ${next ? attr(next, "name") : ""}`), addressWords))
        [names, prose, captions] = [names, prose, captions].map((list) => list.map((w) => without(w, postalPinWords)));
    }
    const asksForSecret = (words: string): boolean =>
      namesSecret(words, false) || (has(words, vagueWords) && has(words, tellingWords));
    if (names.some((words) => namesSecret(words, true)) || prose.some(asksForSecret)) return "secret";
    // An identifier begins with the names of its form and its section, and ends with its own.
    const ends = names.map((words) => words.replace(/^.*( \S+ \S+ )$/, "$1"));
    if (has([...ends, ...prose].join("_"), plainWords)) return "plain";
    if (isForNewPassword || captions.some(asksForSecret)) return "secret";
    if (has(captions.join(), plainWords)) return "plain";
    const isVague = isInput && [...names, ...prose, ...captions].some((words) => has(words, vagueWords));
    return isVague && (takesDigits(el) || tellsOfSecret(wordsOf(context(el)))) ? "secret" : "unknown";
  }
}
