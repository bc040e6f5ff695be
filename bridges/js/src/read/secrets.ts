import { hasText } from "../core/strings";
import { follow, memory } from "../secrets/memory";
import { isMasked } from "../secrets/secrecy";
import { styleFact } from "./facts";
import type { Item } from "./item";
import { textContent } from "../core/dom";
import { matchesAny } from "./selectors";

export const isField = (tag: string): boolean => tag === "input" || tag === "textarea" || tag === "select";

/** Sets `secret` and `revealed`, which an item has from its parent so far. `redact` wins over `reveal`. */
export function markSecret(item: Item): void {
  const { el } = item;
  const { secrecy } = item.frame.reading;
  if (secrecy.reveal.length && matchesAny(el, secrecy.reveal)) item.revealed = true;
  if (secrecy.redact.length && matchesAny(el, secrecy.redact)) item.secret = true;
  if (isField(item.tag)) {
    if (secrecy.holdsSecret(el) && (!item.revealed || memory().named.has(el))) item.secret = true;
  } else if (secrecy.drawings && secrecy.drawings.get(el)) item.secret = true;
  else if (item.aria || item.has("contenteditable")) {
    if (memory().named.has(el)) item.secret = true;
    markIfMasked(item, "");
  }
}

const showsMasked = styleFact((item) => isMasked(item.style));

/** To spare a look at each element's style, most are checked only once they turn out to hold text. */
export function markIfMasked(item: Item, text: string): void {
  if (item.secret || item.maskChecked || (text && !hasText(text))) return;
  item.maskChecked = true;
  if (!showsMasked(item)) return;
  follow(textContent(item.el)!, item.el);
  item.secret = !item.revealed;
}
