// From a ref to the element that the caller meant.
import { CELLS } from "../aria/facts";
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { isDisabled } from "../aria/states";
import { currentCaller, type Meaning } from "../core/callers";
import { ELEMENT, flatParent, nodeType, queryAll } from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { defaultOptions } from "../core/options";
import { type NodeTarget, readParams, type Rules, type Target } from "../core/params";
import { isRef, targetOf } from "../core/refs";
import { checkDocument } from "../core/serve";
import { session } from "../core/shared";
import { hash, shorten, tidy } from "../core/strings";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import { findOne, matchesAny } from "../read/selectors";
import { excerpt, hideValues, isHiddenFormOf } from "../secrets/scrub";
import { look, readTree, withAllRedacted } from "../snapshot";
import { isControl } from "../tree/describe";
import { hintOf } from "../tree/hint";
import { rowMayDiffer } from "../tree/recycling";
import { isSwipeable } from "../tree/swipeable";

export { look };
export const itemNow = (el: Element): Item => look().itemOf(el);

/** An element in a few words, for a message. */
export function labelOf(item: Item): string {
  const role = roleOf(item);
  const words = nameOf(item) || tidy(visibleText(item, 80));
  return (role === "generic" ? item.tag : role) + (words && " " + quote(excerpt(words, 80)));
}

const MEANING: Rules<Required<Meaning>> = {
  role: { type: "string", default: "" },
  name: { type: "string", default: undefined },
  nameHash: { type: "integer", default: 0 },
  hint: { type: "string", default: "" },
};

function stillMeans(item: Item, meaning: object): boolean {
  const { role, name, nameHash, hint } = readParams(meaning, MEANING);
  const actual = roleOf(item).replace("none", "generic");
  if (role && role.replace("none", "generic") !== actual) return false;
  // Without a role of its own, an element is known by its text alone, unless a swipe keeps changing that.
  if (hint && !isControl(item) && !isSwipeable(item) && tidy(visibleText(item, 1)) && hideValues(hint) !== hintOf(item))
    if (!isHiddenFormOf(hint, tidy(visibleText(item)))) return false;
  // The compact modes don't name rows and cells after their children.
  if (name === undefined || (!name && (actual === "row" || CELLS[actual]))) return true;
  if (isHiddenFormOf(name, nameOf(item))) return true;
  return nameHash
    ? [nameOf(item), hideValues(nameOf(item))].some((whole) => nameHash === hash(whole))
    : hash(name) === hash(shorten(nameOf(item), name.endsWith("…") ? name.length : Infinity));
}

function itemMeaning(node: Node, meaning?: object | null): Item {
  if (nodeType(node) !== ELEMENT) return itemNow(flatParent(node)!);
  const item = itemNow(node as Element);
  if (meaning && !stillMeans(item, meaning))
    refuse("changed", `That element is now ${labelOf(item)}. Take a new snapshot.`);
  return item;
}

/** The node of a ref whose row, if it is known by one, still stands for the same thing. */
function currentTarget(ref: string, ofThisDocument = false): Node {
  const node = targetOf(ref, ofThisDocument);
  if (nodeType(node) !== ELEMENT || !rowMayDiffer(itemNow(node as Element))) return node;
  // Reading retires the refs of recycled rows.
  readTree(withAllRedacted(defaultOptions()));
  return targetOf(ref, ofThisDocument);
}

function resolveNode({ ref, selector, documentId, ...meaning }: NodeTarget): Item {
  if (documentId) checkDocument(documentId);
  if (documentId && typeof ref === "string" && isRef(ref)) return itemMeaning(currentTarget(ref, true), meaning);
  if (selector && typeof selector === "string") return itemMeaning(findOne(selector, "ref"), meaning);
  return refuse("bad_request", "That node has no ref from a live page. Choose a control, or read with selectors.");
}

/** A ref must still be `expect` or, without that, what a caller with an id was last told. */
export function resolve(target: Target, expect: object | null): Item {
  if (typeof target !== "string") return resolveNode(target);
  if (!target.trim()) refuse("bad_request", "Give the ref of an element.");
  if (!isRef(target)) return itemMeaning(findOne(target, "ref"), expect);
  const node = currentTarget(target);
  const { id, meanings } = currentCaller();
  return itemMeaning(node, expect || (id ? meanings.get(node) : null));
}

export function checkEnabled(item: Item): void {
  if (isDisabled(item)) refuse("disabled", `The ${labelOf(item)} is disabled. See what it needs.`);
}

export function mismatch(item: Item, actual: string, was: string): never {
  const holdsSecret = item.secret || [...queryAll(item.el, "*")].some((el) => matchesAny(el, session().redact));
  const holds = holdsSecret ? "something else" : quote(excerpt(actual, 200));
  return refuse(
    actual === was ? "no_effect" : "mismatch",
    `The page left the ${labelOf(item)} holding ${holds}. See what it accepts.`,
  );
}
