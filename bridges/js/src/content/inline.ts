// A run of text as Markdown. The page's own characters are escaped, so that they stay text.
import { hasText } from "../core/strings";

/** An address is written once, even if its link holds several blocks. */
export interface Link {
  url?: string;
}

export interface Marks {
  link?: Link;
  code?: boolean;
  struck?: boolean;
}

export interface Span extends Marks {
  text: string;
}

/** Takes the copies of secrets out of a text. */
export type Hide = (text: string) => string;

const INLINE_SYNTAX = /[\\`*]|~(?=~)|\](?=[(:])|<(?=[a-z/!?])|&(?=#?\w+;)|\b_|_\b/gi;
const BLOCK_SYNTAX = /^(?:(\d+)(?=[.)](?: |$))|(?=#+(?: |$)|>|[-+](?: |$)|[-=|: ]*[-=][-=|: ]*$))/;

const escaped = (text: string): string => text.replace(INLINE_SYNTAX, "\\$&");

/** More backticks than the code has in a row. */
export const fenceFor = (code: string, least: number): string =>
  "`".repeat((code.match(/`+/g) || []).reduce((most, run) => Math.max(most, run.length + 1), least));

function asCode(text: string): string {
  const fence = fenceFor(text, 1);
  const gap = fence.length > 1 ? " " : "";
  return fence + gap + text + gap + fence;
}

/** Markdown's marks must touch the words, and can't cross lines. */
function marked(text: string, mark: (words: string) => string): string {
  const words = text.trim();
  const start = text.indexOf(words);
  return words ? text.slice(0, start) + mark(words.replace(/\n+/g, " ")) + text.slice(start + words.length) : text;
}

function groupedBy(spans: Span[], key: keyof Marks, write: (group: Span[]) => string): string {
  let text = "";
  for (let start = 0, end = 1; start < spans.length; end++)
    if (end === spans.length || spans[end][key] !== spans[start][key]) {
      const next = write(spans.slice(start, (start = end)));
      // An exclamation mark would turn the link after it into an image.
      text += /!$/.test(next) && spans[end]?.link?.url ? next.slice(0, -1) + "\\!" : next;
    }
  return text;
}

const plainText = (spans: Span[]): string => spans.map((span) => span.text).join("");

function withCode(spans: Span[]): string {
  const text = plainText(spans);
  if (spans[0].code) return marked(text, asCode);
  return spans[0].link?.url ? escaped(text).replace(/\[|\](?![(:])/g, "\\$&") : escaped(text);
}

function withStrike(spans: Span[]): string {
  const text = groupedBy(spans, "code", withCode);
  return spans[0].struck ? marked(text, (words) => `~~${words}~~`) : text;
}

function withLink(spans: Span[]): string {
  const text = groupedBy(spans, "struck", withStrike);
  const { link } = spans[0];
  if (!link?.url || !hasText(text)) return text;
  const url = link.url.replace(/[()\\]/g, "\\$&").replace(/ /g, "%20");
  link.url = undefined;
  return marked(text, (words) => `[${words}](${url})`);
}

/** A secret may run across marks, so a run that holds one loses them. */
export function linesOf(spans: Span[], hide: Hide): string[] {
  const plain = plainText(spans);
  if (!hasText(plain)) return [];
  const hidden = hide(plain);
  const text = groupedBy(hidden === plain ? spans : [{ text: hidden }], "link", withLink);
  const lines = text.split("\n").map((line) => line.replace(/ +/g, " ").trim().replace(BLOCK_SYNTAX, "$1\\"));
  return lines
    .join("\n")
    .trim()
    .replace(/\n{3,}/g, "\n\n")
    .split("\n");
}
