// Mode "full": every element and text that the browser exposes.
import { generatedText } from "../aria/generated";
import type { Options } from "../core/options";
import { GAP, showsText } from "../read/children";
import type { Item } from "../read/item";
import { addAppearance } from "./appearance";
import { looksClickable } from "./clickable";
import { describe, isControl } from "./describe";
import { isReachable } from "./labels";
import { type AxNode, setState } from "./node";
import { Sink } from "./sink";
import { addPlace, contentOf, isLeftOut, isOnScreen } from "./walk";

function addContent(item: Item, options: Options, sink: Sink, inControl: boolean): void {
  const withText =
    options.includeTextNodes &&
    item.tag !== "option" &&
    (options.includeHidden || showsText(item)) &&
    (!options.viewportOnly || isOnScreen(item));
  if (withText) sink.addText(generatedText(item, "::before"), item, 0);
  let texts = 0;
  for (const child of contentOf(item, options))
    if (typeof child !== "string") addElement(child, options, sink, inControl);
    else if (child === GAP) sink.addGap(item);
    else if (withText) sink.addText(child, item, texts++);
  if (withText) sink.addText(generatedText(item, "::after"), item, 0);
  sink.endRun();
}

function addElement(item: Item, options: Options, sink: Sink, inControl: boolean): void {
  if (isLeftOut(item, options)) return;
  if (item.tag === "html" || (item.invisible && !options.includeHidden))
    return addContent(item, options, sink, inControl);
  const hidden = !isReachable(item);
  const interactive = !hidden && (isControl(item) || (!inControl && looksClickable(item)));
  const node = describe(item, interactive);
  if (options.includeAppearance && !hidden) addAppearance(node);
  setState(node, "hidden", hidden);
  if (!hidden) addPlace(node, item);
  const inner = new Sink();
  inner.preformatted = sink.preformatted || item.tag === "pre";
  addContent(item, options, inner, inControl || interactive);
  if (inner.nodes.length) node.children = inner.nodes;
  if (node.children || !options.viewportOnly || isOnScreen(item)) sink.add(node);
}

export function fullNodes(root: Item, options: Options): AxNode[] {
  const sink = new Sink();
  addElement(root, options, sink, false);
  return sink.nodes;
}
