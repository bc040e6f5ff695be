// Accessible Name and Description Computation 1.2. The step names are the spec's.
import { hasText, tableOf, tidy } from "../core/strings";
import { childItems, childrenOf, showsText } from "../read/children";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { NAMED_BY_CONTENT, OPAQUE, RANGES, TEXT_FIELDS } from "./facts";
import { textAfter, textBefore, transformed } from "./generated";
import { inputType, isPublishingLink, roleOf, svgChildText } from "./role";
import { optionLabel, valueOf } from "./value";

interface Traversal {
  /** Marks the items that this computation has taken in. */
  id: number;
  root: Item;
  /** Inside the target of aria-labelledby or aria-describedby. */
  referenced: boolean;
  /** That target, or a label, is itself hidden, so hidden content counts. */
  readsHidden: boolean;
  /** How many labels deep. */
  hops: number;
}

const CAPTION_TAGS = tableOf({ fieldset: "legend", table: "caption" });
const DEFAULT_LABELS = tableOf({ submit: "Submit", reset: "Reset", image: "Submit" });
const LABELABLE = /^(button|input|meter|output|progress|select|textarea)$/;
const MAX_HOPS = 4;
const LONG_TEXT = 1000;
/** Holds the place of a control in the text of its own label. */
const OWN_PLACE = "\uffff";
let traversals = 0;

const start = (root: Item): Traversal => ({ id: ++traversals, root, referenced: false, readsHidden: false, hops: 0 });
const nonBlank = (text: string): string => (text && /[^ \t\n\f\r]/.test(text) ? text : "");

/** The label attributes of a redacted element may repeat its content. A field's are about the field. */
const ownAttr = (item: Item, name: string): string =>
  item.secret && !isField(item.tag) ? "" : nonBlank(item.attr(name));

function follow(targets: Item[], from: Traversal, referenced: boolean): string {
  if (!targets.length || from.hops >= MAX_HOPS) return "";
  const { id, root } = from;
  const parts = targets.map((target) => {
    if (!referenced && target.visit === id) return "";
    const traversal: Traversal = {
      id,
      root,
      referenced: referenced || from.referenced,
      readsHidden: target.hidden,
      hops: from.hops + 1,
    };
    const text = target.longText || textAlternative(target, traversal, true);
    // Thousands of controls may name one large element.
    if (referenced && text.length > LONG_TEXT) target.longText = text;
    return text;
  });
  // The control parts the words on its two sides, but a closing mark stays with the word before it.
  return nonBlank(
    parts
      .join(" ")
      .replace(/\uffff(?=[*:.,;)])/g, "")
      .replace(/\uffff/g, " "),
  );
}

/** Host Language Label. */
function hostLabel(item: Item, traversal: Traversal): string {
  const tag = item.tag;
  if (tag === "img" || tag === "area") return ownAttr(item, "alt");
  if (tag === "a") return ownAttr(item, "xlink:title") || svgChildText(item, "title");
  if (tag === "option") return item.secret ? "" : optionLabel(item.el as HTMLOptionElement);
  if (tag === "optgroup") return ownAttr(item, "label");
  if (CAPTION_TAGS[tag]) {
    const caption = childItems(item).filter((child) => child.tag === CAPTION_TAGS[tag] && !child.hidden);
    return follow(caption.slice(0, 1), traversal, false) || ownAttr(item, "summary");
  }
  if (!LABELABLE.test(tag)) return svgChildText(item, "title");
  const label = follow(item.frame.reading.labelsOf(item), traversal, false);
  const type = inputType(item);
  if (type === "file") return label || ownAttr(item, "title") || "Choose File";
  if (label || !/^(button|submit|reset|image)$/.test(type)) return label;
  const value = item.secret ? "" : item.attr("value");
  if (type === "image") return ownAttr(item, "alt") || value || ownAttr(item, "title") || DEFAULT_LABELS[type]!;
  return item.has("value") ? value : DEFAULT_LABELS[type] || "";
}

/** Name From Content. */
function fromContent(item: Item, traversal: Traversal): string {
  const children = childrenOf(item);
  const shows = traversal.readsHidden || showsText(item);
  let text = "";
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    if (typeof child === "string") {
      if (shows) text += child.trim() ? transformed(item, child) : child;
    } else if (child === traversal.root && !traversal.referenced) text += OWN_PLACE;
    else if (child.visit !== traversal.id && (traversal.readsHidden || !(child.unrendered || child.ariaHidden))) {
      const part = textAlternative(child, traversal, false);
      text += child.inline && child.tag !== "br" ? part : " " + part + " ";
    }
  }
  return shows ? textBefore(item) + text + textAfter(item) : text;
}

function usesContent(item: Item, role: string, traversal: Traversal, direct: boolean): boolean {
  if (isField(item.tag) || item.tag === "img") return false;
  if (item !== traversal.root || traversal.referenced)
    return direct || traversal.referenced || !OPAQUE[role] || item.tag === "address" || item.tag === "hgroup";
  if (role === "row") return !!item.above((ancestor) => /grid/.test(roleOf(ancestor))) || item.has("role");
  return !!NAMED_BY_CONTENT[role] || isPublishingLink(role);
}

/** The steps before Name From Content. */
function statedName(item: Item, role: string, traversal: Traversal): string | undefined {
  const labelledBy =
    item.aria &&
    !traversal.referenced &&
    follow(item.frame.reading.referenced(item, "aria-labelledby"), traversal, true);
  if (labelledBy) return labelledBy;
  // Embedded Control.
  if (item !== traversal.root && (TEXT_FIELDS[role] || RANGES[role] || role === "listbox")) {
    const value = valueOf(item);
    if (value || item.secret) return value;
  }
  return (item.aria && ownAttr(item, "aria-label")) || (role !== "none" && hostLabel(item, traversal)) || undefined;
}

/** `direct` is true for the root and for the target of a reference or label, and false for their descendants. */
function textAlternative(item: Item, traversal: Traversal, direct: boolean): string {
  item.visit = traversal.id;
  // Hidden Not Referenced: a descendant may make itself visible again.
  if (item.invisible && !traversal.readsHidden) return fromContent(item, traversal);
  const role = roleOf(item);
  let text = statedName(item, role, traversal);
  if (text === undefined) {
    const content = usesContent(item, role, traversal, direct) ? fromContent(item, traversal) : "";
    if (role === "none" || nonBlank(content)) return content;
    // Tooltip. HTML-AAM puts the placeholder after it.
    text = !direct && role === "generic" ? "" : ownAttr(item, "title");
    if (!text && (TEXT_FIELDS[role] || role === "spinbutton")) text = placeholderOf(item);
    if (!text) return content;
  }
  // Text that an element gets from elsewhere stands apart from its neighbours.
  return direct ? text : " " + text + " ";
}

export const placeholderOf = (item: Item): string =>
  tidy(ownAttr(item, "placeholder") || ownAttr(item, "aria-placeholder"));

export function nameOf(item: Item): string {
  if (item.name === undefined) {
    const traversal = start(item);
    traversal.readsHidden = item.hidden;
    item.name = tidy(textAlternative(item, traversal, true));
  }
  return item.name;
}

export function descriptionOf(item: Item): string {
  const stated =
    item.aria &&
    (follow(item.frame.reading.referenced(item, "aria-describedby"), start(item), true) ||
      ownAttr(item, "aria-description"));
  const description = tidy(stated || ownAttr(item, "title") || (item.tag === "svg" ? svgChildText(item, "desc") : ""));
  return description && description !== nameOf(item) && hasText(description) ? description : "";
}
