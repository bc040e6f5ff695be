// A guess at whether an action pays, deletes, sends, submits or confirms. The words are in protocol/consequences.yaml.
import { nameOf } from "../aria/name";
import { inputType, isLink, roleOf } from "../aria/role";
import { getAttribute } from "../core/dom";
import { CONSEQUENCES } from "../generated/tools";
import { defaultButton, isSubmitButton } from "../keyboard/defaults";
import { isTypable } from "../keyboard/fields";
import { parseKey } from "../keyboard/keys";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import { has, wordsOf } from "../secrets/words";
import { hintOf } from "../tree/hint";
import type { Planned } from "./actions";

const KINDS = ["pay", "delete", "send", "submit", "confirm"] as const;
/** A link with more words is a headline, such as "How to pay less tax this year". */
const LINK_WORDS = 5;
const TEXT_LENGTH = 400;

const kindIn = (words: string): string => KINDS.find((kind) => has(words, CONSEQUENCES[kind])) || "";
const formOf = (item: Item): HTMLFormElement | undefined => (item.el as HTMLInputElement).form || undefined;
const takesText = (item: Item): boolean => isTypable(item) || /^(textbox|searchbox)$/.test(roleOf(item));

const isSearch = (item: Item): boolean =>
  /^(searchbox|combobox)$/.test(roleOf(item)) || !!item.above((outer) => roleOf(outer) === "search");

export const dialogOf = (item: Item): Item | undefined => item.above((outer) => /dialog$/.test(roleOf(outer)));

/** The button that Enter in this field works. */
export function submitterFor(item: Item): Item | undefined {
  const form = item.tag === "input" && !/^(submit|image|button|reset)$/.test(inputType(item)) && formOf(item);
  const button = form && defaultButton(form);
  return button ? item.frame.reading.itemOf(button) : undefined;
}

function posts(item: Item): boolean {
  const form = formOf(item);
  return !!form && !isSearch(item) && /^post$/i.test(item.attr("formmethod") || getAttribute(form, "method") || "");
}

function ofControl(item: Item): string {
  if (takesText(item) || /^(html|body)$/.test(item.tag) || /^(checkbox|radio|tab)$/.test(roleOf(item))) return "";
  const words = wordsOf(nameOf(item) || visibleText(item, TEXT_LENGTH).trim() || hintOf(item) || "");
  if (isLink(item) && words.trim().split(" ").length > LINK_WORDS) return "";
  const own = kindIn(words);
  const dialog = (own === "confirm" || has(words, CONSEQUENCES.agree)) && dialogOf(item);
  const asked = dialog && kindIn(wordsOf(visibleText(dialog, TEXT_LENGTH)));
  return asked || own || (isSubmitButton(item.el) && posts(item) ? "submit" : "");
}

function ofEnter(item: Item): string {
  const submitter = submitterFor(item);
  if (submitter) return ofControl(submitter);
  if (!takesText(item)) return ofControl(item);
  // Outside a form, Enter is how a chat sends its message.
  return posts(item) ? "submit" : isSearch(item) || formOf(item) ? "" : "send";
}

/** The kind of consequence, or nothing. `onto` is where a drag ends. */
export function guessOf({ action, params }: Planned, item: Item, onto?: Item): string {
  if (action === "upload") return "send";
  // An option of a menu may be a command.
  if (action === "select") return kindIn(wordsOf((params.options as string[]).join(" ")));
  if (/^(fill|type|scroll|scrollTo|pinch)$/.test(action)) return "";
  if (action !== "press") return ofControl(item) || (onto ? ofControl(onto) : "");
  const { key } = parseKey(params.key as string);
  if (key === "Enter") return ofEnter(item);
  if (key === " ") return ofControl(item);
  return /^(Delete|Backspace)$/.test(key) && !takesText(item) ? "delete" : "";
}
