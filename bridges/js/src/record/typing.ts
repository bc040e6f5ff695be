// Keys, and what fields end up holding. All that is typed into one field is one step.
import { inputType, isEditingHost } from "../aria/role";
import { optionLabel } from "../aria/value";
import { isProxy } from "../act/aim";
import { focusedElement } from "../core/dom";
import type { RecordedStep } from "../generated/messages";
import { boxesFrom, type Field, isPicked, isTypable, takesText, textIn } from "../keyboard/fields";
import { isSegment } from "../keyboard/segment";
import type { Item } from "../read/item";
import { noteEntry } from "../secrets/entering";
import { namesSecret, wordsOf } from "../secrets/words";
import { look } from "../snapshot";
import { type Subject, subjectOf } from "./subject";
import { type Deed, revise, tape } from "./tape";
import { begin, lastTap } from "./touches";

const MODIFIERS = ["Control", "Alt", "Meta", "Shift"];
const NAMED_KEYS = /^(Enter|Escape|Tab|Backspace|Delete|Home|End|Page(Up|Down)|Arrow\w+)$/;

interface Entry {
  subject: Subject;
  /** The field or, for a code, its row of boxes. */
  fields: Element[];
  step?: RecordedStep;
  /** What the field held when it was last looked at. */
  held: string;
  /** For a widget that takes keys and draws the text itself: the characters so far. */
  keys?: string;
  isSecret?: boolean;
  /** The key that is down has given an input event. */
  isHeard?: boolean;
}

let entry: Entry | undefined;

const itemOf = (el: Element): Item => look(tape.options.reveal).itemOf(el);
const takesValue = (item: Item): boolean => takesText(item) || isTypable(item) || item.tag === "select";
const heldBy = (item: Item): string => (item.tag === "select" ? "" : textIn(item));

function entryFor(item: Item): Entry {
  const { el } = item;
  if (entry?.fields.includes(el) && (!entry.step || entry.step.id === tape.last?.id)) return entry;
  // A tap that only gave the field its focus is part of filling it.
  const tapped = lastTap?.step === tape.last && lastTap?.subject.node.item.el === el ? lastTap : undefined;
  const boxes = (el as Field).maxLength === 1 || itemOf(el).secret ? boxesFrom(item) : [];
  return (entry = {
    subject: tapped?.subject || subjectOf(el),
    fields: boxes.length > 3 ? boxes : [el],
    step: tapped?.step,
    held: heldBy(item),
    keys: isProxy(item) || isSegment(item) ? "" : undefined,
  });
}

/** A widget may have the label, and keep a bare input out of sight. */
const isInSecretWidget = ({ subject: { node } }: Entry, item: Item): boolean =>
  node.item.el !== item.el && !item.revealed && namesSecret(wordsOf(node.name || ""), false);

function write(entry: Entry, item: Item, deed: Deed): void {
  // Once a secret, always one, even if it is cut back to what no longer looks like a card's number.
  entry.isSecret ||= !!deed.text && (noteEntry(item, deed.text, []) || isInSecretWidget(entry, item));
  const { subject, step } = entry;
  if (entry.isSecret && deed.text) deed = { ...deed, secret: subject.node.name || item.attr("name") };
  entry.step = step ? revise(step, { steps: subject.steps, ...deed }) : begin(subject, deed);
}

function noteValue(item: Item): void {
  const entry = entryFor(item);
  entry.held = heldBy(item);
  entry.isHeard = true;
  const text = entry.fields.length > 1 ? entry.fields.map((box) => (box as Field).value).join("") : entry.held;
  if (entry.keys === undefined) write(entry, item, { method: "fill", text });
}

function noteKeys(item: Item, edit: (keys: string) => string): void {
  const entry = entryFor(item);
  if (entry.keys === undefined) return;
  const text = (entry.keys = edit(entry.keys));
  write(entry, item, text ? { method: "type", text } : { method: "none" });
}

/** The locator is chosen before the field changes. */
export function onBeforeInput(_: Element, { inputType, data }: InputEvent): void {
  const el = focusedElement();
  const item = el && itemOf(el);
  if (!item || !takesText(item)) return;
  const added = data ?? (/LineBreak|Paragraph/.test(inputType) ? "\n" : "");
  noteKeys(item, (keys) => keys + added);
}

export function onInput(target: Element): void {
  const item = itemOf(target);
  if (inputType(item) === "file") return chooseFiles(target as Field);
  if (item.tag !== "select") return takesValue(item) ? noteValue(item) : undefined;
  const names = [...(target as HTMLSelectElement).selectedOptions].map(optionLabel);
  write(entryFor(item), item, item.secret ? { method: "select", text: names[0] } : { method: "select", names });
}

/** A hidden input is worked through the button that was just tapped. */
function chooseFiles(input: Field): void {
  const deed = { method: "upload", names: [...input.files!].map(({ name }) => name) };
  if (lastTap?.subject.steps && lastTap.step === tape.last && !input.offsetWidth)
    revise(lastTap.step, { ...deed, steps: lastTap.subject.steps });
  else begin(subjectOf(input), deed);
}

/** In a field, the other keys only edit, and the field's value says what came of them. */
function isCommand(item: Item, { key }: KeyboardEvent): boolean {
  if (item.tag === "select" || isPicked(item)) return false;
  if (!takesText(item)) return NAMED_KEYS.test(key) || (key.length === 1 && !item.secret);
  const hasLines = item.tag === "textarea" || (isEditingHost(item) && !isSegment(item));
  return /^(Escape|Tab)$/.test(key) || (!hasLines && /^(Enter|ArrowUp|ArrowDown)$/.test(key));
}

export function onKeyDown(target: Element, event: KeyboardEvent): void {
  const el = focusedElement() || target;
  const item = itemOf(el);
  const { key } = event;
  if (event.isComposing || !isCommand(item, event)) {
    if (takesValue(item)) Object.assign(entryFor(item), { held: heldBy(item), isHeard: false });
    if (key === "Backspace" && takesText(item)) noteKeys(item, (keys) => keys.slice(0, -1));
    return;
  }
  const isCharacter = key.length === 1;
  const held = MODIFIERS.filter((name) => event.getModifierState(name) && !(isCharacter && name === "Shift"));
  const subject = subjectOf(el);
  const steps = subject.node.interactive ? subject.steps : undefined;
  begin(subject, { method: "press", steps, text: [...held, key === " " ? "Space" : key].join("+") });
}

/** A mask may set the value itself, which no trusted event tells of. A field that the page has emptied was sent. */
export function onKeyUp(target: Element, event: KeyboardEvent): void {
  if (!entry || entry.fields.length > 1 || entry.fields[0] !== target) return;
  const item = itemOf(target);
  if (entry.isHeard && !heldBy(item)) return;
  if (!isCommand(item, event) && heldBy(item) !== entry.held) noteValue(item);
}
