// An untrusted key has no default action, so the usual ones are done here.
import { exec, fire, focus } from "../act/events";
import { itemNow } from "../act/target";
import { inputType, isEditingHost, isLink, roleOf, takesFocus } from "../aria/role";
import { isNativeToggle } from "../aria/states";
import { focusedElement, invoke, isWithin, matches, queryAll, rootNode } from "../core/dom";
import { childItems } from "../read/children";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { commitIfEdited, edit, insert, moveCaret, setAndTell } from "./editing";
import { isTextField, isTypable } from "./fields";
import { isCharacter, type Key } from "./keys";

const clickOn = (el: Element): boolean => !invoke(el, "click");

const isButton = (item: Item): boolean => item.tag === "button" || (roleOf(item) === "button" && !item.has("role"));

export const isSubmitButton = (el: Element): boolean => /^(submit|image)$/.test((el as HTMLInputElement).type);

const controlsOf = (form: HTMLFormElement): HTMLInputElement[] =>
  [...queryAll<HTMLInputElement>(rootNode(form), "button,input")].filter((control) => control.form === form);

export const defaultButton = (form: HTMLFormElement): Element | undefined => controlsOf(form).find(isSubmitButton);

/** HTML's implicit submission. */
function submit(field: HTMLInputElement): boolean {
  commitIfEdited(field);
  const form = field.form;
  if (!form) return false;
  const button = defaultButton(form);
  if (button) return !matches(button, ":disabled") && clickOn(button);
  if (controlsOf(form).filter((control) => isTypable(itemNow(control))).length > 1) return false;
  // iOS 15 and Chromium 69 have no requestSubmit.
  if (!matches(form, "[novalidate]") && !invoke(form, "reportValidity")) return false;
  if (fire(form, "", "submit", { composed: false })) invoke(form, "submit");
  return true;
}

function tab(from: Item, backwards: boolean): boolean {
  const { reading, modal } = from.frame;
  const indexOf = (item: Item): number => parseInt(item.attr("tabindex")) || 0;
  const stops: Item[] = [];
  const visit = (item: Item): void => {
    const el = item.el as HTMLInputElement;
    if (item.unrendered || item.inert) return;
    const otherRadio = inputType(item) === "radio" && !el.checked && el.name && matches(el, ":not(:indeterminate)");
    if (
      item === from ||
      (takesFocus(item) && indexOf(item) >= 0 && !item.invisible && !otherRadio && !matches(el, ":disabled"))
    )
      stops.push(item);
    childItems(item).forEach(visit);
  };
  visit(modal ? reading.itemOf(modal) : reading.root);
  const order = stops
    .filter((item) => indexOf(item) > 0)
    .sort((a, b) => indexOf(a) - indexOf(b))
    .concat(stops.filter((item) => indexOf(item) <= 0));
  if (backwards) order.reverse();
  const next = order[(order.indexOf(from) + 1) % order.length];
  if (!next || next === from) return false;
  invoke(next.el, "focus");
  if (next.tag === "input" && isTextField(next)) (next.el as HTMLInputElement).select();
  return isWithin(focusedElement(), next.el);
}

function arrow(item: Item, step: number): boolean {
  const el = item.el as HTMLInputElement & HTMLSelectElement;
  if (item.tag === "select") {
    const option = el.options[el.selectedIndex + step];
    return !!option && !option.disabled && !setAndTell(el, "selectedIndex", option.index)!;
  }
  if (inputType(item) !== "radio") return false;
  const group = [...queryAll<HTMLInputElement>(rootNode(el), "[type=radio]:enabled")].filter(
    (radio) => radio.name === el.name && radio.form === el.form,
  );
  const next = group[(group.indexOf(el) + step + group.length) % group.length];
  focus(next);
  return clickOn(next);
}

function stepValue(el: HTMLInputElement, step: number): boolean {
  const trial: HTMLInputElement = invoke(el, "cloneNode");
  trial.stepUp(step);
  return !setAndTell(el, "value", trial.value)!;
}

/** Tells whether the key had a default action here. */
export function perform(item: Item, { key, held }: Key): boolean {
  const shiftKey = held.includes("Shift");
  const el = item.el as HTMLInputElement;
  const type = inputType(item);
  const isText = isTypable(item) ? type !== "range" : isEditingHost(item);
  const edits = isText && !el.readOnly;
  const modal = item.frame.modal;
  const direction = (/^Arrow(.*)/.exec(key) || [])[1];
  if (held.some((name) => name !== "Shift")) return !held.includes("Alt") && /^a$/i.test(key) && exec(el, "selectAll");
  if (key === "Tab") return tab(item, shiftKey);
  if (key === "Escape") return !!modal && (!fire(modal, "", "cancel", { bubbles: false }) || !invoke(modal, "close"));
  if (key === "Enter") {
    if (isButton(item) || isLink(item)) return clickOn(el);
    if (type) return (edits && !fire(el, "Input", "beforeinput", { inputType: "insertLineBreak" })) || submit(el);
    return edits && edit(el, shiftKey || isField(item.tag) ? "insertLineBreak" : "insertParagraph");
  }
  if (isCharacter(key)) return edits && insert(el, key);
  if (key === "Backspace") return edits && edit(el, "deleteContentBackward", "delete");
  if (key === "Delete") return edits && edit(el, "deleteContentForward", "forwardDelete");
  if (
    direction &&
    (type === "range" || (type === "number" && edits && /Up|Down/.test(direction))) &&
    item.word("step") !== "any"
  )
    return stepValue(el, /Up|Right/.test(direction) ? 1 : -1);
  if (!isText) return !!direction && arrow(item, /Down|Right/.test(direction) ? 1 : -1);
  const unit = /Left|Right/.test(key) ? "character" : direction ? "line" : /^(Home|End)/.test(key) && "lineboundary";
  return !!unit && moveCaret(el, shiftKey ? "extend" : "move", /Left|Up|Home/.test(key) ? "backward" : "forward", unit);
}

/** Space works a control when it comes up again. */
export const performOnRelease = (item: Item, { key }: Key): boolean =>
  key === " " && (isButton(item) || isNativeToggle(item)) && clickOn(item.el);
