// One item as a node, without its children.
import { namedInputTypes } from "../generated/aria";
import { CONTROLS, RANGES, TEXT_FIELDS } from "../aria/facts";
import { descriptionOf, nameOf, placeholderOf } from "../aria/name";
import { inputType, isLink, isPublishingLink, roleOf, takesFocus } from "../aria/role";
import { addStates } from "../aria/states";
import { valueOf } from "../aria/value";
import { frameDocument } from "../core/dom";
import { hasText, setOf } from "../core/strings";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { hintOf } from "./hint";
import { AxNode } from "./node";

const NAMED_INPUT_TYPES = setOf(namedInputTypes);

/** A control by its role or its tag. The options of a native select are chosen through the select. */
export function isControl(item: Item): boolean {
  const role = roleOf(item);
  if (CONTROLS[role]) return item.tag !== "option";
  return item.aria && (isPublishingLink(role) || isLink(item) || item.tag === "button" || isField(item.tag));
}

export function describe(item: Item, interactive: boolean, named = true): AxNode {
  const role = roleOf(item);
  const node = new AxNode(role, item);
  node.tag = item.tag;
  if (named) {
    node.name = nameOf(item) || undefined;
    if (item.aria || item.has("title") || item.tag === "svg") node.description = descriptionOf(item) || undefined;
  }
  if (interactive) {
    node.interactive = true;
    if (!hasText(node.name || "") && !(TEXT_FIELDS[role] && !isField(item.tag) && valueOf(item)))
      node.hint = hintOf(item) || undefined;
  }
  if (TEXT_FIELDS[role] || RANGES[role] || isField(item.tag)) {
    node.value = valueOf(item) || undefined;
    const placeholder = placeholderOf(item);
    if (placeholder && !node.value && placeholder !== node.name) node.placeholder = placeholder;
    if (NAMED_INPUT_TYPES[inputType(item)]) node.inputType = inputType(item);
  }
  if (role === "iframe" && !frameDocument(item.el)) node.unavailable = "cross-origin";
  addStates(node, item);
  if (takesFocus(item) && !(node.state && node.state.disabled && !item.aria)) node.focusable = true;
  return node;
}
