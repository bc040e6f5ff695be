// The actions fill and type: text fields, editors, sliders and date fields.
import { TEXT_FIELDS } from "../aria/facts";
import { inputType, isEditingHost, roleOf, takesFocus } from "../aria/role";
import { invoke } from "../core/dom";
import { refuse } from "../core/errors";
import { tap } from "../finger/gestures";
import { reach } from "../finger/reach";
import { FILL, type FillParams, TYPE } from "../generated/params";
import type { Doing } from "../finger/timing";
import { setAndTell } from "../keyboard/editing";
import { fillEditor, typeInEditor } from "../keyboard/editors";
import { Entry } from "../keyboard/entry";
import { boxesFrom, type Field, drawnFor, isPicked, isTextField, isTypable, itemsIn } from "../keyboard/fields";
import { FOCUS_MS, focusField, hasFocus, placeCaret } from "../keyboard/focus";
import { essence } from "../keyboard/format";
import { replaceText } from "../keyboard/replace";
import { isSegment, typeInSegment } from "../keyboard/segment";
import { fillSlider, releaseThumb } from "../keyboard/slider";
import type { Item } from "../read/item";
import { noteEntry } from "../secrets/entering";
import { type Action, action } from "./action";
import { isProxy } from "./aim";
import { focus } from "./events";
import { checkEnabled, itemNow, labelOf, look, mismatch } from "./target";

function fitsBoxes(item: Item, text: string): boolean {
  const boxes = boxesFrom(item);
  const room = boxes.reduce((sum, box) => sum + Math.max(box.maxLength, 1), 0);
  return boxes.length > 1 && essence(text).length <= room;
}

/** The value that a field would make of the text. Text that it can't hold is refused before anything changes. */
function accepted(item: Item, text: string): string {
  const trial: HTMLInputElement = invoke(item.el, "cloneNode");
  const type = inputType(item);
  trial.value = text;
  const value = trial.value;
  const same =
    type === "range"
      ? text && +value === +text
      : /date|time/.test(type)
        ? value || !text
        : value.toLowerCase() === text.replace(/\r\n?/g, "\n").toLowerCase();
  if (!same)
    refuse(
      "mismatch",
      `The ${labelOf(item)} can't hold that. Give a valid ${type} value${/date/.test(type) ? ", in ISO 8601" : ""}.`,
    );
  if (trial.maxLength >= 0 && value.length > trial.maxLength && type !== "number" && !fitsBoxes(item, value))
    refuse("mismatch", `The ${labelOf(item)} takes at most ${trial.maxLength} characters.`);
  return value;
}

/** Sets a value whole, as the phone's own picker does. */
function* pick(act: Action, item: Item, value: string): Generator<number, void> {
  const el = item.el as Field;
  const was = el.value;
  checkEnabled(item);
  yield* reach(act, (drawnFor(item) || item).el);
  focus(el);
  yield 0;
  setAndTell(el, "value", value);
  if (el.type === "range" && value !== was) yield* releaseThumb(act, el, value);
  act.verify = () => {
    const actual = (act.subject as Field).value;
    if (actual !== value) mismatch(item, actual, was);
    return value !== was;
  };
}

function writableTarget(act: Action, params: FillParams): Item {
  let item = act.target();
  act.setsValue = true;
  // A combobox may be a wrapper round its input.
  if (roleOf(item) === "combobox") act.subject = (item = itemsIn(item, isTypable)[0] || item).el;
  return writable(act, item, params);
}

function writable(act: Action, item: Item, { text, origins, reveal }: FillParams): Item {
  if ((item.el as Field).readOnly === true || item.word("aria-readonly") === "true")
    refuse("readonly", `The ${labelOf(item)} is read-only. Use another control.`);
  item = look(reveal).itemOf(item.el);
  // A button that becomes secret loses its label, and its ref would be refused as changed. So it waits for its tap.
  act.holdsSecret = noteEntry((roleOf(item) === "button" && hiddenFieldIn(item)) || item, text, origins);
  return item;
}

/** A widget that draws a code or an amount itself may keep a field out of sight, and give it the focus at a tap. */
function hiddenFieldIn(item: Item): Item | undefined {
  const [field, another] = itemsIn(item, isTextField);
  return field && !another && field.ariaHidden && takesFocus(item) ? field : undefined;
}

function* throughHiddenField(act: Action, item: Item, params: FillParams, enter: (field: Item) => Doing): Doing {
  const field = hiddenFieldIn(item);
  if (field) {
    // The host hears of a secret in the first reply, which comes before the tap.
    act.holdsSecret ||= noteEntry(field, params.text, params.origins);
    yield* tap(yield* reach(act, item.el));
    noteEntry(item, params.text, params.origins);
    yield* act.rest(FOCUS_MS);
    if (hasFocus(field.el)) return yield* enter(writable(act, field, params));
  }
  refuse("not_editable", `The ${labelOf(item)} takes no text. Use click, check or select.`);
}

export const fill = action(FILL, (act, params) => {
  const item = writableTarget(act, params);
  const { text } = params;
  if (isPicked(item)) return pick(act, item, accepted(item, text));
  if (isSegment(item)) return typeInSegment(act, item, text);
  if (isProxy(item) || isEditingHost(item)) return fillEditor(act, item, text);
  if (isTypable(item)) return replaceText(act, item, accepted(item, text));
  if (/^(slider|spinbutton)$/.test(roleOf(item))) return fillSlider(act, item, text);
  if (inputType(item) === "file") refuse("unsupported", "Use upload to choose files.");
  return throughHiddenField(act, item, params, (field) => replaceText(act, field, accepted(field, text)));
});

function* typeInField(act: Action, item: Item, text: string): Generator<number, void> {
  const hadFocus = hasFocus(item.el);
  const el = (yield* focusField(act, item)) as Field;
  placeCaret(el, hadFocus);
  const { value, selectionStart, selectionEnd } = el;
  const added = item.tag === "input" ? text.replace(/\n/g, "") : text;
  // Fields for numbers and e-mail addresses don't tell where their caret is.
  const wanted = value.slice(0, selectionStart ?? value.length) + added + value.slice(selectionEnd ?? value.length);
  const entry = new Entry(act, itemNow(el), wanted, false);
  yield* entry.type(text);
  entry.expect();
}

export const type = action(TYPE, (act, params) => {
  const item = writableTarget(act, params);
  const text = params.text.replace(/\r\n?/g, "\n");
  if (isPicked(item)) refuse("not_editable", `The ${labelOf(item)} takes no keys. Use fill.`);
  if (isTextField(item) && !isProxy(item)) return typeInField(act, item, text);
  if (isSegment(item)) return typeInSegment(act, item, text);
  const drawsText = item.tag !== "select" && TEXT_FIELDS[roleOf(item)] && takesFocus(item);
  if (drawsText || isEditingHost(item)) return typeInEditor(act, item, text);
  return throughHiddenField(act, item, params, (field) => typeInField(act, field, text));
});
