// A text on its way into a field, or into a row of code boxes: typing it, and judging what the page made of it.
import type { Action } from "../act/action";
import { itemNow, labelOf, mismatch } from "../act/target";
import { now } from "../core/clock";
import { documentElement, isInPage, textContent } from "../core/dom";
import type { Item } from "../read/item";
import { keepSecret } from "../secrets/secrecy";
import { clipboard, insert, overhear } from "./editing";
import { boxesFrom, type Field } from "./fields";
import { fieldNow, hasFocus } from "./focus";
import { type Affixes, affixesAround, essence, isFormatOf } from "./format";
import { isCharacter } from "./keys";
import { keystroke, receiver } from "./keystroke";

/** A user would paste a longer text. */
export const MAX_KEYSTROKES = 100;
/** On a page so slow that typing takes longer than this, the rest is pasted. */
const MAX_TYPING_MS = 3000;
/** How long a code box gets to pass the focus on. */
const PASS_FOCUS_MS = 100;
const MIN_CODE_LENGTH = 4;

const pageText = (): string | null => textContent(documentElement(document));

/** A stepper shows what was typed while it has the focus, though it has already taken its limit for the value. */
function rangeNote(item: Item, value: string): string | undefined {
  const [min, max] = ["min", "max"].map((end) => parseFloat(item.attr("aria-value" + end) || item.attr(end)));
  const isOutside = !item.secret && !!value.trim() && (+value < min || +value > max);
  return isOutside ? "That is outside the field's range, so the page may use another number." : undefined;
}

export class Entry {
  readonly boxes: Field[];
  readonly was: string;
  affixes: Affixes = { prefix: "", suffix: "" };
  /** The page cancelled a key. */
  prevented = false;
  /** The page emptied the field after it had let some text stand. */
  emptied = false;
  /** The boxes that keys went to. */
  private used: Field[];
  private label: string;
  /** Keys, not a paste, are bringing the text: a field that rejects it holds a whole paste for a moment too. */
  private keysSent = false;
  private wasComplete = false;
  /** There is a sign that the page made use of the text, should the field then be empty. */
  private wasUsed: boolean;
  private textBefore?: string | null;
  private deadline = now() + MAX_TYPING_MS;

  /** `wanted` is all that the field should hold in the end. With `replaces`, the text goes over what each box holds. */
  constructor(
    private act: Action,
    private item: Item,
    private wanted: string,
    private replaces: boolean,
  ) {
    const el = item.el as Field;
    this.label = labelOf(item);
    this.boxes = boxesFrom(item);
    this.used = [el];
    this.was = el.value;
    this.wasUsed = item.word("autocomplete") === "one-time-code";
    if (/^(?=.*\d)[\w-]{4,10}$/.test(wanted)) this.textBefore = pageText();
    act.stops.push(
      overhear(el, "input", () => this.look()),
      overhear(el, "submit", () => (this.wasUsed = true)),
    );
  }

  get field(): Field {
    return fieldNow(this.used[0], this.label) as Field;
  }

  get isSplit(): boolean {
    return this.used.length > 1 || this.boxes.slice(1).some((box) => box.value && box.maxLength === 1);
  }

  /** A page may spread a text over its boxes by itself, so this takes in as many as the text needs. */
  private get value(): string {
    let value = this.field.value;
    for (const box of this.boxes.slice(1))
      if (this.used.includes(box) || (box.maxLength === 1 && value.length < essence(this.wanted).length))
        value += box.value;
    return value;
  }

  private look(): void {
    if (this.keysSent && essence(this.value) === essence(this.wanted)) this.wasComplete = true;
  }

  /** Types at the caret until the text ends or the focus leaves. A line break is `Enter` only where the text adds. */
  *type(text: string, moreFollows = false): Generator<number, void> {
    const characters = [...text];
    for (let i = 0; i < characters.length && this.followFocus(); i++) {
      const isLong = characters.length > MAX_KEYSTROKES || now() > this.deadline;
      // The last character is always a key, for pages that read the field at keyup.
      if (isLong && i < characters.length - 1) {
        yield* this.paste(characters.slice(i, -1).join(""));
        i = characters.length - 2;
      } else yield* this.typeOne(characters[i], i === characters.length - 1 && !moreFollows);
    }
  }

  private *typeOne(character: string, isLast: boolean): Generator<number, void> {
    const box = receiver() as Field;
    const before = essence(this.value);
    this.keysSent = true;
    if (isCharacter(character) || (character === "\n" && !this.replaces)) {
      if ((yield* keystroke(this.act, character === "\n" ? "Enter" : character)) === "prevented") this.prevented = true;
    } else {
      insert(box, character);
      yield 0;
    }
    this.look();
    if (!before && essence(character) && !this.affixes.prefix) this.affixes = affixesAround(box.value, character);
    if (before.length >= MIN_CODE_LENGTH - 1 && !essence(this.value)) {
      this.emptied = true;
      // It kept every key, and went empty at the very last: a field that rejects text does neither.
      this.wasUsed ||= isLast;
      this.wasComplete ||= isLast && before + essence(character) === essence(this.wanted);
    }
    const mayPass = !isLast && this.boxes.length > 1 && (box.maxLength < 0 || box.value.length >= box.maxLength);
    for (const end = now() + PASS_FOCUS_MS; mayPass && hasFocus(box) && now() < end;) yield 10;
  }

  *paste(text: string): Generator<number, void> {
    const before = this.value;
    this.keysSent = false;
    const taken = clipboard(receiver(), "paste", text);
    if (taken) yield* this.act.rest(PASS_FOCUS_MS);
    // Where pasting is blocked, the text comes as it does from dictation.
    if (!taken || this.value === before) insert(receiver(), text, taken ? "insertText" : "insertFromPaste");
    yield 0;
  }

  /** Tells whether the focus is still in the field or its row. Keys must not spill into any other. */
  private followFocus(): boolean {
    const box = receiver() as Field;
    if (box !== this.field && !this.boxes.includes(box)) return false;
    if (this.item.secret) keepSecret(box);
    if (box === this.field || this.used.includes(box)) return true;
    this.used.push(box);
    if (this.replaces && box.value) box.select();
    return true;
  }

  get isHeld(): boolean {
    const { value, wanted } = this;
    return value === wanted || (this.field.type !== "password" && isFormatOf(value, wanted, this.affixes));
  }

  /** The page took the whole text and emptied the field, as it does with a code that it submits. */
  get isTaken(): boolean {
    if (!this.wasComplete || essence(this.value) || !essence(this.wanted)) return false;
    const { length } = this.wanted;
    const isCode = this.used.length > 1 || (length >= MIN_CODE_LENGTH && this.field.maxLength === length);
    return this.wasUsed || isCode || (this.textBefore !== undefined && this.textBefore !== pageText());
  }

  /** Ends the action: from now on, it stands or falls with what the field holds. */
  expect(): void {
    const { act, item, wanted } = this;
    this.keysSent = false;
    act.verify = () => {
      const { value, isHeld } = this;
      if (!isHeld && !this.isTaken) mismatch(isInPage(this.field) ? itemNow(this.field) : item, value, this.was);
      const reformatted = isHeld && value !== wanted;
      act.report.reformatted = reformatted || undefined;
      act.finding = !isHeld
        ? "The page took the text and emptied the field."
        : rangeNote(item, value) || (reformatted ? "The field holds the text in its own format." : undefined);
      return !isHeld || value !== this.was;
    };
  }
}
