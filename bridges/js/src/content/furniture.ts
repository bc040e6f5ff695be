// The signs that a part belongs to the site and not to the page: menus, banners, sidebars, adverts and the like.
import { wordSet, type WordSet } from "../core/strings";
import type { Part } from "./parts";

const ROLES = wordSet("banner complementary contentinfo menu menubar navigation search toolbar tooltip");
const DIALOGS = wordSet("alertdialog dialog");
/** Authors write classes and ids in English, whatever the page's language. */
const NAMES = wordSet(
  "ad ads advert advertisement advertising banner breadcrumb breadcrumbs consent cookie cookies footer gdpr masthead " +
    "menu nav navbar navigation newsletter noprint pager pagination popup promo recommendations recommended related " +
    "share sharing sidebar signup skip social sponsor sponsored subscribe toc toolbar",
);
const COMMENTS = wordSet("comment comments disqus");

/** Within a sentence, a table or code, a class says how text looks, and an id may be made of a heading's words. */
function isNamed({ item, isInline, parent, role }: Part, names: WordSet): boolean {
  if (!(item.has("class") || item.has("id")) || /^(alert|cell|code|heading|row|status)$/.test(role)) return false;
  if (isInline && parent!.run > 0 && parent!.children.some((child) => typeof child === "string" && child.trim()))
    return false;
  const id = item.tag === "section" || isInline ? "" : item.attr("id");
  const words = `${item.attr("class")} ${id}`.replace(/([a-z])(?=[A-Z])/g, "$1 ").toLowerCase();
  return words.split(/[^a-z]+/).some((word) => names[word]);
}

export const isLandmark = ({ role, item }: Part): boolean =>
  !!(ROLES[role] || DIALOGS[role]) || (item.tag === "aside" && role !== "note");

/** It is decoration, or floats over the page. */
export function isApart({ item, parent }: Part): boolean {
  if (item.ariaHidden && !parent!.item.ariaHidden && item.tag !== "img") return true;
  return !item.inline && item.style.position === "fixed";
}

export const looksLikeFurniture = (part: Part): boolean => isNamed(part, NAMES);

export const looksLikeComments = (part: Part): boolean => !part.isInline && isNamed(part, COMMENTS);
