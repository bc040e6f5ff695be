// Where a run of text is drawn.
import { invoke, nodeType, rootNode, TEXT } from "../core/dom";
import { type Box, boxOf, toTop } from "../read/layout";
import type { AxNode } from "./node";

const SHOW_TEXT = 4;

const inkIn = (text: string): number => text.replace(/\s/g, "").length;

/** A run may go on through inline elements, so it is followed from `start` until it has as many characters. */
export function runBox({ item, name = "" }: AxNode, start: Node): Box {
  if (nodeType(start) !== TEXT) return boxOf(item);
  const walker: TreeWalker = invoke(item.frame.doc, "createTreeWalker", rootNode(start), SHOW_TEXT);
  let end = (walker.currentNode = start) as Text;
  for (let left = inkIn(name); (left -= inkIn(end.data)) > 0 && walker.nextNode();) end = walker.currentNode as Text;
  const range: Range = invoke(item.frame.doc, "createRange");
  range.setStart(start, 0);
  range.setEnd(end, end.length);
  return toTop(item, range.getBoundingClientRect());
}
