import { secretAutocomplete, secretNames } from "../generated/aria";
import { matches, queryAll, type Root } from "../core/dom";
import { session } from "../core/shared";
import type { Item } from "./item";

export const isField = (tag: string): boolean => tag === "input" || tag === "textarea" || tag === "select";

/** Notes every password field, shown or not, so that it stays secret when a toggle changes its type. */
export function rememberPasswords(root: Root): void {
  for (const field of queryAll(root, "input[type=password]")) session().secrets.set(field, true);
}

function holdsSecret(item: Item): boolean {
  const type = (item.el as HTMLInputElement).type;
  if (type === "password" || type === "hidden") return true;
  if (/^(checkbox|radio|submit|button|reset|image)$/.test(type)) return false;
  return (
    secretAutocomplete.test(item.attr("autocomplete")) ||
    secretNames.test(item.attr("name")) ||
    secretNames.test(item.attr("id")) ||
    /disc|circle|square/.test(item.style.getPropertyValue("-webkit-text-security"))
  );
}

export function isSecret(item: Item): boolean {
  if (isField(item.tag)) {
    const secrets = session().secrets;
    if (holdsSecret(item)) secrets.set(item.el, true);
    if (secrets.get(item.el)) return true;
  }
  const redact = item.frame.reading.redact;
  for (let i = 0; i < redact.length; i++) if (matches(item.el, redact[i])) return true;
  return false;
}
