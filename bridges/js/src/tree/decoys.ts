// Honeypots: text fields that a page hides from people, so that only a robot fills them.
import { LANDMARKS, NOTICES } from "../aria/facts";
import { inputType, roleOf } from "../aria/role";
import { isWithin } from "../core/dom";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isField } from "../read/secrets";
import { isSwipeable } from "./swipeable";

const TYPED = /^(text|email|url|tel|password|number|search)$/;
/** How many boxes round a field may be its own wrappers. */
const WRAPPERS = 3;
/** An offset of so many pixels takes a field off the page. At ten times that, it is no slide or drawer either. */
const OFF_PAGE = 300;
const FEWEST_CODE_CELLS = 4;

const isSpeck = (item: Item): boolean => parseFloat(item.style.width) < 3;
const isPagePart = (item: Item): boolean =>
  /^(html|body|form)$/.test(item.tag) || !!LANDMARKS[roleOf(item)] || !!NOTICES[roleOf(item)];

function holdsOtherControl(box: Item, field: Item): boolean {
  return childItems(box).some(
    (child) =>
      child !== field &&
      !child.unrendered &&
      (isField(child.tag) || child.tag === "button" || holdsOtherControl(child, field)),
  );
}

/** How far to the left or up the item is set. */
function offsetOf({ style }: Item): number {
  const offsets = style.position === "static" ? [style.marginLeft] : [style.marginLeft, style.left, style.top];
  return -Math.min(...offsets.map((offset) => parseFloat(offset) || 0));
}

/** A box that fades in is only transparent for now. */
const fades = ({ style }: Item): boolean =>
  style.animationName !== "none" ||
  (/all|opacity/.test(style.transitionProperty) && parseFloat(style.transitionDuration) > 0);

/** The item or its wrapper, whichever keeps it out of sight. */
function concealer(item: Item): Item | undefined {
  for (let box = item, level = 0; level <= WRAPPERS && !isPagePart(box); box = box.parent!, level++) {
    const offset = box.window && isSwipeable(box.window) ? 0 : offsetOf(box);
    if (offset >= OFF_PAGE * 10) return box;
    const isTransparent = box.style.opacity === "0" && !(level ? fades(box) : box.style.animationName !== "none");
    if ((isTransparent || offset >= OFF_PAGE) && !holdsOtherControl(box, item)) return box;
  }
  return undefined;
}

/** True for a box of cells that each draw one character of a code. */
function hasCodeCells(box: Item): boolean {
  const isCell = (cell: Item): boolean =>
    /^(div|span|li)$/.test(cell.tag) && !holdsOtherControl(cell, box) && visibleText(cell, 2).trim().length < 2;
  return childItems(box).filter(isCell).length >= FEWEST_CODE_CELLS;
}

/** True if something is drawn in place of the field, as by an editor or a code box. */
function isDrawnByWidget(field: Item, hidden: Item): boolean {
  const isDrawing = (item: Item): boolean => !item.unrendered && !/^(label|br|p|h\d)$/.test(item.tag);
  for (let inner = hidden, level = 0; level < WRAPPERS; inner = inner.parent!, level++) {
    const box = inner.parent!;
    const parts = childItems(box);
    const at = parts.indexOf(inner);
    const beside = parts.slice(Math.max(at - 1, 0), at + 2).filter((part) => part !== inner && isDrawing(part));
    if (beside.some(hasCodeCells) || (box.tag !== "body" && hasCodeCells(box))) return true;
    if (isPagePart(box) || holdsOtherControl(box, field)) return false;
    if (beside.length) return true;
  }
  return false;
}

function hidesFromPeople(field: Item): boolean {
  const hidden = concealer(field);
  const reading = field.frame.reading;
  if (!hidden || field.el === reading.focus || roleOf(field) === "combobox") return false;
  if (field.word("autocomplete") === "one-time-code") return false;
  const shows = (label: Item): boolean =>
    !(label.hidden || isWithin(label.el, hidden.el) || concealer(label) || isSpeck(label));
  if (reading.labelsOf(field).some(shows)) return false;
  if (field.attr("tabindex") === "-1") return true;
  // Editors take keys through a speck of a textarea, which may be anywhere in the page.
  if (field.tag === "textarea" && isSpeck(field)) return false;
  return !isDrawnByWidget(field, hidden);
}

export function isDecoy(item: Item): boolean {
  if (item.tag !== "input" && item.tag !== "textarea") return false;
  if (item.decoy === undefined)
    item.decoy = !item.hidden && (item.tag === "textarea" || TYPED.test(inputType(item))) && hidesFromPeople(item);
  return item.decoy;
}
