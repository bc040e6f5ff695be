// A text on its way into a field: where a named secret may go, and what must be followed from now on.
import { defaultView, flatParent, documentElement, ownerDocument } from "../core/dom";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import type { Item } from "../read/item";
import { isField, markIfMasked } from "../read/secrets";
import { follow, memory } from "./memory";
import { cardNumbersIn, isCardNumber } from "./recognition";
import { keepSecret } from "./secrecy";

/** From `location`, which a page can't replace. A frame without an address of its own has its parent's origin. */
function originOf(el: Element): string {
  const doc = ownerDocument(el)!;
  const { protocol, host, origin } = defaultView(doc)!.location;
  const frame = protocol === "about:" && flatParent(documentElement(doc));
  return frame ? originOf(frame) : protocol === "blob:" ? origin : `${protocol}//${host}`;
}

/** Comes before the first key, and tells whether the text is a secret. Only a named secret has `origins`. */
export function noteEntry(item: Item, text: string, origins: string[]): boolean {
  const { el } = item;
  if (origins.length) {
    if (!origins.includes(originOf(el)))
      refuse("origin_denied", `The field is on ${quote(originOf(el))}, which is not an origin of that secret.`);
    memory().named.set(el, true);
    keepSecret(el);
  }
  markIfMasked(item, "");
  const { secrecy } = item.frame.reading;
  const looksSecret = origins.length > 0 || (isField(item.tag) ? secrecy.asksForSecret(el) : item.secret);
  if (looksSecret || item.secret) follow(text, el, !looksSecret);
  else for (const number of cardNumbersIn(text)) follow(number, el);
  if (origins.length || (looksSecret && !item.revealed)) item.secret = true;
  return item.secret || (isCardNumber(text) && !item.revealed);
}
