// Hints for controls that have no name.
import { hintStopWords } from "../generated/aria";
import { roleOf } from "../aria/role";
import { hasText, setOf, shorten, tidy, tokens } from "../core/strings";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";

const HINT_LENGTH = 80;
const STOP_WORDS = setOf(hintStopWords);
const ICON_CLASS = /icon|^(fa|bi|mdi|ico)-/i;

/** The telling words of an identifier, such as "trash" of "btn-icon-trash". Parts with digits are generated. */
function wordsOf(identifier: string): string {
  const parts = identifier.replace(/([a-z]{2})([A-Z][a-z])/g, "$1 $2").split(/[^a-zA-Z\d]+/);
  const words = parts.filter(
    (part) => /^([A-Z]?[a-z]{1,20}|[A-Z]{2,12})\d{0,2}$/.test(part) && /[aeiouy]/i.test(part) && part.length > 1,
  );
  return words
    .map((word) => word.toLowerCase())
    .filter((word) => !STOP_WORDS[word])
    .slice(-3)
    .join(" ");
}

const fileName = (url: string): string =>
  /^(data|blob|javascript):/.test(url) ? "" : (/([^/]*?)(\.\w+)?\/?(\?[^]*)?$/.exec(url.slice(0, 300)) || [])[1] || "";

function firstWords(identifiers: string[]): string {
  for (const identifier of identifiers) {
    const words = wordsOf(identifier);
    if (words) return words;
  }
  return "";
}

function iconWords(item: Item, levels: number): string {
  if (item.unrendered || item.secret) return "";
  const sprite = item.tag === "use" ? (item.attr("href") || item.attr("xlink:href")).replace(/.*#/, "") : "";
  const classes = tokens(item.attr("class")).filter((name) => ICON_CLASS.test(name));
  const named = /icon/.test(item.tag) ? item.attr("name") : item.attr("data-icon");
  let words =
    tidy(item.attr("title") || item.attr("alt")) || firstWords([named, sprite, ...classes, fileName(item.attr("src"))]);
  if (levels) for (const child of childItems(item).slice(0, 4)) words = words || iconWords(child, levels - 1);
  return words;
}

export function hintOf(item: Item): string {
  const text = tidy(visibleText(item, HINT_LENGTH));
  const hint = hasText(text)
    ? text
    : iconWords(item, 3) ||
      firstWords([
        item.attr("id"),
        item.attr("name"),
        ...tokens(item.attr("class")),
        item.secret ? "" : fileName(item.attr("href")),
      ]);
  return shorten(
    hint || (roleOf(item) === "generic" && item.tag !== "div" && item.tag !== "span" ? item.tag : ""),
    HINT_LENGTH,
  );
}
