// Reads whether a widget, or the page round it, shows a choice.
import { look } from "../act/target";
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { type Field, isTextField, itemsIn } from "../keyboard/fields";
import { childrenOf, showsText, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { isReachable } from "../tree/labels";
import { isChip } from "./popup";

const MAX_WRAPPERS = 3;

/** A label without its letter case, and without the arrows and crosses that widgets draw beside it. */
export const bare = (text: string): string =>
  text
    .replace(/[\s\0×\u200b\u2190-\u21ff\u2300-\u23ff\u25a0-\u25ff\u2713-\u2718\ue000-\uf8ff]+/g, " ")
    .trim()
    .toLowerCase();

/** Each run of text and each field's value in `root`. Lists of options are left out: they show every label. */
function textsIn(root: Item): string[] {
  const texts: string[] = [];
  itemsIn(root, (item) => {
    if (item.tag === "select" || (item !== root && roleOf(item) === "option" && !isChip(item))) return true;
    if (isTextField(item)) texts.push((item.el as Field).value);
    else if (showsText(item)) for (const child of childrenOf(item)) if (typeof child === "string") texts.push(child);
    return false;
  });
  return texts.map(bare).filter(Boolean);
}

/** What a widget shows. An input that only searches has the choice beside it. */
export function shownBy(widget: Item): string[] {
  const holdsOtherField = (around: Item): boolean =>
    itemsIn(around, (item) => isField(item.tag) && isReachable(item) && item !== widget).length > 0;
  let around = widget;
  for (let depth = 0; widget.tag === "input" && depth < MAX_WRAPPERS; depth++) {
    const { parent } = around;
    if (!parent || /^(body|form|main)$/.test(parent.tag) || holdsOtherField(parent)) break;
    around = parent;
  }
  const whole = itemsIn(widget, (item) => roleOf(item) === "option").length ? "" : visibleText(widget);
  return textsIn(around).concat([whole, nameOf(widget)].map(bare).filter(Boolean));
}

/** How many of the texts are the label, or list it, as "Size: L" and "S, L" do. */
export function countListed(texts: string[], label: string): number {
  const listed = (text: string): string => `,${bare(text).replace(/\s*(?:[,:;](?!\d)|\|)\s*/g, ",")},`;
  return bare(label) ? texts.filter((text) => listed(text).includes(listed(label))).length : 0;
}

export const hasWords = (text: string, words: string): boolean =>
  ` ${text.replace(/[()[\],:;]/g, " ")} `
    .replace(/ +/g, " ")
    .includes(` ${words.replace(/[()[\],:;]/g, " ")} `.replace(/ +/g, " "));

/** Gives a test of whether the page has since come to list one of these words, as it does a tag that was added. */
export function watchTags(): (...words: string[]) => boolean {
  const before = textsIn(look().root);
  return (...words) => {
    const after = textsIn(look().root);
    return words.some((word) => countListed(after, word) > countListed(before, word));
  };
}
