// Text that CSS adds or changes.
import { computedStyle } from "../core/dom";
import { styleFact } from "../read/facts";
import type { Item } from "../read/item";

const PART = /url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\[^])*)"|attr\(([\w-]+)\)|[\w-]+\([^)]*\)|(\/)|(open|close)-quote/g;

const unescape = (text: string): string =>
  text.replace(
    /\\([\da-f]{1,6}) ?|\\([^])/gi,
    (_, hex: string, plain: string) => plain || String.fromCodePoint(parseInt(hex, 16)),
  );

/** The text of ::before or ::after, or its alternative text after a slash. Glyphs of icon fonts are no text. */
function generatedText(item: Item, pseudo: string): string {
  if (item.unrendered || item.secret || item.svg || !(item.frame.generates || item.tag === "q")) return "";
  const style = computedStyle(item.el, pseudo);
  const content = style.getPropertyValue("content");
  if (!content || content === "none" || content === "normal") return "";
  if (style.display === "none" || style.visibility !== "visible") return "";
  let text = "";
  let gap = style.display === "inline" ? "" : " ";
  content.replace(PART, (_, string?: string, attribute?: string, slash?: string, mark?: string) => {
    if (slash) {
      text = "";
      gap = " ";
    } else if (string) text += unescape(string);
    else if (attribute) text += item.attr(attribute);
    else if (mark) text += mark === "open" ? "“" : "”";
    return "";
  });
  text = text.replace(/[\ue000-\uf8ff]/g, "");
  return text && gap + text + gap;
}

export const textBefore = styleFact((item) => generatedText(item, "::before"));
export const textAfter = styleFact((item) => generatedText(item, "::after"));
const transformOf = styleFact((item) => item.style.textTransform);

export function transformed(item: Item, text: string): string {
  const transform = transformOf(item);
  if (transform === "uppercase") return text.toUpperCase();
  if (transform === "lowercase") return text.toLowerCase();
  return transform === "capitalize" ? text.replace(/(^|[\s(/-])\S/g, (start) => start.toUpperCase()) : text;
}
