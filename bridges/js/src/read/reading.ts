// The state of one look at the page. Only kept.ts carries one over to the next look.
import {
  baseURI,
  byId,
  documentElement,
  elementAt,
  flatParent,
  focusedElement,
  getAttribute,
  isWithin,
  localName,
  matches,
  type NodeMap,
  nodeMap,
  ownerDocument,
  type Root,
  rootNode,
} from "../core/dom";
import { tokens } from "../core/strings";
import type { Pages } from "../render/pages";
import { Secrecy, type SecretOptions } from "../secrets/secrecy";
import { Item } from "./item";
import { type Box, boxOf, intersect, isFlat, UNREACHABLE } from "./layout";
import { search } from "./searches";

export function isModal(dialog: Element): boolean {
  if (getAttribute(dialog, "open") === null) return false;
  try {
    return matches(dialog, ":modal");
  } catch {
    // Without :modal, a modal dialog is one whose backdrop takes the hits in the screen's corner.
    return elementAt(rootNode(dialog), 0, 0) === dialog;
  }
}

/** Above this, a look through the rules costs more than it saves. */
const FEW_RULES = 400;

/** An outside sheet is taken to have such rules: most are large, or can't be read. */
function mayGenerate(root: Root): boolean {
  let budget = FEW_RULES;
  const isIn = (holder: { cssRules?: CSSRuleList; selectorText?: string; href?: string | null }): boolean => {
    if (holder.href || /:before|:after/.test(holder.selectorText!)) return true;
    const rules = holder.cssRules;
    return !!rules && ((budget -= rules.length) < 0 || [].some.call(rules, isIn));
  };
  return [...root.styleSheets, ...(root.adoptedStyleSheets || [])].some(isIn);
}

function append(lists: NodeMap<Element[]>, key: Element, el: Element): void {
  const list = lists.get(key) || [];
  list.push(el);
  lists.set(key, list);
}

/** The top document, or that of a same-origin frame. */
export class Frame {
  /** Its origin and scale in the top viewport. */
  x = 0;
  y = 0;
  scale = 1;
  /** Its viewport, and the part of that which is on the screen. */
  screen!: Box;
  clip!: Box;
  /** The dialog that makes the rest of it inert. */
  modal?: Element = undefined;
  /** Its style sheets may have rules for ::before or ::after, which are dear to look up. */
  generates = false;
  /** What its links are resolved against. */
  base!: string;
  private entered!: NodeMap<true>;

  constructor(
    public reading: Reading,
    public doc: Document,
    owner?: Item,
  ) {
    this.renew(owner);
  }

  renew(owner?: Item): void {
    const { doc, reading } = this;
    this.entered = nodeMap();
    this.modal = undefined;
    this.base = baseURI(doc);
    this.screen = this.clip = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (owner) Object.assign(this, Frame.inside(owner));
    this.enter(doc);
    // showModal() moves the focus, which leads to a dialog in a shadow root.
    for (let el = reading.focus; el && !this.modal; el = flatParent(el))
      if (localName(el) === "dialog" && ownerDocument(el) === doc && isModal(el)) this.modal = el;
  }

  /** Where the document of a frame element lies. */
  static inside(owner: Item): Pick<Frame, "x" | "y" | "scale" | "screen" | "clip"> {
    const el = owner.el as HTMLElement;
    const box = boxOf(owner);
    const scale = (box.right - box.left) / el.offsetWidth || 1;
    return {
      x: box.left + (el.clientLeft + (parseFloat(owner.style.paddingLeft) || 0)) * scale,
      y: box.top + (el.clientTop + (parseFloat(owner.style.paddingTop) || 0)) * scale,
      scale,
      screen: box,
      clip: isFlat(box) ? UNREACHABLE : intersect(owner.clip, box),
    };
  }

  /** Looks over a document or shadow root for what the walk must know beforehand. */
  enter(root: Root): void {
    if (this.entered.get(root)) return;
    this.entered.set(root, true);
    this.reading.roots.push(root);
    this.reading.secrecy.enter(root);
    this.generates = this.generates || mayGenerate(root);
    for (const el of search(root, "[aria-owns]")) this.reading.noteOwned(el, root);
    for (const el of search(root, "dialog")) {
      const onTop = !this.modal || !isWithin(this.reading.focus, this.modal) || isWithin(this.reading.focus, el);
      if (onTop && isModal(el)) this.modal = el;
    }
  }
}

export class Reading {
  /** Parents come before their children. */
  all: Item[] = [];
  items = nodeMap<Item>();
  /** So many of `all` are surely in `items`. */
  indexedCount = 0;
  /** The elements that the walk leaves unread, and their number. See markDistant. */
  distant?: NodeMap<number> = undefined;
  unread = 0;
  passedGap = false;
  /** A budget ran out before the walk's first gap, so the cursor leads to all that was left out. */
  cutBeforeGap = false;
  /** See beginWalk. */
  walk = 0;

  // Set for each look.
  secrecy!: Secrecy;
  focus!: Element | null;
  /** The documents and shadow roots entered so far. */
  roots!: Root[];
  /** For aria-owns: the owned elements, the owner of each, and each owner's elements. */
  ownedElements!: Element[];
  owners!: NodeMap<Element>;
  owned!: NodeMap<Element[]>;
  hasOwners!: boolean;
  skipsTransparentText!: boolean;
  /** A screen below the screen. */
  farEdge!: number;
  wentFar!: boolean;
  /** The tree that the next cursor may read on in. */
  pages?: Pages;
  private labelsByRoot!: NodeMap<NodeMap<Element[]>>;

  /** Only a reading that is kept has `onShadow`, which hears of each shadow root that an item has. */
  constructor(
    options: SecretOptions,
    public onShadow?: (root: ShadowRoot) => void,
  ) {
    this.renew(options);
  }

  renew(options: SecretOptions): void {
    this.secrecy = new Secrecy(options, (el) => this.labelElementsOf(el));
    this.focus = focusedElement();
    this.roots = [];
    this.ownedElements = [];
    this.owners = nodeMap();
    this.owned = nodeMap();
    this.labelsByRoot = nodeMap();
    this.hasOwners = this.skipsTransparentText = this.wentFar = false;
    this.farEdge = innerHeight * 2;
    this.pages = undefined;
  }

  /** Enters all items in `items`, so that a parent that reads its children again finds theirs. */
  index(): void {
    for (; this.indexedCount < this.all.length; this.indexedCount++) {
      const item = this.all[this.indexedCount];
      item.indexed = true;
      if (item.parent?.isDropped) item.isDropped = true;
      else if (!item.isDropped) this.items.set(item.el, item);
    }
  }

  get root(): Item {
    return this.itemOf(documentElement(document));
  }

  /** The item of any element, reached out of turn: a label, a reference or a target. */
  itemOf(el: Element): Item {
    const path: Element[] = [];
    let item: Item | undefined;
    for (let at: Element | null = el; at && !(item = this.items.get(at)); at = flatParent(at)) path.push(at);
    while (path.length) item = this.indexedChild(item, path.pop()!);
    return item!;
  }

  /** Most items are never looked up, so a parent's children enter `items` only when one of them is. */
  indexedChild(parent: Item | undefined, el: Element): Item {
    if (parent && !parent.indexed) {
      parent.indexed = true;
      for (const child of parent.children || []) if (typeof child !== "string") this.items.set(child.el, child);
    }
    let item = this.items.get(el);
    if (!item) {
      const newDocument = !parent || parent.tag === "iframe" || parent.tag === "frame";
      item = new Item(
        el,
        localName(el),
        parent,
        newDocument ? new Frame(this, ownerDocument(el), parent) : parent.frame,
      );
      this.items.set(el, item);
    }
    return item;
  }

  /** The elements that an attribute such as aria-labelledby names. */
  referenced(item: Item, attribute: string): Item[] {
    const found: Item[] = [];
    for (const id of tokens(item.attr(attribute))) {
      const el = byId(rootNode(item.el), id);
      if (el) found.push(this.itemOf(el));
    }
    return found;
  }

  labelsOf(control: Item): Item[] {
    return this.labelElementsOf(control.el).map((label) => this.itemOf(label));
  }

  /** Like `control.labels`, which would search the whole document for each control. */
  labelElementsOf(control: Element): Element[] {
    const root = rootNode(control);
    let labels = this.labelsByRoot.get(root);
    if (!labels) {
      this.labelsByRoot.set(root, (labels = nodeMap()));
      const all = search<HTMLLabelElement>(root, "label");
      for (let i = 0; i < all.length; i++) {
        const target = all[i].control;
        if (target) append(labels, target, all[i]);
      }
    }
    return labels.get(control) || [];
  }

  noteOwned(owner: Element, root: Root): void {
    if (matches(owner, "br,hr,iframe,img,input,meter,progress,select,textarea")) return;
    for (const id of tokens(getAttribute(owner, "aria-owns") || "")) {
      const el = byId(root, id);
      let above: Element | null = owner;
      while (above && above !== el) above = this.owners.get(above) || flatParent(above);
      if (!el || above || this.owners.get(el)) continue;
      this.hasOwners = true;
      this.ownedElements.push(el);
      this.owners.set(el, owner);
      append(this.owned, owner, el);
    }
  }
}
