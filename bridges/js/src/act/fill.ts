// The action fill: text fields, editors, sliders and date fields.
import { inputType, isEditingHost, roleOf } from "../aria/role";
import { invoke, rootNode } from "../core/dom";
import { refuse } from "../core/errors";

import { FILL } from "../generated/params";
import { listen } from "../live/watcher";
import { childItems } from "../read/children";
import type { Item } from "../read/item";
import { type Action, action } from "./action";
import { isProxy } from "./aim";
import { fillEditor } from "./editors";
import { fire, focus } from "./events";
import { parseKey, sendKey, typeOver } from "./keys";
import { itemNow, labelOf, mismatch } from "./target";

const MAX_SLIDER_STEPS = 1000;

/** Sets a property past any setter of the page's, such as React's, which would take the change for its own. */
export function setAndTell(el: Element, key: string, value: unknown): void {
  Reflect.set(Object.getPrototypeOf(el), key, value, el);
  fire(el, "", "input");
  fire(el, "", "change");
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

function* fillField(act: Action, item: Item, text: string): Iterator<number, void> {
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
    // Components redraw between the two events.
    yield 20;
    // The focus stays, so that suggestions stay open; a blur would have sent this.
    fire(el, "", "change");
    // The engine sends its own at the blur, and the page has had it.
    const sent = el.value;
    const root = rootNode(el) as Document;
    const stop = listen(root.defaultView || root, "change", (event) => {
      if (event.target !== el) return;
      if (event.isTrusted && el.value === sent) event.stopImmediatePropagation();
      stop();
    });
  }
  act.verify = () => {
    const actual = (act.subject as HTMLInputElement).value;
    if (actual !== value) mismatch(item, actual, was);
    return value !== was;
  };
}

/** A slider that is no input is moved as a keyboard would, a step at a time. */
function* fillSlider(act: Action, item: Item, text: string): Iterator<number, void> {
  const el = item.el;
  const goal = text.trim() ? +text : NaN;
  const value = (): number => parseFloat(itemNow(act.subject!).attr("aria-valuenow"));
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

export const fill = action(FILL, (act, { text }) => {
  let item = act.target();
  // A combobox may be a wrapper round its input.
  if (roleOf(item) === "combobox") act.subject = (item = childItems(item).find(isTypable) || item).el;
  if ((item.el as HTMLInputElement).readOnly === true || item.word("aria-readonly") === "true")
    refuse("readonly", `The ${labelOf(item)} is read-only.  Use another control.`);
  if (isTypable(item) && !isProxy(item)) return fillField(act, item, text);
  if (isProxy(item) || isEditingHost(item)) return fillEditor(act, item, text);
  if (/^(slider|spinbutton)$/.test(roleOf(item))) return fillSlider(act, item, text);
  if (inputType(item) === "file") refuse("unsupported", "A script can't choose files." + act.nativeAdvice);
  return refuse("not_editable", `The ${labelOf(item)} takes no text. Use click, check or select.`);
});
