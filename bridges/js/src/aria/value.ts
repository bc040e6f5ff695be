import { tidy } from "../core/strings";
import { childItems, childrenOf, visibleText } from "../read/children";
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

function linesIn(item: Item): string {
  const keepsSpaces = /pre|break/.test(item.style.whiteSpace);
  let text = "";
  for (const child of childrenOf(item)) {
    const ended = text.replace(/([^\n])$/, "$1\n");
    if (typeof child === "string")
      text += keepsSpaces ? child : child.replace(/[ \t\n]+/g, " ").replace(ended === text ? /^ / : /^/, "");
    else if (child.tag === "br") text += "\n";
    else if (child.inline && !child.hidden) text += linesIn(child);
    else if (!child.hidden) text = ended + linesIn(child).replace(/([^\n])$/, "$1\n");
  }
  return text;
}

/** One line a block. innerText doubles the breaks, and holds line numbers and redacted text. */
export const editableText = (item: Item): string => linesIn(item).replace(/\u200b|\n+$/g, "");

export const valueOf = (item: Item): string => (item.secret ? "" : rawValue(item));
