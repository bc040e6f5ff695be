// While a reading is kept, so are the searches of the document that each look begins with.
import { ELEMENT, matches, nodeType, queryAll, type Root, rootNode } from "../core/dom";
import { table } from "../core/strings";

/** With more mutations than this, a new search is cheaper than a look at each. */
const MAX_RECORDS = 50;

let found = table<Element[]>();
let observer: MutationObserver | undefined;

const holdsMatch = (node: Node, selector: string): boolean =>
  nodeType(node) === ELEMENT && (matches(node as Element, selector) || queryAll(node as Element, selector).length > 0);

function isOutdated(selector: string, records: MutationRecord[]): boolean {
  const known = found[selector]!;
  const bringsMatch = ({ type, target, addedNodes }: MutationRecord): boolean =>
    type === "attributes"
      ? matches(target as Element, selector) !== known.includes(target as Element)
      : [...addedNodes].some((node) => holdsMatch(node, selector));
  return records.length > MAX_RECORDS || records.some(bringsMatch) || known.some((el) => rootNode(el) !== document);
}

function forgetOutdated(records: MutationRecord[]): void {
  if (!records.length) return;
  for (const selector of Object.keys(found)) if (isOutdated(selector, records)) delete found[selector];
}

export function keepSearches(): void {
  observer = new MutationObserver(forgetOutdated);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

export function releaseSearches(): void {
  observer?.disconnect();
  observer = undefined;
  found = table();
}

/** Like `queryAll`, for a selector that asks only about an element's own tag and attributes. */
export function search<E extends Element>(root: Root, selector: string): E[] {
  if (root !== document || !observer) return [...queryAll<E>(root, selector)];
  forgetOutdated(observer.takeRecords());
  return (found[selector] ||= [...queryAll(root, selector)]) as E[];
}
