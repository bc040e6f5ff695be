// The method "masks": where a screenshot must be painted over.
import { documentElement, ELEMENT, flatParent, frameDocument, invoke, nodeType, shadowRoot, TEXT } from "../core/dom";
import { pageIdentity } from "../core/identity";
import { readParams } from "../core/params";
import { isRef, targetOf } from "../core/refs";
import { hasText } from "../core/strings";
import { shownBox } from "../finger/spot";
import type { Bounds, Masks } from "../generated/messages";
import { MASKS } from "../generated/params";
import { childNodes } from "../read/children";
import type { Item } from "../read/item";
import { type Box, boxOf, intersect, isFlat, toTop } from "../read/layout";
import { isField, markIfMasked } from "../read/secrets";
import { findOne } from "../read/selectors";
import { look, startReading } from "../snapshot";
import { scrub } from "./scrub";

/** Glyphs may reach past their box. */
const MARGIN = 2;
const MAX_SCROLLBAR = 24;

/** Text that reads as one, and the boxes that show it. */
interface Run {
  item: Item;
  text: string;
  boxes: Box[];
}

/** What a screenshot shows, in CSS pixels: the visual viewport, and a desktop browser's scroll bar beside it. */
function pictured(): Bounds {
  const { offsetLeft: x, offsetTop: y, width, height } = visualViewport!;
  const isZoomed = Math.abs(innerWidth / width - innerHeight / height) < 0.002 && visualViewport!.scale !== 1;
  return { x, y, width: !isZoomed && innerWidth - width < MAX_SCROLLBAR ? innerWidth : width, height: innerHeight };
}

function textBox(item: Item, node: Node): Box {
  const range: Range = invoke(item.frame.doc, "createRange");
  range.selectNodeContents(node);
  return toTop(item, range.getBoundingClientRect());
}

function shownIn({ el, tag }: Item): string {
  const { value, placeholder, selectedOptions } = el as HTMLInputElement & HTMLSelectElement;
  return tag === "select" ? [...selectedOptions].map((option) => option.text).join(" ") : value || placeholder;
}

/** Nothing can be known of what these show, so they may show a secret. */
const isUnreadable = ({ el, tag }: Item): boolean =>
  /^(object|embed)$/.test(tag) || (/^i?frame$/.test(tag) && !frameDocument(el));

/** Goes through all that is drawn, which includes what a snapshot leaves out as `aria-hidden` or inert. */
function survey(root: Item): { secret: Box[]; runs: Run[] } {
  const secret: Box[] = [];
  const runs: Run[] = [];
  let run: Run | undefined;
  const stack: ([Item, Node] | "edge")[] = [[root, root.el]];
  while (stack.length) {
    const next = stack.pop()!;
    if (next === "edge") {
      run = undefined;
      continue;
    }
    const [parent, node] = next;
    const shown = (box: Box): Box => intersect(parent.frame.clip, box);
    if (nodeType(node) === TEXT) {
      const text = (node as Text).data;
      if (parent.invisible || !(run || hasText(text))) continue;
      markIfMasked(parent, text);
      if (parent.secret) secret.push(shown(textBox(parent, node)));
      else {
        if (!run) runs.push((run = { item: parent, text: "", boxes: [] }));
        run.text += text;
        run.boxes.push(shown(textBox(parent, node)));
      }
    }
    const item = nodeType(node) === ELEMENT && parent.frame.reading.itemOf(node as Element);
    if (!item || item.unrendered) continue;
    const isSecret = item.secret && (!isField(item.tag) || !!(item.el as HTMLInputElement).value);
    if (!item.invisible && (isSecret || (isUnreadable(item) && !item.revealed))) secret.push(shown(boxOf(item)));
    else if (isField(item.tag) && !item.invisible)
      runs.push({ item, text: shownIn(item), boxes: [shown(boxOf(item))] });
    if (isField(item.tag)) continue;
    const [doc, shadow] = [frameDocument(item.el), shadowRoot(item.el)];
    if (shadow) item.frame.enter(shadow);
    const edge: typeof stack = /^(inline|contents)/.test(item.display) && !doc ? [] : ["edge"];
    stack.push(...edge);
    for (const child of doc ? [documentElement(doc)].filter(Boolean) : childNodes(item).reverse())
      stack.push([item, child]);
    stack.push(...edge);
  }
  return { secret, runs };
}

/** A mark only decorates the picture, so an element that has gone gets none. */
function markOf(target: string, { frame }: Item): Box[] {
  try {
    const node = isRef(target) ? targetOf(target, true) : findOne(target, "marks");
    return [shownBox(frame.reading.itemOf((nodeType(node) === ELEMENT ? node : flatParent(node)) as Element))];
  } catch {
    return [];
  }
}

export function masks(params: object): Masks {
  const options = readParams(params, MASKS);
  startReading(options);
  const { secrecy, root } = look(options.reveal);
  secrecy.survey(true);
  const { secret, runs } = survey(root);
  const screen = pictured();
  const toBounds = (boxes: Box[]): Bounds[] =>
    boxes
      .filter((box) => !isFlat(box))
      .map(({ left, top, right, bottom }) => ({
        x: Math.floor(left - screen.x) - MARGIN,
        y: Math.floor(top - screen.y) - MARGIN,
        width: Math.ceil(right - left) + 2 * MARGIN,
        height: Math.ceil(bottom - top) + 2 * MARGIN,
      }));
  const boxes = toBounds(secret);
  const texts: Masks["texts"] = [];
  const [values, inRevealed] = [secrecy.values(), secrecy.values(true)];
  for (const run of runs) {
    const own = toBounds(run.boxes);
    if (scrub(run.text, run.item.revealed ? inRevealed : values) !== run.text) for (const box of own) boxes.push(box);
    else if (options.withTexts && own.length) texts.push({ text: run.text, boxes: own });
  }
  const marks = toBounds(([] as Box[]).concat(...options.marks.map((target) => markOf(target, root))));
  return { ...pageIdentity(), width: screen.width, boxes, texts, marks: marks.length ? marks : undefined };
}
