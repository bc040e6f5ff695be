// Finds a page's main content: it drops the furniture, and on an article goes down to where the prose lies.
import { wordSet } from "../core/strings";
import { isApart, isLandmark, looksLikeComments, looksLikeFurniture } from "./furniture";
import { type Part, SENTENCE } from "./parts";

/** So much prose makes an article. */
const ARTICLE = 10 * SENTENCE;
/** With this share of the prose, a part is the body of the text. */
const MOST = 0.85;
/** What stands beside one of these, with text in it, is a piece of a text and not all of it. */
const FLOW = wordSet("blockquote dl h2 h3 h4 h5 h6 ol p pre table ul");

/** Labels and links count too, since a list or an app has nothing else. */
const weightOf = ({ prose, size }: Part): number => prose + (size - prose) / 5;
const isMain = (part: Part): boolean => part.role === "main" && part.size > 0;

/** A page's title is an h1, or an h2 if the site has kept the h1 for its banner. */
function titleTest(page: Part): (part: Part) => boolean {
  const hasTag = (tag: string) => (part: Part) => part.item.tag === tag && part.size > 0;
  return hasTag(page.outermost(hasTag("h1")).length ? "h1" : "h2");
}

function heaviest(parts: Part[]): Part | undefined {
  return parts.reduce<Part | undefined>(
    (best, part) => (best && weightOf(best) >= weightOf(part) ? best : part),
    parts[0],
  );
}

function drop(page: Part, test: (part: Part) => unknown): void {
  for (const part of page.outermost((each) => each.item.tag === "pre" || test(each))) part.dropped = !!test(part);
  page.measure();
}

/** An unclosed header, or a wrapper with the class "has-sidebar", is told by how much of the page it holds. */
function dropFurniture(page: Part): void {
  const main = heaviest(page.outermost(isMain));
  const isPage = (part: Part, share: number): boolean =>
    part.item.tag === "body" || part.holds(main) || weightOf(part) > share * weightOf(page);
  drop(page, (part) => isLandmark(part) && !isPage(part, 0.95));
  const [title] = page.outermost(titleTest(page));
  const isMinor = (part: Part): boolean => !isPage(part, part.holds(title) ? 0.2 : 0.7);
  drop(page, (part) => isApart(part) && isMinor(part));
  const isNamed = (part: Part): boolean => looksLikeFurniture(part) && isMinor(part);
  // Where such boxes hold nearly all of the text, as the dishes of a "menu" do, only those of links are furniture.
  const named = page.outermost(isNamed).reduce((size, part) => size + part.size - part.linked, 0);
  const areContent = named > MOST * (page.size - page.linked);
  drop(page, (part) => isNamed(part) && !(areContent && 2 * part.linked < part.size));
}

/** Comments go only if they are about something else. In a thread, they are the content. */
function dropComments(top: Part): void {
  const comments = top.outermost(looksLikeComments);
  const rest = comments.reduce((prose, part) => prose - part.prose, top.prose);
  if (comments.length && rest >= ARTICLE) drop(top, looksLikeComments);
}

/** The author's own landmark, unless the text is plainly elsewhere. */
function markedMain(page: Part): Part {
  const main = heaviest(page.outermost(isMain));
  return main && (page.prose < 2 * ARTICLE || 4 * main.prose >= page.prose) ? main : page;
}

/** A landmark with little in it is taken at its word. */
const isArticle = ({ prose, size, role }: Part): boolean =>
  prose >= (role === "main" ? 3 : 1) * ARTICLE && 3 * prose >= size;

const isFlow = ({ item, role }: Part): boolean => !!FLOW[item.tag] && role !== "generic";

/** Whether a sibling is more of the same text: a paragraph, a section like it, or sentences that follow, as an answer does. */
function continues(body: Part, sibling: Part, isAfter: boolean): boolean {
  if (sibling === body || !sibling.size) return false;
  if (isFlow(sibling)) return 2 * sibling.linked < sibling.size;
  const [one, other] = [body.item, sibling.item];
  const isAlike = one.tag === other.tag && one.attr("class") === other.attr("class") && one.tag !== "td";
  return isAlike ? sibling.prose > 0 : isAfter && sibling.prose >= 3 * SENTENCE && 5 * sibling.linked < sibling.size;
}

/** Goes down while one child holds nearly all of the text. */
function bodyIn(top: Part): Part {
  for (let body = top; ;) {
    const { parts } = body;
    const next = heaviest(parts);
    if (!next || body.isParagraph || isFlow(next)) return body;
    const at = parts.indexOf(next);
    if (next.prose < MOST * top.prose || parts.some((part, i) => continues(next, part, i > at))) return body;
    body = next;
  }
}

/** A box of links is a menu or a list of other pages. A paragraph, list or table of links is part of the text. */
function isLinkBox(part: Part): boolean {
  if (part.isInline || part.linked <= 0.5 * part.size || 5 * part.prose > part.size) return false;
  return (
    part.role !== "heading" && !part.outermost((inner) => inner.role === "heading" || inner.role === "table").length
  );
}

/** One that has a heading of the text above it is a section. */
function dropLinkBoxes(body: Part): void {
  const parts = body.parts.filter((part) => part.size);
  const isText = parts.some((part) => part.isParagraph);
  let isHeaded = false;
  for (const part of parts) {
    if (!isFlow(part) && !isHeaded) {
      if (isLinkBox(part)) part.dropped = true;
      else dropLinkBoxes(part);
    }
    isHeaded = isText && part.role === "heading";
  }
}

/** The last title before the body, and the sentences and dates between the two. */
function openingOf(page: Part, body: Part): Part[] {
  const isTitle = titleTest(page);
  if (body === page || body.outermost(isTitle).length) return [];
  const tells = (part: Part): boolean => (part.isParagraph || part.item.tag === "time") && !part.holds(body);
  const parts = page.outermost((part) => part === body || isTitle(part) || tells(part));
  const before = parts.slice(0, Math.max(parts.indexOf(body), 0));
  const start = before.map(isTitle).lastIndexOf(true);
  return start < 0 ? [] : before.slice(start);
}

/** The parts to read, in order. What is to be left out of them is marked as dropped. */
export function mainContent(page: Part): Part[] {
  dropFurniture(page);
  let body = markedMain(page);
  dropComments(body);
  if (isArticle(body)) {
    body = bodyIn(body);
    dropLinkBoxes(body);
  }
  return [...openingOf(page, body), body];
}
