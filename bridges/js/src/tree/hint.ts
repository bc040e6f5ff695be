// Hints for controls that have no name.
import { glyphClass, hintStopWords, testIdAttributes, tooltipAttributes } from "../generated/aria";
import { roleOf } from "../aria/role";
import { hasText, setOf, shorten, tidy, tokens } from "../core/strings";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { hideValues } from "../secrets/scrub";
import { isSwipeable } from "./swipeable";

const HINT_LENGTH = 80;
const STOP_WORDS = setOf(hintStopWords);
const ICON_CLASS = /icon|^(fa|bi|mdi|ico)-/i;

/** The telling words of an identifier, such as "trash" of "btn-icon-trash". Parts with digits are generated. */
function wordsOf(identifier: string): string {
  const parts = hideValues(identifier)
    .replace(/([a-z]{2})([A-Z][a-z])/g, "$1 $2")
    .split(/[^a-zA-Z\d]+/);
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

function iconWords(item: Item, levels: number, iconClass: RegExp): string {
  if (item.unrendered || item.secret) return "";
  const sprite = item.tag === "use" ? (item.attr("href") || item.attr("xlink:href")).replace(/.*#/, "") : "";
  const classes = tokens(item.attr("class")).filter((name) => iconClass.test(name));
  const named = /icon/.test(item.tag) ? item.attr("name") : item.attr("data-icon");
  let words =
    tidy(item.attr("title") || item.attr("alt")) || firstWords([named, sprite, ...classes, fileName(item.attr("src"))]);
  if (levels)
    for (const child of childItems(item).slice(0, 4)) words = words || iconWords(child, levels - 1, iconClass);
  return words;
}

/** The first of these attributes on the item or its icon. */
function markOf(item: Item, names: readonly string[], levels = 2): string {
  if (item.unrendered || item.secret) return "";
  let mark = tidy(item.attr(names.find((name) => item.attr(name)) || ""));
  if (levels) for (const child of childItems(item).slice(0, 4)) mark = mark || markOf(child, names, levels - 1);
  return mark;
}

function wordsForIcon(item: Item): string {
  const ownWords = firstWords([item.attr("id"), item.attr("name")]);
  const tooltip = markOf(item, tooltipAttributes);
  const testWords = wordsOf(markOf(item, testIdAttributes));
  // These say more than a class does, unless it names the picture.
  if ((tooltip || testWords) && !iconWords(item, 3, glyphClass)) return tooltip || ownWords || testWords;
  const target = item.secret ? "" : fileName(item.attr("href"));
  return iconWords(item, 3, ICON_CLASS) || ownWords || firstWords([...tokens(item.attr("class")), target]);
}

export function hintOf(item: Item): string {
  // What a swipeable box shows keeps changing, so its text is read in its children.
  const text = tidy(visibleText(item, HINT_LENGTH, isSwipeable));
  const hint = hasText(text) ? text : wordsForIcon(item);
  return shorten(
    hideValues(hint, item.frame.reading.secrecy.values(item.revealed)) ||
      (roleOf(item) === "generic" && item.tag !== "div" && item.tag !== "span" ? item.tag : ""),
    HINT_LENGTH,
  );
}
