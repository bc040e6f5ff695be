// From a ref to the element that the caller meant.
import { CELLS } from "../aria/facts";
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { isDisabled } from "../aria/states";
import { ELEMENT, flatParent, nodeType, queryAll } from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { readParams } from "../core/params";
import { isRef, targetOf } from "../core/refs";
import { session } from "../core/shared";
import { hash, shorten, tidy } from "../core/strings";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import type { Reading } from "../read/reading";
import { findOne } from "../read/selectors";
import { startReading } from "../snapshot";
import { isControl } from "../tree/describe";
import { hintOf } from "../tree/hint";

/** A new look at the page, which keeps every secret that any caller has named. */
export const look = (): Reading => startReading(session().redact);
export const itemNow = (el: Element): Item => look().itemOf(el);

/** An element in a few words, for a message. */
export function labelOf(item: Item): string {
  const role = roleOf(item);
  const words = nameOf(item) || tidy(visibleText(item, 80));
  return (role === "generic" ? item.tag : role) + (words && " " + quote(shorten(words, 80)));
}

function isAsExpected(item: Item, expect: object): boolean {
  const { role, name, nameHash, hint } = readParams(expect, { role: "", name: "", nameHash: 0, hint: "" });
  const actual = roleOf(item).replace("none", "generic");
  if (role && role.replace("none", "generic") !== actual) return false;
  // Without a role of its own, an element is known by its text alone.
  if (hint && !isControl(item) && tidy(visibleText(item, 1)) && hint !== hintOf(item)) return false;
  // The compact modes don't name rows and cells after their children.
  if (!name && (!("name" in expect) || actual === "row" || CELLS[actual])) return true;
  return nameHash
    ? nameHash === hash(nameOf(item))
    : hash(name) === hash(shorten(nameOf(item), /…$/.test(name) ? name.length : Infinity));
}

export function resolve(ref: string, expect: object): Item {
  if (!ref) refuse("bad_request", "Give the ref of an element.");
  const node = isRef(ref) ? targetOf(ref) : findOne(ref, "ref");
  if (nodeType(node) !== ELEMENT) return itemNow(flatParent(node)!);
  const item = itemNow(node as Element);
  if (!isAsExpected(item, expect)) refuse("changed", `That element is now ${labelOf(item)}. Take a new snapshot.`);
  return item;
}

export function checkEnabled(item: Item): void {
  if (isDisabled(item)) refuse("disabled", `The ${labelOf(item)} is disabled. See what it needs.`);
}

export function mismatch(item: Item, actual: string, was: string): never {
  const holdsSecret = item.secret || session().redact.some((selector) => queryAll(item.el, selector).length);
  const holds = holdsSecret ? "something else" : quote(shorten(actual, 200));
  return refuse(
    actual === was ? "no_effect" : "mismatch",
    `The page left the ${labelOf(item)} holding ${holds}. See what it accepts.`,
  );
}
