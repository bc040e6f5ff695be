// What shows of a page, as a tree of parts that know how much text they hold, and of what kind.
import { CELLS } from "../aria/facts";
import { isLink, roleOf } from "../aria/role";
import { wordSet } from "../core/strings";
import { childrenOf, showsText } from "../read/children";
import type { Item } from "../read/item";
import { UNREACHABLE } from "../read/layout";

/** Sizes count letters. A line of this size, mostly outside links, is a sentence. */
export const SENTENCE = 60;
/** One character of kana, Han or Hangul says about as much as three letters. */
const DENSE = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/g;
/** Their children are no text of the page. A field is read by its value. */
const OPAQUE = wordSet("audio canvas head object select svg textarea video");

function sizeOf(text: string): number {
  const letters = text.replace(/\s+/g, "");
  return 3 * letters.length - 2 * letters.replace(DENSE, "").length;
}

export class Part {
  children: (Part | string)[] = [];
  role: string;
  /** It is no part of the main content. It keeps its place, so that a table keeps its columns. */
  dropped = false;

  // Set by `measure`, without what is dropped.
  size = 0;
  linked = 0;
  /** The size of its sentences, code and table cells, outside links. */
  prose = 0;
  /** The size of the text that flows in the part itself, not in a block inside it. */
  run = 0;
  runLinked = 0;

  constructor(
    public item: Item,
    public parent?: Part,
  ) {
    this.role = roleOf(item);
    if (OPAQUE[item.tag]) return;
    const withText = showsText(item) && item.innerClip !== UNREACHABLE;
    for (const child of childrenOf(item))
      if (typeof child !== "string") {
        if (!child.unrendered) this.children.push(new Part(child, this));
      } else if (withText) this.children.push(child);
  }

  /** The children that are elements, and are not dropped. */
  get parts(): Part[] {
    return this.children.filter((child) => typeof child !== "string" && !child.dropped) as Part[];
  }

  get isInline(): boolean {
    return this.item.inline || /^(inline|ruby|math)/.test(this.item.display);
  }

  get isParagraph(): boolean {
    return this.run >= SENTENCE && this.runLinked < 0.6 * this.run;
  }

  measure(inLink = false): void {
    inLink = inLink || isLink(this.item);
    this.size = this.linked = this.prose = this.run = this.runLinked = 0;
    for (const child of this.children)
      if (typeof child === "string") {
        const size = sizeOf(child);
        this.size += size;
        this.run += size;
        this.linked += inLink ? size : 0;
        this.runLinked += inLink ? size : 0;
      } else if (!child.dropped) {
        child.measure(inLink);
        this.size += child.size;
        this.linked += child.linked;
        this.prose += child.prose;
        this.run += child.isInline ? child.run : 0;
        this.runLinked += child.isInline ? child.runLinked : 0;
      }
    if (this.item.tag === "pre" || CELLS[this.role]) this.prose = this.size - this.linked;
    else if (!this.isInline && this.isParagraph) this.prose += this.run - this.runLinked;
  }

  /** In page order, without looking inside those that pass. */
  outermost(test: (part: Part) => unknown, found: Part[] = []): Part[] {
    for (const part of this.parts)
      if (test(part)) found.push(part);
      else part.outermost(test, found);
    return found;
  }

  holds(inner: Part | undefined): boolean {
    while (inner && inner !== this) inner = inner.parent;
    return !!inner;
  }
}
