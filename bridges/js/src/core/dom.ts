// DOM access through the prototypes, captured once: a named element such as <input name=firstChild> shadows the
// property on its form, and <img name=body> does so on the document.

/* eslint-disable @typescript-eslint/no-explicit-any */
const uncurry = (method: any): any => Function.prototype.call.bind(method);

function getter<T, K extends keyof T>(owner: { prototype: T }, key: K): (target: T) => T[K] {
  const descriptor = Object.getOwnPropertyDescriptor(owner.prototype, key);
  return descriptor && descriptor.get ? uncurry(descriptor.get) : (target) => target[key];
}

export const firstChild = getter(Node, "firstChild");
export const nextSibling = getter(Node, "nextSibling");
export const parentNode = getter(Node, "parentNode");
export const nodeType = getter(Node, "nodeType");
export const textContent = getter(Node, "textContent");
export const isConnected = getter(Node, "isConnected");
export const ownerDocument = getter(Node, "ownerDocument") as (node: Node) => Document;
export const localName = getter(Element, "localName");
export const shadowRoot = getter(Element, "shadowRoot");
export const assignedSlot = getter(Element, "assignedSlot");
export const firstElementChild = getter(Element, "firstElementChild");
export const nextElementSibling = getter(Element, "nextElementSibling");
export const documentElement = getter(Document, "documentElement");
export const documentTitle = getter(Document, "title");
export const defaultView = getter(Document, "defaultView");
const activeElement = getter(Document, "activeElement");

export const rootNode: (node: Node) => Root = uncurry(Node.prototype.getRootNode);
export const attributeNames: (el: Element) => string[] = uncurry(Element.prototype.getAttributeNames);
export const getAttribute: (el: Element, name: string) => string | null = uncurry(Element.prototype.getAttribute);
export const clientRect: (el: Element) => DOMRect = uncurry(Element.prototype.getBoundingClientRect);
export const matches: (el: Element, selector: string) => boolean = uncurry(Element.prototype.matches);
export const computedStyle = getComputedStyle.bind(window);

export type Root = Document | ShadowRoot;
export const ELEMENT = 1;
export const TEXT = 3;
export const DOCUMENT = 9;

const prototypeOf = (node: Node): any =>
  (nodeType(node) === DOCUMENT ? Document : nodeType(node) === ELEMENT ? Element : DocumentFragment).prototype;

export const queryAll = <E extends Element>(root: Root | Element, selector: string): NodeListOf<E> =>
  prototypeOf(root).querySelectorAll.call(root, selector);

export const byId = (root: Root, id: string): Element | null => prototypeOf(root).getElementById.call(root, id);

export const elementAt = (root: Root, x: number, y: number): Element | null =>
  (nodeType(root) === DOCUMENT ? Document.prototype : root).elementFromPoint.call(root, x, y);

/** The document of a same-origin frame. */
export function frameDocument(el: Element): Document | null {
  const tag = localName(el);
  return tag === "iframe" || tag === "frame" ? (el as HTMLIFrameElement).contentDocument : null;
}

/** The parent in the flat tree, which goes through slots, shadow hosts and frame elements. */
export function flatParent(node: Node): Element | null {
  const parent =
    (nodeType(node) === ELEMENT ? assignedSlot(node as Element) : (node as Text).assignedSlot) || parentNode(node);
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

/** A map for the length of one call. */
export const nodeMap = <V>(): NodeMap<V> => new MapKind();
