import { tidy } from "../core/strings";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { RANGES, TEXT_FIELDS } from "./facts";
import { inputType, isEditingHost, roleOf } from "./role";

export const optionLabel = (option: HTMLOptionElement): string => tidy(option.label || option.text);

function selectedInListbox(item: Item): string[] {
  if (item.word("aria-selected") === "true") return [tidy(item.attr("aria-label") || visibleText(item))];
  return ([] as string[]).concat(...childItems(item).map(selectedInListbox));
}

/** What a control holds, secret or not. Only `valueOf` may go into a reply. */
export function rawValue(item: Item): string {
  const el = item.el as HTMLInputElement;
  const role = roleOf(item);
  if (item.tag === "select") return [].map.call((item.el as HTMLSelectElement).selectedOptions, optionLabel).join(", ");
  if (RANGES[role]) {
    const stated = item.attr("aria-valuetext") || item.attr("aria-valuenow");
    if (stated) return stated;
    if (item.tag === "progress" || item.tag === "meter") return item.has("value") ? "" + el.value : "";
  }
  if (inputType(item) === "file") return [].map.call(el.files || [], (file: File) => file.name).join(", ");
  if (item.tag === "input" || item.tag === "textarea") return TEXT_FIELDS[role] || RANGES[role] ? el.value : "";
  if (role === "listbox") return selectedInListbox(item).join(", ");
  if (isEditingHost(item) && !item.secret) return editableText(item);
  const holdsField = childItems(item).some((child) => child.tag === "input");
  return TEXT_FIELDS[role] && !holdsField ? tidy(visibleText(item)) : "";
}

/** innerText keeps an editor's line breaks, but knows nothing of redaction. */
function editableText(item: Item): string {
  const text = item.frame.reading.redact.length ? tidy(visibleText(item)) : (item.el as HTMLElement).innerText;
  return (text || "").replace(/\n+$/, "");
}

export const valueOf = (item: Item): string => (item.secret ? "" : rawValue(item));
