// What kind of Markdown an element becomes, and the words of those that have no text of their own.
import { inputType, roleOf } from "../aria/role";
import { rawValue } from "../aria/value";
import { tidy } from "../core/strings";
import { childItems } from "../read/children";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { REDACTED } from "../secrets/copies";
import { isReachable } from "../tree/labels";
import { type Part, SENTENCE } from "./parts";
import { isTable } from "./table";

const FILE_NAME = /^\S+\.(gif|jpe?g|png|svg|webp)$/i;

const hasCaption = (item: Item): boolean =>
  item.tag === "figure" && childItems(item).some((child) => child.tag === "figcaption");

/** What a field, an image, a formula or a heading's anchor sign says. None for any other element. */
export function wordsFor({ item, role, parent, size }: Part): string | undefined {
  if (/^(checkbox|radio|switch)$/.test(role) && isField(item.tag)) {
    if (item.secret || !isReachable(item)) return "";
    return (item.el as HTMLInputElement).checked ? " [x] " : " [ ] ";
  }
  if (isField(item.tag)) {
    const value = inputType(item) !== "hidden" && isReachable(item) && rawValue(item);
    return value ? ` ${item.secret ? REDACTED : value} ` : "";
  }
  if (item.tag === "math" && item.has("alttext")) return item.secret ? REDACTED : tidy(item.attr("alttext"));
  if (item.attr("href").startsWith("#") && parent?.role === "heading" && size === 1) return "";
  if (role !== "img") return undefined;
  if (item.above((outer) => roleOf(outer) === "button" || hasCaption(outer))) return "";
  const words = !item.secret && !item.invisible && tidy(item.attr("alt") || item.attr("aria-label"));
  return words && !FILE_NAME.test(words) ? ` [image: ${words}] ` : "";
}

/** A button says what can be done, not what the page says, unless it is a heading, a card or a word of a sentence. */
export function isMereButton({ item, role, size, parent }: Part): boolean {
  if (role !== "button" || item.tag === "summary" || size >= SENTENCE / 2 || item.has("aria-expanded")) return false;
  return !!parent && parent.role !== "heading" && !(parent.isParagraph && parent.run > 2 * size);
}

/** Short boxes side by side, such as a label and its price, are read as one line. */
export function isOneLine(part: Part): boolean {
  const { display, style } = part.item;
  if (display !== "table-row" && !(display.endsWith("flex") && style.flexDirection.startsWith("row"))) return false;
  return part.size < 3 * SENTENCE && !part.outermost((inner) => isStructure(inner) || inner.role === "listitem").length;
}

export const isList = ({ item, role }: Part): boolean => role === "list" || item.tag === "ul" || item.tag === "ol";
export const isCodeBlock = ({ item }: Part): boolean =>
  item.tag === "pre" || (item.tag === "code" && item.display === "block");
export const isStructure = (part: Part): boolean =>
  part.role === "heading" || part.role === "blockquote" || isList(part) || isTable(part) || isCodeBlock(part);

export const levelOf = (heading: Item): number =>
  Math.min(Math.max(parseInt(heading.attr("aria-level")) || +heading.tag[1] || 2, 1), 6);

export function codeIn(part: Part, before = ""): string {
  const onNewLine = (code: string): string => (part.isInline || !code || code.endsWith("\n") ? code : code + "\n");
  if (part.item.tag === "br") return before + "\n";
  let code = onNewLine(before);
  for (const child of part.children)
    if (typeof child === "string") code += child;
    else if (child.role !== "button" && !child.item.ariaHidden === !part.item.ariaHidden) code += codeIn(child);
  return onNewLine(code);
}

/** HTML's convention for naming the language of code. */
export function languageOf(part: Part): string {
  const classes = [part, ...part.parts.slice(0, 1)].map(({ item }) => (item.secret ? "" : item.attr("class")));
  return /\blang(?:uage)?-([\w+#]{1,20})/.exec(classes.join(" "))?.[1] || "";
}
