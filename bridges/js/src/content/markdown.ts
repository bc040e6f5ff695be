// Writes parts as blocks of Markdown.
import { hasText } from "../core/strings";
import type { Item } from "../read/item";
import type { Sought } from "../secrets/copies";
import { hideValues } from "../secrets/scrub";
import { urlOf } from "../tree/finish";
import {
  codeIn,
  isCodeBlock,
  isList,
  isMereButton,
  isOneLine,
  isStructure,
  languageOf,
  levelOf,
  wordsFor,
} from "./elements";
import { fenceFor, linesOf, type Marks, type Span } from "./inline";
import { type Block, joined, oneLine, prefixed } from "./lines";
import type { Part } from "./parts";
import { cellsOf, isTable, tableBlock } from "./table";

export interface Style {
  includeUrls: boolean;
  /** The secrets to hide, and those to hide even in what `reveal` matches. */
  values: Sought[];
  inRevealed: Sought[];
}

const TICK_BOX = /^\s*\[[x ]\]\s*$/;

class Writer {
  private blocks: Block[] = [];
  private run: Span[] = [];
  private isRevealed = true;
  /** The run holds only a tick box, so the next block goes on its line. */
  private awaitsLabel = false;

  constructor(private style: Style) {}

  finish(): Block[] {
    this.endRun();
    return this.blocks;
  }

  add(part: Part, outer: Marks, inLine = false): void {
    if (part.dropped) return;
    const { item } = part;
    const marks = this.marksIn(part, outer);
    const words = isMereButton(part) ? " " : item.tag === "br" ? "\n" : wordsFor(part);
    if (isStructure(part) && words === undefined) {
      this.endRun();
      const blocks = this.structure(part, marks);
      if (blocks) return blocks.forEach((block) => block.length && this.blocks.push(block));
    }
    const edge = (): void => {
      if (!inLine && !part.isInline && !this.awaitsLabel) this.endRun();
      else if (!item.inline) this.addText(" ", item, outer);
    };
    edge();
    if (words !== undefined) this.addText(words, item, marks);
    else this.addContent(part, marks, inLine || isOneLine(part));
    edge();
  }

  private addContent(part: Part, marks: Marks, inLine = false): void {
    const { item } = part;
    if (item.tag === "sup" && part.size && !part.linked) this.addText("^", item, marks);
    for (const child of part.children)
      if (typeof child !== "string") this.add(child, marks, inLine);
      else {
        const keepsBreaks = child.includes("\n") && /^(pre|break)/.test(item.style.whiteSpace);
        this.addText(child.replace(keepsBreaks ? /[^\S\n]+/g : /\s+/g, " "), item, marks);
      }
  }

  private addText(text: string, item: Item, marks: Marks): void {
    this.run.push({ ...marks, text });
    if (!hasText(text)) return;
    if (!item.revealed) this.isRevealed = false;
    this.awaitsLabel = TICK_BOX.test(text) && this.run.filter((span) => hasText(span.text)).length === 1;
  }

  private endRun(): void {
    const lines = linesOf(this.run, (text) => this.hide(text, this.isRevealed));
    if (lines.length) this.blocks.push(lines.map((text) => ({ text })));
    this.run = [];
    this.isRevealed = true;
    this.awaitsLabel = false;
  }

  private hide(text: string, isRevealed: boolean): string {
    return hideValues(text, isRevealed ? this.style.inRevealed : this.style.values);
  }

  private marksIn({ item, role }: Part, outer: Marks): Marks {
    const url = this.style.includeUrls && !item.attr("href").startsWith("#") && urlOf(item, this.style.values);
    return {
      link: url ? { url } : outer.link,
      code: outer.code || /^(code|kbd|samp|tt)$/.test(item.tag),
      struck: outer.struck || role === "deletion" || item.style.textDecorationLine.includes("line-through"),
    };
  }

  private inside(part: Part, marks: Marks): Block[] {
    const writer = new Writer(this.style);
    if (!part.dropped) writer.addContent(part, marks, isOneLine(part));
    return writer.finish();
  }

  /** None for a table that is no table of data. */
  private structure(part: Part, marks: Marks): Block[] | undefined {
    if (isCodeBlock(part)) return [this.code(part)];
    if (isList(part)) return [this.list(part, marks)];
    if (isTable(part)) return this.table(part, marks);
    const blocks = this.inside(part, marks);
    if (part.role === "blockquote") return [prefixed(joined(blocks), "> ", "> ")];
    const text = oneLine(blocks);
    return text ? [[{ text: `${"#".repeat(levelOf(part.item))} ${text}` }]] : [];
  }

  private code(part: Part): Block {
    const code = this.hide(codeIn(part), part.item.revealed).replace(/^\s*\n/, "");
    if (!hasText(code)) return [];
    const closing = fenceFor(code, 3);
    const opening = closing + this.hide(languageOf(part), false);
    const lines = code.trimEnd().split(/\r\n?|\n/);
    return [
      { text: opening, closing },
      ...lines.map((text) => ({ text, opening, closing })),
      { text: closing, opening },
    ];
  }

  private list(list: Part, marks: Marks): Block {
    const isOrdered = list.item.tag === "ol";
    const step = list.item.has("reversed") ? -1 : 1;
    const stated = (item: Item, name: string, otherwise: number): number =>
      !item.secret && /^\d{1,9}$/.test(item.attr(name)) ? +item.attr(name) : otherwise;
    let number = stated(list.item, "start", step < 0 ? list.parts.length : 1) - step;
    const entries: Block[] = [];
    for (const child of list.children) {
      const writer = new Writer(this.style);
      if (typeof child === "string") writer.addText(child.replace(/\s+/g, " "), list.item, marks);
      else writer.add(child, marks);
      const entry = joined(writer.finish(), true);
      const isItem = typeof child !== "string" && !isList(child);
      if (isItem) number = stated(child.item, "value", number + step);
      const marker = !isItem ? (entries.length ? "  " : "") : isOrdered ? `${Math.max(number, 0)}. ` : "- ";
      if (entry.length) entries.push(prefixed(entry, marker, " ".repeat(marker.length)));
    }
    return joined(entries, true);
  }

  private table(table: Part, marks: Marks): Block[] | undefined {
    const rows = cellsOf(table);
    const block = rows && tableBlock(rows, (cell) => oneLine(this.inside(cell, this.marksIn(cell, marks))));
    const caption = table.parts.find((part) => part.role === "caption");
    return block && [...(caption ? this.inside(caption, marks) : []), block];
  }
}

export function markdownOf(parts: Part[], style: Style): Block {
  const blocks: Block[] = parts.map((part) => {
    const writer = new Writer(style);
    writer.add(part, {});
    return joined(writer.finish());
  });
  return joined(blocks.filter((block) => block.length));
}
