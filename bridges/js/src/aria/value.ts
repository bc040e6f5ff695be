import { tidy } from "../core/strings";
import { childItems, childrenOf, visibleText } from "../read/children";
import { styleFact } from "../read/facts";
import type { Item } from "../read/item";
import { RANGES, TEXT_FIELDS } from "./facts";
import { inputType, isEditingHost, roleOf } from "./role";

export const optionLabel = (option: HTMLOptionElement): string => tidy(option.label || option.text);

/** A redacted option has no label, unless its whole select is secret: then the caller must hide them all. */
export const optionLabels = (select: Item, options: Iterable<HTMLOptionElement>): string[] =>
  [...options].map((option) =>
    !select.secret && select.frame.reading.itemOf(option).secret ? "" : optionLabel(option),
  );

function selectedInListbox(item: Item): string {
  if (item.word("aria-selected") === "true")
    return item.secret ? "" : tidy(item.attr("aria-label") || visibleText(item));
  return childItems(item).map(selectedInListbox).filter(Boolean).join(", ");
}

const showsOptions = (item: Item): boolean =>
  childItems(item).some((child) => !child.hidden && (roleOf(child) === "option" || showsOptions(child)));

/** A combobox that has its list inside it holds the selected option, or else the text beside the list. */
function comboboxValue(item: Item): string {
  const beside = childrenOf(item).map((child) =>
    typeof child === "string" ? child : roleOf(child) === "option" || showsOptions(child) ? "" : visibleText(child),
  );
  return selectedInListbox(item) || tidy(beside.join(" "));
}

/** What a control holds, secret or not. Only `valueOf` may go into a reply. */
export function rawValue(item: Item): string {
  const el = item.el as HTMLInputElement;
  const role = roleOf(item);
  if (item.tag === "select") return optionLabels(item, (item.el as HTMLSelectElement).selectedOptions).join(", ");
  if (RANGES[role]) {
    const stated = item.attr("aria-valuetext") || item.attr("aria-valuenow");
    if (stated) return stated;
    if (item.tag === "progress" || item.tag === "meter") return item.has("value") ? "" + el.value : "";
  }
  if (inputType(item) === "file") return [].map.call(el.files || [], (file: File) => file.name).join(", ");
  if (item.tag === "input" || item.tag === "textarea") return TEXT_FIELDS[role] || RANGES[role] ? el.value : "";
  if (role === "listbox") return selectedInListbox(item);
  if (isEditingHost(item) && !item.secret) return editableText(item);
  const holdsField = childItems(item).some((child) => child.tag === "input");
  if (role === "combobox" && !holdsField && showsOptions(item)) return comboboxValue(item);
  return TEXT_FIELDS[role] && !holdsField ? tidy(visibleText(item)) : "";
}

const keepsSpaces = styleFact((item) => /pre|break/.test(item.style.whiteSpace));

/** It works on pieces, because a look at the end of a growing string would copy all of it each time. */
function addLines(item: Item, pieces: string[]): void {
  const start = pieces.length;
  const isInLine = (): boolean => pieces.length > start && !pieces[pieces.length - 1].endsWith("\n");
  for (const child of childrenOf(item)) {
    if (typeof child === "string") {
      const text = keepsSpaces(item) ? child : child.replace(/[ \t\n]+/g, " ").replace(isInLine() ? /^/ : /^ /, "");
      if (text) pieces.push(text);
    } else if (child.tag === "br") pieces.push("\n");
    else if (!child.hidden) {
      if (!child.inline && isInLine()) pieces.push("\n");
      addLines(child, pieces);
      if (!child.inline && isInLine()) pieces.push("\n");
    }
  }
}

/** One line a block. innerText doubles the breaks, and holds line numbers and redacted text. */
export function editableText(item: Item): string {
  const pieces: string[] = [];
  addLines(item, pieces);
  const text = pieces.join("");
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end).replace(/\u200b/g, "");
}

export const valueOf = (item: Item): string => (item.secret ? "" : rawValue(item));
