// Mode "full": every element and text that the browser exposes.
import { textAfter, textBefore } from "../aria/generated";
import { GAP, showsText } from "../read/children";
import type { Item } from "../read/item";
import { addAppearance } from "./appearance";
import { looksClickable } from "./clickable";
import { describe, isControl } from "./describe";
import { isReachable } from "./labels";
import { beginWalk, endWalk, remembering } from "./made";
import { type AxNode, setState } from "./node";
import { Sink } from "./sink";
import { addPlace, contentOf, isLeftOut, isOnScreen, type WalkOptions, type Within } from "./walk";

function addContent(item: Item, options: WalkOptions, sink: Sink, within: Within): void {
  const withText =
    options.includeTextNodes &&
    item.tag !== "option" &&
    (options.includeHidden || showsText(item)) &&
    (!options.viewportOnly || isOnScreen(item));
  if (withText) sink.addText(textBefore(item), item, 0);
  let texts = 0;
  for (const child of contentOf(item, options))
    if (typeof child !== "string") addElement(child, options, sink, within);
    else if (child === GAP) sink.addGap(item);
    else if (withText) sink.addText(child, item, texts++);
  if (withText) sink.addText(textAfter(item), item, 0);
  sink.endRun();
}

const addElement = remembering((item, options, sink, within) => {
  if (isLeftOut(item, options)) return;
  if (item.tag === "html" || (item.invisible && !options.includeHidden)) return addContent(item, options, sink, within);
  const hidden = !isReachable(item);
  const interactive = !hidden && (isControl(item) || (!within.control && looksClickable(item)));
  const node = describe(item, interactive);
  if (options.includeAppearance && !hidden) addAppearance(node);
  setState(node, "hidden", hidden);
  if (!hidden) addPlace(node, item);
  const inner = new Sink();
  inner.preformatted = sink.preformatted || item.tag === "pre";
  addContent(item, options, inner, interactive ? { ...within, control: true } : within);
  if (inner.nodes.length) node.children = inner.nodes;
  if (node.children || !options.viewportOnly || isOnScreen(item)) sink.add(node);
});

export function fullNodes(root: Item, options: WalkOptions): AxNode[] {
  const sink = new Sink();
  beginWalk(root, options, true);
  addElement(root, options, sink, { control: false, label: false });
  return sink.nodes.map(endWalk);
}
