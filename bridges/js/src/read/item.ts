import { attributeNames, computedStyle, getAttribute, shadowRoot } from "../core/dom";
import { tableOf } from "../core/strings";
import type { Made } from "../tree/made";
import type { Fact } from "./facts";
import { type Box, layOut } from "./layout";
import type { Frame } from "./reading";
import type { Row } from "./rows";
import { markSecret } from "./secrets";

export type Child = Item | string;

const FLEETING = 1;
const LEANING = 2;
const LABELABLE = 3;
/** What else than its content an element's node depends on. */
const DEPENDENCE = tableOf({
  input: FLEETING,
  textarea: FLEETING,
  select: FLEETING,
  option: FLEETING,
  iframe: FLEETING,
  frame: FLEETING,
  label: LEANING,
  slot: LEANING,
  dialog: LEANING,
  button: LABELABLE,
  meter: LABELABLE,
  output: LABELABLE,
  progress: LABELABLE,
});
const REFERENCE = /^aria-(labelledby|describedby|owns)$/;

/** One element as a reading sees it. Its style is read here, once; the later passes work from this record. */
export class Item {
  names: string[];
  style: CSSStyleDeclaration;
  display: string;
  shadow: ShadowRoot | null;
  /** It flows in a line of text with no break around it. */
  inline: boolean;
  depth = 0;
  svg = false;
  /** It has a `role` or an `aria-*` attribute. */
  aria = false;
  /** The site marks it for agents (WCI), so it has a node and a ref in every mode. */
  annotated = false;
  /** Neither it nor anything in it is rendered. */
  unrendered: boolean;
  /** Its `visibility` hides it; a descendant may still show. */
  invisible: boolean;
  ariaHidden = false;
  ariaDisabled = false;
  /** Hidden from assistive technology. */
  hidden: boolean;
  inert = false;
  secret = false;
  /** The option `reveal` matches it or an ancestor. */
  revealed = false;
  maskChecked = false;

  // Set by layOut.
  /** The part of the screen where it can show. */
  clip!: Box;
  /** The same for its children in flow, and for absolutely positioned descendants. */
  innerClip!: Box;
  absoluteClip!: Box;
  scrolls = false;
  /** The box that it moves with: none if it is positioned out of the flow. */
  flowsIn?: Item = undefined;
  skipsContent = false;
  /** Its own style neither moves it nor clips anything. */
  isPlain = false;
  /** It hides its overflow, so it may be the window of a carousel. See clipping.ts. */
  isWindow = false;
  /** The window whose track it may be on, and how many levels below it are still measured against a window. */
  window?: Item = undefined;
  trackLevels = 0;
  /** It lies outside its window. */
  clipped = false;

  // Filled on first use.
  children?: Child[] = undefined;
  textNodes?: Node[] = undefined;
  longText?: string = undefined;
  box?: Box = undefined;
  role?: string = undefined;
  name?: string = undefined;
  transparent?: boolean = undefined;
  farBelow?: boolean = undefined;
  /** See markFarRows. */
  isSampled = false;
  row?: Row = undefined;
  /** It has an address that says what it does. See goToOnePlace. */
  leadsAway?: boolean = undefined;
  /** A link's address, and the base that it was resolved against. */
  address?: { base: string; url?: string } = undefined;
  decoy?: boolean;
  /** For a group of table rows, and for its cells. See spans.ts. */
  cellsPlaced?: boolean;
  column?: number;
  rows?: number;
  /** The last name computation that took it in. */
  visit = 0;
  /** The items of its children are in `Reading.items`. */
  indexed = false;

  // For a kept reading. See refresh.ts.
  styleFacts?: Fact = undefined;
  pageFacts?: Fact = undefined;
  made?: Made[] = undefined;
  /** It can change with no sign, as a field's value does, so it is always read anew. */
  isFleeting: boolean;
  /** What is made of it depends on elements outside it. That of a labelable one may come to. */
  leans: boolean;
  isLabelable: boolean;
  /** Its style can change with no sign in the document's sheets: it is in a component or a popover. */
  isStyledApart: boolean;
  isDropped = false;
  forgotIn = 0;

  constructor(
    public el: Element,
    public tag: string,
    public parent: Item | undefined,
    public frame: Frame,
  ) {
    const names = (this.names = attributeNames(el));
    const style = (this.style = computedStyle(el));
    // An element outside the flat tree, such as a child that no slot takes, has no style.
    const display = (this.display = style.display || "none");
    this.inline = display === "inline" || display === "contents";
    this.unrendered = display === "none" && tag !== "area";
    this.invisible = style.visibility !== "visible";
    const shadow = (this.shadow = shadowRoot(el));
    const dependence = DEPENDENCE[tag];
    this.isFleeting = dependence === FLEETING;
    this.leans = dependence === LEANING;
    this.isLabelable = dependence === LABELABLE;
    this.isStyledApart = !!shadow || (!!parent && parent.isStyledApart);
    if (parent) {
      this.depth = parent.depth + 1;
      this.svg = parent.svg && parent.tag !== "foreignObject";
      this.ariaHidden = parent.ariaHidden;
      this.ariaDisabled = parent.ariaDisabled;
      this.inert = parent.inert && el !== frame.modal;
      this.secret = parent.secret;
      this.revealed = parent.revealed;
      if (parent.unrendered || parent.skipsContent || parent.hides(this)) this.unrendered = true;
    }
    if (tag === "svg") this.svg = true;
    if (names.length) this.readAttributes();
    markSecret(this);
    this.hidden = this.unrendered || this.invisible || this.ariaHidden;
    layOut(this);
    frame.reading.all.push(this);
    if (shadow) frame.reading.onShadow?.(shadow);
  }

  private readAttributes(): void {
    for (let i = 0; i < this.names.length; i++) {
      const name = this.names[i];
      if (name === "role" || name.startsWith("aria-")) this.aria = true;
      if (this.aria && REFERENCE.test(name)) this.leans = true;
      if (name === "popover") this.isStyledApart = true;
      // A disabled fieldset spares whichever legend is its first.
      if (name === "disabled") this.isFleeting = true;
      if (name === "data-wci-id" || name === "data-wci-role") this.annotated = true;
      if (name === "inert" && this.el !== this.frame.modal) this.inert = true;
      if (name === "aria-hidden" && this.word(name) === "true" && this.depth > 1) this.ariaHidden = true;
      if (name === "aria-disabled" && this.word(name) === "true") this.ariaDisabled = true;
    }
  }

  private hides(child: Item): boolean {
    if (this.invisible && this.frame !== child.frame) return true;
    return this.tag === "details" && child.tag !== "summary" && !this.has("open");
  }

  has(name: string): boolean {
    return this.names.includes(name);
  }

  attr(name: string): string {
    return (this.names.includes(name) && getAttribute(this.el, name)) || "";
  }

  /** An attribute that holds a keyword. */
  word(name: string): string {
    const value = this.attr(name);
    return value && value.trim().toLowerCase();
  }

  /** The nearest ancestor in the same document that passes `test`. */
  above(test: (ancestor: Item) => unknown): Item | undefined {
    for (let item = this.parent; item && item.frame === this.frame; item = item.parent) if (test(item)) return item;
    return undefined;
  }
}
