// The texts and the boxes round a field. These work on elements, since an item is not yet made when it is judged.
import {
  ELEMENT,
  flatParent,
  getAttribute,
  localName,
  matches,
  nextElementSibling,
  nodeType,
  previousElementSibling,
  previousSibling,
  queryAll,
  shadowRoot,
  TEXT,
  textContent,
} from "../core/dom";

export const LABEL_LENGTH = 120;
const CONTEXT_LENGTH = 400;
const MAX_STEPS = 40;
const MAX_BOX_LENGTH = 6;
const MAX_BOXES = 16;
const FIELDS = "input:not([type=hidden]),select,textarea";

const fieldsIn = (el: Element): ArrayLike<Element> =>
  matches(el, FIELDS) ? [el] : queryAll(shadowRoot(el) || el, FIELDS);
const isEdge = (el: Element): boolean => /^(form|body)$/.test(localName(el));

/** The texts before an element, the nearest first. A field or the form's start ends them, unless `passes`. */
function textsBefore(el: Element, levels: number, passes: boolean): string[] {
  const texts: string[] = [];
  let steps = 0;
  for (
    let at: Element | null = el;
    at && levels-- && (passes ? localName(at) !== "body" : !isEdge(at));
    at = flatParent(at)
  )
    for (let node = previousSibling(at); node && steps++ < MAX_STEPS; node = previousSibling(node)) {
      const isElement = nodeType(node) === ELEMENT;
      if (isElement ? /^(script|style)$/.test(localName(node)) : nodeType(node) !== TEXT) continue;
      if (isElement && !passes && fieldsIn(node as Element).length) return texts;
      const text = textContent(node)!.trim();
      if (/[^\s*:.-]/.test(text)) texts.push(text);
    }
  return texts;
}

/** What stands where a label would: the text just before the field, or a label just after it that names no field. */
export function caption(el: Element): string {
  const next = nextElementSibling(el);
  const floats = next && localName(next) === "label" && !(next as HTMLLabelElement).control;
  const text = floats ? textContent(next)! : textsBefore(el, 4, false)[0] || "";
  return text.length > LABEL_LENGTH ? "" : text;
}

/** What the page says before the field. */
export const context = (el: Element): string =>
  textsBefore(el, 8, true)
    .map((text) => text.slice(-CONTEXT_LENGTH))
    .join(" | ")
    .slice(0, CONTEXT_LENGTH);

/** The field that comes next to one, in either direction, within a few levels. */
export function fieldBeside(el: Element, forwards: boolean): Element | undefined {
  const step = forwards ? nextElementSibling : previousElementSibling;
  let steps = 0;
  for (let at: Element | null = el, level = 0; at && level < 4 && !isEdge(at); at = flatParent(at), level++)
    for (let other = step(at); other && steps++ < MAX_STEPS; other = step(other)) {
      const fields = fieldsIn(other);
      if (fields.length) return fields[forwards ? 0 : fields.length - 1];
    }
  return undefined;
}

export const maxLengthOf = (el: Element): number => parseInt(getAttribute(el, "maxlength")!) || 0;

function isSmall(el: Element): boolean {
  const { type, value } = el as HTMLInputElement;
  if (localName(el) !== "input" || !/^(text|tel|number|password)$/.test(type)) return false;
  return maxLengthOf(el) ? maxLengthOf(el) <= MAX_BOX_LENGTH : /^(.|\d{0,4})$/.test(value);
}

const shapeOf = (el: Element): string => (maxLengthOf(el) ? "" : "type " + getAttribute(el, "type"));

/** The small inputs side by side that a field is one of. Two must be of one length; with no length, it takes four. */
export function rowOf(el: Element, belongs: (box: Element) => boolean): Element[] {
  if (!isSmall(el) || !belongs(el)) return [];
  const row = [el];
  for (const forwards of [false, true])
    for (let box = fieldBeside(el, forwards); box; box = fieldBeside(box, forwards)) {
      if (!isSmall(box) || shapeOf(box) !== shapeOf(el) || !belongs(box)) break;
      if ((forwards ? row.push(box) : row.unshift(box)) > MAX_BOXES) return [];
    }
  const least = !maxLengthOf(el) ? 4 : row.every((box) => maxLengthOf(box) === maxLengthOf(el)) ? 2 : 3;
  return row.length >= least ? row : [];
}
