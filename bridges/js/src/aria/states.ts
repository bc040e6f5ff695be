import { flagStates, wordStates } from "../generated/aria";
import { matches } from "../core/dom";
import { session } from "../core/shared";
import type { Item } from "../read/item";
import { isModal } from "../read/reading";
import { isField } from "../read/secrets";
import { type AxNode, setState } from "../tree/node";
import { CELLS, CHECKABLE, RANGES } from "./facts";
import { inputType } from "./role";
import { addSpans } from "./spans";
import { rawValue } from "./value";

/** States that may be a word from a list. Any other word but "false" counts as true, where the state can be true. */
const WORDS: Record<string, string[]> = wordStates;
const WORDS_ONLY = /^(live|sort|orientation)$/;

export const isDisabled = (item: Item): boolean =>
  item.ariaDisabled || (item.tag !== "a" && matches(item.el, ":disabled"));

export const isNativeToggle = (item: Item): boolean =>
  item.tag === "input" && /^(checkbox|radio)$/.test(inputType(item));

export function checkedState(item: Item): boolean | "mixed" {
  const el = item.el as HTMLInputElement;
  if (isNativeToggle(item)) return el.indeterminate && el.type === "checkbox" ? "mixed" : el.checked;
  const word = item.word("aria-checked");
  return word === "mixed" ? word : word === "true";
}

function addAriaStates(node: AxNode, item: Item): void {
  // Most elements with ARIA have a role or a label, and no state.
  if (!item.names.some((name) => /^aria-(?!label|desc|hidden)/.test(name))) return;
  for (const key of flagStates) setState(node, key, item.word("aria-" + key) === "true");
  setState(node, "collapsed", item.word("aria-expanded") === "false");
  for (const key of Object.keys(WORDS)) {
    const word = item.word("aria-" + key);
    if (!word || word === "false" || word === "undefined") continue;
    setState(node, key, WORDS[key].includes(word) ? word : !WORDS_ONLY.test(key));
  }
}

function addFieldStates(node: AxNode, item: Item): void {
  const el = item.el as HTMLInputElement;
  setState(node, "readonly", el.readOnly && !isNativeToggle(item));
  setState(node, "required", el.required);
  setState(node, "multiselectable", item.tag === "select" && el.multiple);
  // A required field that is still empty is no mistake until the browser has rejected its form.
  if (el.willValidate && !el.validity.valid)
    setState(node, "invalid", !el.validity.valueMissing || session().rejected?.has(el));
}

function addRange(node: AxNode, item: Item): void {
  const bounded = inputType(item) === "range";
  const limit = (name: string, usual: number): number | undefined => {
    const value = parseFloat(item.attr("aria-value" + name) || item.attr(name));
    return isFinite(value) ? value : bounded ? usual : undefined;
  };
  setState(node, "valuemin", limit("min", 0));
  setState(node, "valuemax", limit("max", 100));
}

export function addStates(node: AxNode, item: Item): void {
  const { tag, el } = item;
  const role = node.role;
  if (role === "heading" || (role === "treeitem" && item.aria)) {
    const level = parseInt(item.attr("aria-level"));
    setState(node, "level", level > 0 ? level : role === "heading" && (/^h\d$/.test(tag) ? +tag[1] : 2));
  }
  if (!item.secret && (CHECKABLE[role] || isNativeToggle(item))) setState(node, "checked", checkedState(item));
  if (item.aria) addAriaStates(node, item);
  if (isField(tag)) addFieldStates(node, item);
  else if (tag === "option") setState(node, "selected", (el as HTMLOptionElement).selected);
  else if (tag === "summary" && role === "button")
    setState(node, item.parent!.has("open") ? "expanded" : "collapsed", true);
  else if (tag === "dialog") setState(node, "modal", isModal(el));
  if (RANGES[role]) addRange(node, item);
  else if (CELLS[role]) addSpans(node, item);
  if (node.interactive || tag === "option") setState(node, "disabled", isDisabled(item));
  if (item.secret) setState(node, "filled", !!rawValue(item));
  if (el === item.frame.reading.focus && (tag !== "body" || node.interactive)) setState(node, "focused", true);
}
