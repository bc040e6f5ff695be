import { attributeNames, computedStyle, getAttribute, styleOf } from "../core/dom";
import { type Box, layOut } from "./layout";
import type { Frame } from "./reading";
import { isSecret } from "./secrets";

export type Child = Item | string;

/** One element as one snapshot sees it. Its style is read here, once; the later passes work from this record. */
export class Item {
  names: string[];
  style: CSSStyleDeclaration;
  display: string;
  /** It flows in a line of text with no break around it. */
  inline: boolean;
  depth: number;
  /** It has a `role` or an `aria-*` attribute. */
  aria = false;
  /** The site marks it for agents (WCI), so it has a node and a ref in every mode. */
  annotated = false;
  /** Neither it nor anything in it is rendered. */
  unrendered: boolean;
  /** Its `visibility` hides it; a descendant may still show. */
  invisible: boolean;
  ariaHidden: boolean;
  inert: boolean;
  secret: boolean;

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

  // Filled on first use.
  children?: Child[] = undefined;
  box?: Box = undefined;
  role?: string = undefined;
  name?: string = undefined;
  cursor?: string = undefined;
  farBelow?: boolean = undefined;
  dataTable?: boolean = undefined;
  /** The last name computation that took it in. */
  visit = 0;

  constructor(
    public el: Element,
    public tag: string,
    public parent: Item | undefined,
    public frame: Frame,
  ) {
    const names = (this.names = attributeNames(el));
    for (let i = 0; i < names.length; i++) {
      const name = names[i];
      if (name === "role" || name.startsWith("aria-")) this.aria = true;
      else if (name === "data-wci-id" || name === "data-wci-role") this.annotated = true;
    }
    const style = (this.style = computedStyle(el));
    // An element outside the flat tree, such as a child that no slot takes, has no style.
    const display = (this.display = styleOf(style, "display") || "none");
    this.inline = display === "inline" || display === "contents";
    this.depth = parent ? parent.depth + 1 : 0;
    this.unrendered = (display === "none" && tag !== "area") || (!!parent && parent.hides(this));
    this.invisible = styleOf(style, "visibility") !== "visible";
    this.ariaHidden =
      (!!parent && parent.ariaHidden) || (this.aria && this.word("aria-hidden") === "true" && this.depth > 1);
    this.inert = el !== frame.modal && ((!!parent && parent.inert) || this.has("inert"));
    this.secret = (!!parent && parent.secret) || isSecret(this);
    layOut(this);
  }

  private hides(child: Item): boolean {
    if (this.unrendered || this.skipsContent || (this.invisible && this.frame !== child.frame)) return true;
    return this.tag === "details" && child.tag !== "summary" && !this.has("open");
  }

  has(name: string): boolean {
    return this.names.indexOf(name) >= 0;
  }

  attr(name: string): string {
    return this.names.indexOf(name) < 0 ? "" : getAttribute(this.el, name) || "";
  }

  /** An attribute that holds a keyword. */
  word(name: string): string {
    const value = this.attr(name);
    return value && value.trim().toLowerCase();
  }

  /** Hidden from assistive technology. */
  get hidden(): boolean {
    return this.unrendered || this.invisible || this.ariaHidden;
  }

  /** The nearest ancestor in the same document that passes `test`. */
  above(test: (ancestor: Item) => unknown): Item | undefined {
    for (let item = this.parent; item && item.frame === this.frame; item = item.parent) if (test(item)) return item;
    return undefined;
  }
}
