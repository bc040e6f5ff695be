// The text of a row or card, kept so that a later read can tell whether it still stands for the same thing.
// It may hold secrets, so none of it goes into a reply.
import { inputType, roleOf } from "../aria/role";
import { nodeType, TEXT } from "../core/dom";
import { hasText } from "../core/strings";
import { childNodes, childrenOf } from "./children";
import type { Child, Item } from "./item";

/** One element's own run of text, an image's alternative text, or a field's value. */
export interface Piece {
  text: string;
  el: Element;
}

export interface Row {
  el: Element;
  pieces: Piece[];
  /** All of the pieces, to compare at a glance. */
  text: string;
}

/** A row is known by its start. */
export const MAX_PIECES = 32;

/** The children with their true text, so that a row reads the same with and without `redact`. */
function unredacted(item: Item): Child[] {
  const texts = childNodes(item).filter((node) => nodeType(node) === TEXT) as Text[];
  return childrenOf(item).map((child) => (typeof child === "string" ? (texts.shift() || { data: "" }).data : child));
}

function addPieces(item: Item, children: Child[], pieces: Piece[]): void {
  let run = "";
  for (let i = 0; i <= children.length && pieces.length < MAX_PIECES; i++) {
    const child = children[i];
    if (typeof child === "string") {
      run += child;
      continue;
    }
    if (run && hasText(run)) pieces.push({ text: run, el: item.el });
    run = "";
    if (!child || child.unrendered || child.tag === "select") continue;
    const el = child.el as HTMLInputElement;
    const isTyped = child.tag === "textarea" || (inputType(child) && roleOf(child) === "textbox");
    const text = child.tag === "img" ? child.attr("alt") : isTyped && !child.secret && el.value;
    if (text) pieces.push({ text, el });
    else addPieces(child, child.secret ? unredacted(child) : childrenOf(child), pieces);
  }
}

export const rowFrom = (el: Element, pieces: Piece[]): Row => ({
  el,
  pieces,
  text: pieces.map((piece) => piece.text).join("\n"),
});

/** `children` is for a row that has no element of its own, and is only a stretch of its parent's children. */
export function readRow(item: Item, children?: Child[]): Row {
  if (!children && item.row) return item.row;
  const pieces: Piece[] = [];
  addPieces(item, children || (item.secret ? unredacted(item) : childrenOf(item)), pieces);
  const row = rowFrom(item.el, pieces);
  if (!children) item.row = row;
  return row;
}
