// Selectors that find exactly one element, and the way back. " >>> " steps into a shadow root or a frame.
import {
  DOCUMENT,
  ELEMENT,
  firstChild,
  flatParent,
  frameDocument,
  getAttribute,
  localName,
  matches,
  nextSibling,
  nodeMap,
  nodeType,
  documentElement,
  parentNode,
  queryAll,
  type Root,
  rootNode,
  shadowRoot,
} from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { table } from "../core/strings";
import { hideValues } from "../secrets/scrub";

export const STEP = " >>> ";
const PLAIN_TAG = /^[a-z][a-z\d-]*$/;

export interface Address {
  selector: string;
  /** Missing inside shadow roots and frames, which XPath can't enter. */
  xpath?: string;
}

export function checkSelector(selector: string, option: string): void {
  try {
    for (const part of selector.split(STEP)) matches(documentElement(document), part);
  } catch {
    refuse("bad_request", `The option ${option} has a selector that is not valid: ${quote(selector)}.`);
  }
}

/** The shadow host or the frame element that holds a root. */
const hostOf = (root: Root): Element | null =>
  nodeType(root) === DOCUMENT ? flatParent(documentElement(root as Document)) : (root as ShadowRoot).host;

function matchesSteps(el: Element, steps: string[]): boolean {
  if (!matches(el, steps[steps.length - 1])) return false;
  if (steps.length === 1) return true;
  for (let host = hostOf(rootNode(el)); host; host = hostOf(rootNode(host)))
    if (matchesSteps(host, steps.slice(0, -1))) return true;
  return false;
}

/** Each selector may start in any root, and a step may pass through several. */
export const matchesAny = (el: Element, selectors: string[]): boolean =>
  selectors.some((selector) =>
    selector.includes(STEP) ? matchesSteps(el, selector.split(STEP)) : matches(el, selector),
  );

export function findOne(selector: string, option: string): Element {
  let root: Root | null = document;
  let el!: Element;
  for (const part of selector.split(STEP)) {
    checkSelector(part, option);
    const found: ArrayLike<Element> = root ? queryAll(root, part) : [];
    if (!found.length) refuse("not_found", `The option ${option} matches no element: ${quote(selector)}.`);
    if (found.length > 1)
      refuse("ambiguous", `The option ${option} matches ${found.length} elements: ${quote(selector)}.`);
    el = found[0];
    root = shadowRoot(el) || frameDocument(el);
  }
  return el;
}

/** Makes addresses for one snapshot. Each parent's children are numbered once, so the cost is linear. */
export function addressBook(): (el: Element) => Address {
  const addresses = nodeMap<Address>();
  const idCounts = nodeMap<Record<string, number | undefined>>();

  function uniqueId(el: Element, root: Root): string {
    const id = getAttribute(el, "id");
    if (!id || hideValues(id) !== id) return "";
    let counts = idCounts.get(root);
    if (!counts) {
      idCounts.set(root, (counts = table()));
      const all = queryAll(root, "[id]");
      // Ids ignore case in quirks mode.
      for (let i = 0; i < all.length; i++) {
        const key = getAttribute(all[i], "id")!.toLowerCase();
        counts[key] = (counts[key] || 0) + 1;
      }
    }
    return counts[id.toLowerCase()] === 1 && !/[\ud800-\udfff]/.test(id) ? "#" + CSS.escape(id) : "";
  }

  function numberChildren(parent: Node): void {
    const root = rootNode(parent);
    const host = hostOf(root);
    const prefix = host ? addressOf(host).selector + STEP : "";
    const above = parent === root ? undefined : addresses.get(parent)!;
    let position = 0;
    for (let node = firstChild(parent); node; node = nextSibling(node)) {
      if (nodeType(node) !== ELEMENT) continue;
      const el = node as Element;
      const step = `${PLAIN_TAG.test(localName(el)) ? localName(el) : ""}:nth-child(${++position})`;
      const id = uniqueId(el, root);
      const top = nodeType(root) === DOCUMENT ? ":root" : ":host>" + step;
      addresses.set(el, {
        selector: id ? prefix + id : above ? above.selector + ">" + step : prefix + top,
        xpath: host ? undefined : `${above ? above.xpath : ""}/*[${position}]`,
      });
    }
  }

  function addressOf(el: Element): Address {
    const parents: Node[] = [];
    for (let at: Node = el; nodeType(at) === ELEMENT && !addresses.get(at);) parents.push((at = parentNode(at)!));
    while (parents.length) numberChildren(parents.pop()!);
    return addresses.get(el)!;
  }

  return addressOf;
}
