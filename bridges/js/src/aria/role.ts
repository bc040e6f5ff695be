// Roles per WAI-ARIA and HTML-AAM.
import { firstElementChild, frameDocument, localName, nextElementSibling, textContent } from "../core/dom";
import { tableOf, tokens } from "../core/strings";
import { pageFact } from "../read/facts";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { GLOBAL_ATTRIBUTES, INPUT_ROLES, ROLE_SYNONYMS, ROLES, TAG_ROLES } from "./facts";
import { headerRole, isDataTable } from "./tables";

export const inputType = (item: Item): string => (item.tag === "input" ? (item.el as HTMLInputElement).type : "");

export const isLink = (item: Item): boolean =>
  (item.tag === "a" || item.tag === "area") && (item.has("href") || item.has("xlink:href"));

export const isEditingHost = (item: Item): boolean =>
  item.has("contenteditable") && /^(|true|plaintext-only)$/.test(item.word("contenteditable"));

const isSummary = (item: Item): boolean => item.tag === "summary" && item.parent!.tag === "details";

/** Whether it could take the focus, were it enabled. */
export const takesFocus = (item: Item): boolean =>
  isLink(item) ||
  item.tag === "button" ||
  isField(item.tag) ||
  isSummary(item) ||
  isEditingHost(item) ||
  (item.has("tabindex") && !isNaN(parseInt(item.attr("tabindex"))));

/** The text of an SVG element's own title or desc. */
export function svgChildText(item: Item, tag: string): string {
  if (!item.svg) return "";
  for (let el = firstElementChild(item.el); el; el = nextElementSibling(el))
    if (localName(el) === tag) return item.frame.reading.itemOf(el).secret ? "" : textContent(el)!;
  return "";
}

const hasAriaName = (item: Item): boolean =>
  item.aria && (!!item.attr("aria-label").trim() || item.frame.reading.referenced(item, "aria-labelledby").length > 0);

const hasOwnName = (item: Item): boolean => hasAriaName(item) || !!item.attr("title").trim();

function isInSection(item: Item, orMain: boolean): boolean {
  return !!item.above((ancestor) => {
    const kind = ancestor.word("role") || ancestor.tag;
    return kind === "main" ? orMain : /^(article|aside|nav|section|complementary|navigation)$/.test(kind);
  });
}

function tablePart(item: Item): string {
  const owner = item.above((ancestor) => ancestor.tag === "table");
  const role = owner ? roleOf(owner) : "";
  if (!/^(table|grid|treegrid)$/.test(role)) return role === "none" ? role : "generic";
  if (item.tag === "td") return role === "table" ? "cell" : "gridcell";
  return item.tag === "th" ? headerRole(item) : item.tag === "tr" ? "row" : "rowgroup";
}

function inputRole(item: Item): string {
  const role = INPUT_ROLES[inputType(item)] || "textbox";
  return item.has("list") && (item.el as HTMLInputElement).list && /box|spin/.test(role) && role !== "checkbox"
    ? "combobox"
    : role;
}

const link = (item: Item): string => (isLink(item) || item.has("onclick") ? "link" : "generic");

/** Elements whose role depends on their attributes or their place. */
const CONTEXTUAL = tableOf<(item: Item) => string>({
  a: link,
  area: link,
  input: inputRole,
  select: (item) => (item.has("multiple") || (item.el as HTMLSelectElement).size > 1 ? "listbox" : "combobox"),
  summary: (item) => (isSummary(item) ? "button" : "generic"),
  img: (item) => (item.has("alt") && !item.attr("alt") && !hasAriaName(item) && !takesFocus(item) ? "none" : "img"),
  li: (item) => (/^(ul|ol|menu)$/.test(item.parent!.tag) && roleOf(item.parent!) !== "list" ? "none" : "listitem"),
  section: (item) => (hasOwnName(item) ? "region" : "generic"),
  aside: (item) => (!isInSection(item, false) || hasOwnName(item) ? "complementary" : "generic"),
  header: (item) => (isInSection(item, true) ? "sectionheader" : "banner"),
  footer: (item) => (isInSection(item, true) ? "sectionfooter" : "contentinfo"),
  table: (item) => (isDataTable(item) ? "table" : "generic"),
  thead: tablePart,
  tbody: tablePart,
  tfoot: tablePart,
  tr: tablePart,
  td: tablePart,
  th: tablePart,
});

function implicitRole(item: Item): string {
  const contextual = CONTEXTUAL[item.tag];
  const role = contextual ? contextual(item) : TAG_ROLES[item.tag];
  if (isEditingHost(item) && !isField(item.tag)) return "textbox";
  if (role || !item.svg || !(hasOwnName(item) || svgChildText(item, "title"))) return role || "generic";
  return item.tag === "g" ? "group" : /^(svg|image)$/.test(item.tag) ? "img" : "graphics-symbol";
}

function explicitRole(item: Item): string {
  for (const token of tokens(item.word("role"))) {
    const role = ROLE_SYNONYMS[token] || token;
    if (!ROLES[role] && !/^doc-[a-z]+$/.test(role)) continue;
    // These are landmarks only with a name.
    if ((role === "region" || role === "form") && !hasOwnName(item)) continue;
    // ARIA's conflict resolution: what can be focused or has global attributes is never presentational.
    if (role === "none" && (takesFocus(item) || item.names.some((name) => GLOBAL_ATTRIBUTES[name.split("aria-")[1]])))
      return "";
    // Nothing else would tell of a frame that can't be read, such as a card field.
    if (role === "none" && item.tag === "iframe" && !frameDocument(item.el)) return "";
    return role;
  }
  return "";
}

const findRole = (item: Item): string => (item.aria && explicitRole(item)) || implicitRole(item);
/** For an element whose role depends on its content, its siblings or its label. */
const findChangingRole = pageFact(findRole);

export function roleOf(item: Item): string {
  if (!item.role) {
    const mayChange = item.svg || item.tag === "table" || item.tag === "th" || (item.aria && item.leans);
    item.role = mayChange ? findChangingRole(item) : findRole(item);
  }
  return item.role;
}

/** The references of digital publishing (doc-noteref and its kin) are links. */
export const isPublishingLink = (role: string): boolean => /^doc-(backlink|(biblio|gloss|note)ref)$/.test(role);
