// Takes secrets out of strings. Whatever comes from the page goes through here before it is shortened.
import { shared } from "../core/shared";
import { shorten } from "../core/strings";
import { credentials, flagValue, parameter, parameterWords } from "../generated/secrets";
import { hideCopies, REDACTED, type Sought } from "./copies";
import { has, namesSecret, wordsOf } from "./words";

const PARAMETER = new RegExp(parameter.source, "gi");
const CREDENTIALS = new RegExp(credentials.source, "gi");
const LONG_VALUE = 16;

const allValues = (): Sought[] => shared.session?.memory?.values || [];

function isSecretParameter(name: string, value: string): boolean {
  if (flagValue.test(value)) return false;
  const words = wordsOf(name.replace(/%../g, " "));
  return namesSecret(words, true) || (value.length >= LONG_VALUE && has(words, parameterWords));
}

export const hideValues = (text: string, values = allValues()): string =>
  values.length ? hideCopies(text, values) : text;

/** Hides what was in a secret field and, in any address that the text holds, a password and secret parameters. */
export function scrub(text: string, values = allValues()): string {
  text = hideValues(text, values);
  if (text.includes("@")) text = text.replace(CREDENTIALS, `$1${REDACTED}@`);
  if (!text.includes("=")) return text;
  return text.replace(PARAMETER, (whole, name, value) => (isSecretParameter(name, value) ? name + REDACTED : whole));
}

/** The name may be what shows a short value to be a copy, as in `data-cvv`. */
export function scrubAttribute(name: string, value: string, values: Sought[]): string {
  const hidden = scrub(`${name}=${value}`, values);
  return hidden.slice(hidden.indexOf("=") + 1);
}

/** Scrubbed, and then at most `length` long. */
export const excerpt = (text: string, length: number): string => shorten(scrub(text), length);

/** The page's address. Hosts check its origin, so that stays as it is. */
export function pageAddress(): string {
  const { href, origin } = location;
  const kept = href.startsWith(origin) ? origin : "";
  return kept + scrub(href.slice(kept.length));
}

/** True if `told` is `actual`, but for what the runtime or a host has hidden in it. */
export function isHiddenFormOf(told: string, actual: string): boolean {
  const [head, ...parts] = told.replace(/(\[[a-z]{0,8})?…$/, REDACTED).split(REDACTED);
  let at = actual.startsWith(head) ? head.length : -1;
  for (const part of parts) if (at >= 0 && (at = actual.indexOf(part, at)) >= 0) at += part.length;
  return told.includes(REDACTED) && at >= 0 && actual.endsWith(parts[parts.length - 1]);
}
