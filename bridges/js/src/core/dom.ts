// DOM access through the prototypes, captured once: a named element such as <input name=firstChild> shadows the
// property on its form, and <img name=body> does so on the document.
import { early } from "./early";

/* eslint-disable @typescript-eslint/no-explicit-any */

/** A getter or method as a function of its target. It is found from a sample, as pages declare their own `Node`. */
function member(sample: object, key: string): any {
  const prototype = Object.getPrototypeOf(sample);
  const found = Object.getOwnPropertyDescriptor(prototype, key);
  return found ? member.call.bind(found.get || found.value) : member(prototype, key);
}

const element = member(document, "createElement")(document, "p");
const ofElement = <K extends keyof Element>(key: K): ((node: Node) => Element[K]) => member(element, key);
const ofDocument = <K extends keyof Document>(key: K): ((doc: Document) => Document[K]) => member(document, key);

export type Root = Document | ShadowRoot;
export const ELEMENT = 1;
export const TEXT = 3;
export const DOCUMENT = 9;
export const SHADOW_ROOT = 11;

export const firstChild = ofElement("firstChild");
export const nextSibling = ofElement("nextSibling");
export const previousSibling = ofElement("previousSibling");
export const parentNode = ofElement("parentNode");
export const nodeType = ofElement("nodeType");
export const textContent = ofElement("textContent");
export const baseURI = ofElement("baseURI");
export const isConnected = ofElement("isConnected");
export const ownerDocument = ofElement("ownerDocument");
export const localName = ofElement("localName");
const openRoot = ofElement("shadowRoot");
export const firstElementChild = ofElement("firstElementChild");
export const nextElementSibling = ofElement("nextElementSibling");
export const previousElementSibling = ofElement("previousElementSibling");
export const documentElement = ofDocument("documentElement");
export const documentTitle = ofDocument("title");
export const defaultView = ofDocument("defaultView");
const assignedSlot = ofElement("assignedSlot");
const activeElement = ofDocument("activeElement");

export const rootNode: (node: Node) => Root = member(element, "getRootNode");
export const attributeNames: (el: Element) => string[] = member(element, "getAttributeNames");
export const getAttribute: (el: Element, name: string) => string | null = member(element, "getAttribute");
export const clientRect: (el: Element) => DOMRect = member(element, "getBoundingClientRect");
export const matches: (el: Element, selector: string) => boolean = member(element, "matches");
export const computedStyle = getComputedStyle.bind(window);

/** Calls a method that a named element may shadow. */
export const invoke = (target: object, key: string, ...args: unknown[]): any => member(target, key)(target, ...args);

export const queryAll = <E extends Element>(root: Root | Element, selector: string): NodeListOf<E> =>
  invoke(root, "querySelectorAll", selector);
/** The root of what has left the page is an element, which has no `getElementById`. */
export const byId = (root: Root, id: string): Element | null =>
  nodeType(root) === ELEMENT
    ? [...queryAll(root, "[id]")].find((el) => getAttribute(el, "id") === id) || null
    : invoke(root, "getElementById", id);
export const elementAt = (root: Root, x: number, y: number): Element | null => invoke(root, "elementFromPoint", x, y);

function closedRoot(host: Node): ShadowRoot | null {
  const root = early.findings?.closedRoots?.get(host);
  if (root) early.mattered = true;
  return root || null;
}

/** A closed root takes the early script to see. */
export const shadowRoot = (host: Node): ShadowRoot | null => openRoot(host) || closedRoot(host);

function slotOf(node: Node): HTMLSlotElement | null | undefined {
  const slot = nodeType(node) === ELEMENT ? assignedSlot(node) : (node as Text).assignedSlot;
  // `assignedSlot` keeps quiet about a closed root.
  const root = !slot && early.findings?.closedRoots && closedRoot(parentNode(node)!);
  return root
    ? [...queryAll<HTMLSlotElement>(root, "slot")].find((each) => each.assignedNodes?.().includes(node))
    : slot;
}

/** The document of a same-origin frame. */
export function frameDocument(el: Element): Document | null {
  const tag = localName(el);
  return tag === "iframe" || tag === "frame" ? (el as HTMLIFrameElement).contentDocument : null;
}

/** The parent in the flat tree, which goes through slots, shadow hosts and frame elements. */
export function flatParent(node: Node): Element | null {
  const parent = slotOf(node) || parentNode(node);
  if (!parent || nodeType(parent) === ELEMENT) return parent as Element | null;
  if (nodeType(parent) !== DOCUMENT) return (parent as ShadowRoot).host || null;
  const view = defaultView(parent as Document);
  return parent !== document && view ? view.frameElement : null;
}

/** True if `node` is `ancestor` or inside it in the flat tree. */
export function isWithin(node: Node | null, ancestor: Node): boolean {
  while (node && node !== ancestor) node = flatParent(node);
  return !!node;
}

export const isInPage = (node: Node): boolean => isConnected(node) && isWithin(node, documentElement(document));

export function focusedElement(): Element | null {
  let focus = activeElement(document);
  while (focus) {
    const shadow = shadowRoot(focus);
    const frame = frameDocument(focus);
    const inner = shadow ? shadow.activeElement : frame && activeElement(frame);
    if (!inner) break;
    focus = inner;
  }
  return focus;
}

export interface NodeMap<V> {
  get(key: object): V | undefined;
  set(key: object, value: V): unknown;
  delete(key: object): unknown;
}

function works(Kind: new () => NodeMap<number>): boolean {
  try {
    const map = new Kind();
    map.set(Kind, 1);
    return map.get(Kind) === 1;
  } catch {
    return false;
  }
}

export const hasWeakMap = works(WeakMap);
// Map is the faster, but old map widgets define a global of that name.
const MapKind: any = works(window.Map) ? Map : WeakMap;

/** A map that holds on to its keys. */
export const nodeMap = <V>(): NodeMap<V> => new MapKind();
