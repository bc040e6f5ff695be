// The action fill: text fields, editors, sliders and date fields.
import { RANGES } from "../aria/facts";
import { inputType, isEditingHost, roleOf } from "../aria/role";
import { rawValue } from "../aria/value";
import { focusedElement, invoke, isInPage, isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { covers, shorten, tidy } from "../core/strings";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { type Action, action } from "./action";
import { isProxy, widgetOf } from "./aim";
import { exec, fire, focus } from "./events";
import { parseKey, sendKey, typeText } from "./keys";
import { itemNow, labelOf } from "./target";

const MAX_SLIDER_STEPS = 1000;

/** Sets a property past any setter of the page's, such as React's, which would take the change for its own. */
export function setAndTell(el: Element, key: string, value: unknown): void {
  Reflect.set(Object.getPrototypeOf(el), key, value, el);
  fire(el, "", "input");
  fire(el, "", "change");
}

export function mismatch(item: Item, actual: string, was: string): never {
  const holds = item.secret ? "something else" : quote(shorten(actual, 200));
  return refuse(
    actual === was ? "no_effect" : "mismatch",
    `The page left the ${labelOf(item)} holding ${holds}. See what it accepts.`,
  );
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
  if (trial.maxLength >= 0 && value.length > trial.maxLength && type !== "number")
    refuse("mismatch", `The ${labelOf(item)} takes at most ${trial.maxLength} characters.`);
  return value;
}

/** Types over the selection. Phones' keyboards announce their keys as "Unidentified". */
function typeOver(el: Element, text: string, fallback?: () => void): void {
  if (!isWithin(focusedElement(), el)) {
    if (fallback) return fallback();
    refuse("no_effect", "The page moved the focus away from the field. Take a new snapshot.");
  }
  sendKey(el, parseKey("Unidentified"), () => typeText(el, text) || (fallback && fallback()));
}

function fillField(act: Action, item: Item, text: string): void {
  const el = item.el as HTMLInputElement;
  const value = accepted(item, text);
  const was = el.value;
  act.aimAt(el);
  focus(el);
  const set = (): void => setAndTell(el, "value", value);
  if (/date|time|month|week|color|range/.test(inputType(item))) set();
  else if (value || was) {
    el.select();
    typeOver(el, value, set);
    // The focus stays, so that suggestions stay open; a blur would have sent this.
    fire(el, "", "change");
  }
  act.verify = () => {
    if (el.value !== value) mismatch(item, el.value, was);
    return value !== was;
  };
}

function* fillEditable(act: Action, item: Item, text: string): Iterator<number, void> {
  const el = item.el as HTMLElement;
  const content = (): string => tidy(el.innerText.replace(/[\s\u200b]/g, " "));
  const was = content();
  act.aimAt(el);
  focus(el);
  // Editors take the focus and the selection into their model a moment later.
  yield 20;
  (invoke(item.frame.doc, "getSelection") as Selection).selectAllChildren(el);
  yield 20;
  if (text || was) typeOver(el, text);
  yield 20;
  // An editor that ignores input repaints from its model when it loses the focus, at the latest.
  invoke(el, "blur");
  yield 20;
  if (isInPage(el)) focus(el);
  const selection: Selection = invoke(item.frame.doc, "getSelection");
  if (isInPage(el)) {
    selection.selectAllChildren(el);
    selection.collapseToEnd();
  }
  act.verify = () => {
    if (!isInPage(el) || content() !== tidy(text.replace(/\s/g, " ")))
      mismatch(itemNow(el), rawValue(itemNow(el)), rawValue(item));
  };
}

/** A code editor shows its model in a widget round the textarea, and has a select-all key of its own. */
function* fillThroughProxy(act: Action, item: Item, text: string): Iterator<number, void> {
  const el = item.el;
  const widget = widgetOf(item).el;
  const shown = (): string => tidy(visibleText(itemNow(widget)));
  const was = shown();
  act.aimAt(el);
  focus(el);
  yield 20;
  const selectAll = parseKey(/Mac|iP/.test(navigator.platform) ? "Meta+a" : "Control+a");
  sendKey(el, selectAll, () => exec(el, "selectAll"));
  yield 20;
  sendKey(el, parseKey("Backspace"), () => typeText(el, ""));
  yield 50;
  if (text) typeOver(el, text);
  act.verify = () => {
    const lines = text.split("\n").filter((line) => line.trim());
    const after = shown();
    // It may draw only the lines in view, and the caret is at the end. Line numbers are no content.
    const holds = lines.length
      ? lines.every((line) => covers(after, line)) || (after !== was && covers(after, lines.pop()!))
      : after !== was || !/[^\d\s\u200b]/.test(after);
    if (!holds) mismatch(item, after, was);
  };
}

/** A slider that is no input is moved as a keyboard would, a step at a time. */
function* fillSlider(act: Action, item: Item, text: string): Iterator<number, void> {
  const el = item.el;
  const goal = text.trim() ? +text : NaN;
  const value = (): number => parseFloat(itemNow(el).attr("aria-valuenow"));
  const was = value();
  if (isNaN(goal) || goal < parseFloat(item.attr("aria-valuemin")) || goal > parseFloat(item.attr("aria-valuemax")))
    refuse("mismatch", `The ${labelOf(item)} can't hold that. Give a number in its range.`);
  act.aimAt(el);
  focus(el);
  const sideways = roleOf(item) === "slider" && item.word("aria-orientation") !== "vertical";
  const key = parseKey("Arrow" + (goal > was ? (sideways ? "Right" : "Up") : sideways ? "Left" : "Down"));
  for (
    let steps = 0, last = NaN, at = was;
    at !== last && (goal - at) * (goal - was) > 1e-12 && steps++ < MAX_SLIDER_STEPS;
    at = value()
  ) {
    last = at;
    sendKey(el, key);
    for (let waits = 0; waits < 20 && value() === last; waits++) yield 5;
  }
  act.verify = () => {
    if (!(Math.abs(value() - goal) < 1e-6)) mismatch(item, "" + value(), "" + was);
  };
}

export const isTypable = (item: Item): boolean =>
  item.tag === "textarea" ||
  (item.tag === "input" && !/checkbox|radio|button|submit|reset|image|file|hidden/.test(inputType(item)));

export const fill = action({ text: "" }, (act, { text }) => {
  let item = act.target();
  // A combobox may be a wrapper round its input.
  if (roleOf(item) === "combobox") item = childItems(item).find(isTypable) || item;
  if ((item.el as HTMLInputElement).readOnly === true || item.word("aria-readonly") === "true")
    refuse("readonly", `The ${labelOf(item)} is read-only. Look for another control that sets it.`);
  if (isTypable(item)) return (isProxy(item) ? fillThroughProxy : fillField)(act, item, text);
  if (isEditingHost(item)) return fillEditable(act, item, text);
  if (RANGES[roleOf(item)] && /^s[lp]/.test(roleOf(item))) return fillSlider(act, item, text);
  if (inputType(item) === "file") refuse("unsupported", "A script can't choose files.");
  return refuse("not_editable", `The ${labelOf(item)} takes no text. Use click, check or select.`);
});
