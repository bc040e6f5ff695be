// The ways to describe one element in one step, the best first.
import { hasText, tidy, wordSet } from "../core/strings";
import type { LocatorStep } from "../generated/messages";
import { REDACTED } from "../secrets/copies";
import { hideValues } from "../secrets/scrub";
import { type AxNode, eachNode } from "../tree/node";
import { testIdOf } from "./step";

const MAX_LENGTH = 60;
const MAX_TEXTS = 4;
/** A screen seldom has two of these, and what they say keeps changing. */
const KNOWN_BY_ROLE = wordSet("alert status log timer progressbar main banner contentinfo search");
/** Their text is their content, which the user changes. */
export const EDITABLE = wordSet("textbox searchbox combobox spinbutton slider");
/** A time, a date or a long number. */
export const FLEETING = /\d+([:/-]\d+)+( ?[ap]m\b)?|#?\w*\d{4}\w*|\d+ ?\w+ ago\b/i;
const COUNT_OR_PRICE = /[([]\d+\+?[)\]]|[$€£¥₹] ?\d[\d.,]*|\d[\d.,]* ?[$€£¥₹%]/;
const CHANGING = new RegExp(`${COUNT_OR_PRICE.source}|${FLEETING.source}|^\\d+ `, "gi");
const GENERATED_ID = /\d{4}|(?=[a-f]*\d)[\da-f]{8}|:r\w+:/i;

export const roleTerm = ({ role, interactive }: AxNode): string =>
  role === "generic" && interactive ? "clickable" : role;

const isSteady = (text: string): boolean => text.search(CHANGING) < 0;

const isQuotable = (text: string): boolean =>
  hasText(text) && text.length <= MAX_LENGTH && !text.includes(REDACTED) && !text.endsWith("…");

/** The first words of a text, as many as are worth quoting. */
export function opening(text: string): string {
  const [known] = tidy(text.replace(/\s/g, " ")).split(REDACTED);
  const start = known.length > MAX_LENGTH ? known.slice(0, MAX_LENGTH).replace(/ \S*$|[\ud800-\udbff]$/, "") : known;
  return start.replace(/…$/, "").trim();
}

/** The longest run of words that is the same on another day. */
export function steadyPart(text: string): string {
  const runs = text.replace(CHANGING, REDACTED).split(REDACTED);
  const parts = runs.map((run) => opening(run).replace(/^[\s,:;·|–—-]+|[\s,:;·|–—(-]+$/g, ""));
  return parts.reduce((best, part) => (part.length > Math.max(best.length, 1) ? part : best), "");
}

/** What an element says. Headings come first, and the labels of its controls last. */
function textsIn(top: AxNode): string[] {
  const ranked: string[][] = [[], [], []];
  const visit = (node: AxNode, rank: number): void => {
    if (EDITABLE[node.role] || node.item.secret) return;
    if (node.role === "heading") rank = 0;
    else if (rank && node !== top && node.interactive && node.role !== "link") rank = 2;
    if (node.name && node !== top && !node.children) ranked[rank].push(node.name);
    for (const child of node.children || []) if (ranked[rank].length < MAX_TEXTS) visit(child, rank);
  };
  visit(top, 1);
  return ranked[0].concat(ranked[1], ranked[2]).slice(0, MAX_TEXTS);
}

function byLabel(role: string, label = ""): LocatorStep[] {
  const whole = isQuotable(label) ? [{ role, name: label }] : [];
  if (whole.length && isSteady(label)) return whole;
  const parts = [steadyPart(label), whole.length ? "" : opening(label)].filter(hasText);
  return [...parts.map((text) => ({ role, text })), ...whole];
}

/** A text with no role stands for its innermost element or, before a further step, for its row. */
function byText(node: AxNode, role: string): LocatorStep[] {
  const texts = textsIn(node);
  // "Order 3" is also in "Order 30", which the words after it rule out.
  const pair = texts.slice(0, 2).join(" ");
  const parts = [...texts.map(steadyPart), ...texts.map(opening), isSteady(pair) ? opening(pair) : ""].filter(
    (text, index, all) => hasText(text) && all.indexOf(text) === index,
  );
  const plain = parts.map((text) => ({ text }));
  const withRole = parts.map((text) => ({ role, text }));
  if (role === "generic" || role === "none") return plain;
  return role === "paragraph" ? [...plain, ...withRole] : withRole;
}

function holdsOneText(top: AxNode): boolean {
  let count = 0;
  eachNode(top, (node) => node.role === "text" && count++);
  return count < 2;
}

export function termsFor(node: AxNode): LocatorStep[] {
  const role = roleTerm(node);
  const testId = testIdOf(node);
  const isTelling = isQuotable(testId) && !GENERATED_ID.test(testId) && hideValues(testId) === testId;
  return [
    ...byLabel(role, node.name),
    ...(isTelling && !node.item.secret ? [{ testId }] : []),
    ...(KNOWN_BY_ROLE[role] ? [{ role }] : []),
    // The hint of a card is all that it says, and its title alone lasts longer.
    ...(holdsOneText(node) ? byLabel(role, node.hint) : []),
    ...(node.name ? [] : byText(node, role)),
    ...(role === "generic" || role === "none" ? [] : [{ role }]),
  ];
}
