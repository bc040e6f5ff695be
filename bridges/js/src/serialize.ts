// The rendered page as HTML, for the page check: the flat tree, with what is hidden marked and no secret in it.
import { documentElement, ELEMENT, frameDocument, nodeType, shadowRoot, TEXT } from "./core/dom";
import { pageIdentity } from "./core/identity";
import { session } from "./core/shared";
import { wordSet } from "./core/strings";
import { childNodes, textIn } from "./read/children";
import type { Item } from "./read/item";
import { UNREACHABLE } from "./read/layout";
import { isField } from "./read/secrets";
import { addressBook } from "./read/selectors";
import type { Sought } from "./secrets/copies";
import { hideValues, scrubAttribute } from "./secrets/scrub";
import type { SecretOptions } from "./secrets/secrecy";
import { look, startReading } from "./snapshot";

const VOID = wordSet("area base br col embed hr img input link meta source track wbr");
const DROPPED = wordSet("noembed noframes noscript style template");
const METADATA = wordSet("base head link meta script title");
/** A parser would merge these with the top document's, or read their content as text. */
const RETAGGED = wordSet("body frameset html plaintext xmp");
/** These are written from the element's present state, or would contradict it. */
const REWRITTEN = /^(data-ax-.*|on.*|checked|hidden|selected|srcdoc|style|value)$/;
const SAFE_ON_SECRET = /^(autocomplete|class|disabled|for|form|id|method|name|open|required|role|type)$/;
const FIELD_LABEL = /^(aria-label|aria-labelledby|placeholder)$/;
const PLAIN_NAME = /^[a-z][\w:.-]*$/i;

const escapeText = (text: string): string => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/"/g, "&quot;");
const attribute = (name: string, value: string | number = ""): string => ` ${name}="${escapeText("" + value)}"`;

function ownAttributes(item: Item, values: Sought[]): string {
  let html = "";
  for (const name of item.names) {
    const safe = !item.secret || SAFE_ON_SECRET.test(name) || (isField(item.tag) && FIELD_LABEL.test(name));
    if (!safe || !PLAIN_NAME.test(name) || REWRITTEN.test(name)) continue;
    // A frame's links are relative to its own URL.
    const resolved = name === "href" && item.tag === "a" && (item.el as HTMLAnchorElement).href;
    const value = typeof resolved === "string" && item.frame.doc !== document ? resolved : item.attr(name);
    html += attribute(name, scrubAttribute(name, value, values));
  }
  if (item.secret || !/^(button|input|option)$/.test(item.tag)) return html;
  const field = item.el as HTMLInputElement & HTMLOptionElement;
  return (
    html +
    attribute("value", hideValues(field.value, values)) +
    (field.checked ? " checked" : field.selected ? " selected" : "")
  );
}

function appearance(item: Item): string {
  if (METADATA[item.tag]) return "";
  if (item.unrendered || item.clip === UNREACHABLE) return " hidden";
  const fixed = item.style.position === "fixed" ? ";position:fixed" : "";
  const changes = item.invisible !== (!!item.parent && item.parent.invisible);
  const style = fixed || changes ? `visibility:${item.invisible ? "hidden" : "visible"}${fixed}` : "";
  return (style && attribute("style", style)) + (item.el === item.frame.modal ? ' aria-modal="true"' : "");
}

function responseStatus(): number {
  const entry = performance.getEntriesByType("navigation")[0] as { responseStatus?: number } | undefined;
  return (/^http/.test(location.protocol) && entry && entry.responseStatus) || 0;
}

export function serialize({ redact = [], reveal = [] }: Partial<SecretOptions>): object {
  startReading({ redact, reveal });
  const reading = look(reveal);
  reading.secrecy.survey(true);
  const values = reading.secrecy.values();
  const addressOf = addressBook();
  const stack: (string | [Item, number])[] = [[reading.root, -1]];
  const selectors: string[] = [];
  let html = "<!doctype html>";

  /** "number, parent's number, the rest of the selector", so that the reply grows with the page and not its depth. */
  function place(item: Item, parent: number): string {
    const selector = addressOf(item.el).selector;
    const continues = parent >= 0 && selector.startsWith(selectors[parent]);
    const rest = continues ? parent + " " + selector.slice(selectors[parent].length) : "- " + selector;
    const ref = session().refs.get(item.el);
    return (
      attribute("data-ax-at", selectors.push(selector) - 1 + " " + rest) +
      (ref ? attribute("data-ax-ref", "e" + ref) : "")
    );
  }

  function textOf(item: Item, text: string): string {
    // Scripts often hold a copy of what the page shows.
    if (item.tag === "script")
      return session().redact.length ? "" : hideValues(text, values).replace(/<(?=\/script|!--)/gi, "\\u003c");
    return escapeText(hideValues(textIn(item, text), values));
  }

  function content(item: Item, number: number): typeof stack {
    if (item.tag === "textarea")
      return [item.secret ? "" : escapeText(hideValues((item.el as HTMLTextAreaElement).value, values))];
    const shadow = shadowRoot(item.el);
    if (shadow) item.frame.enter(shadow);
    const parts: typeof stack = [];
    for (const node of childNodes(item)) {
      if (nodeType(node) === TEXT) parts.push(textOf(item, (node as Text).data));
      else if (nodeType(node) === ELEMENT) parts.push([reading.itemOf(node as Element), number]);
    }
    return parts;
  }

  while (stack.length) {
    const next = stack.pop()!;
    if (typeof next === "string") {
      html += next;
      continue;
    }
    const [item, parent] = next;
    const framed = item.frame.doc !== document;
    if (DROPPED[item.tag] || (framed && METADATA[item.tag])) continue;
    const isFrame = item.tag === "iframe" || item.tag === "frame";
    const kept = PLAIN_NAME.test(item.tag) && (!RETAGGED[item.tag] || (!framed && /^(html|body)$/.test(item.tag)));
    const tag = isFrame ? "iframe" : kept ? item.tag : "div";
    const number = selectors.length;
    const status = parent < 0 ? attribute("data-ax-status", responseStatus()) : "";
    html += `<${tag}${status}${place(item, parent)}${appearance(item)}${ownAttributes(item, values)}>`;
    if (VOID[tag]) continue;
    const doc = frameDocument(item.el);
    if (doc && documentElement(doc)) stack.push([reading.itemOf(documentElement(doc)), number]);
    stack.push(`</${tag}>`);
    if (!isFrame) for (const part of content(item, number).reverse()) stack.push(part);
  }
  return Object.assign(pageIdentity(), { text: html });
}
