// What may take a tap in place of its target: the target's shadow host, or its widget's own touch layer.
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { isWithin, rootNode, textContent } from "../core/dom";
import { hasText } from "../core/strings";
import { itemsIn } from "../keyboard/fields";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { isTransparent } from "../read/opacity";
import { isField } from "../read/secrets";
import { isControl } from "../tree/describe";
import { areaOf, commonAncestor, lineage, screenBox, shownBox } from "./spot";

/** How far a layer may be from the widget that holds both it and the target. */
const LAYER_DEPTH = 3;

/** The target lets taps through to the component that it is the body of. */
function isHostOf(hit: Item, target: Item): boolean {
  const { host } = rootNode(target.el) as ShadowRoot;
  if (!host || target.style.pointerEvents !== "none" || !isWithin(hit.el, host)) return false;
  const fillsHost = areaOf(boxOf(target.frame.reading.itemOf(host))) <= 4 * areaOf(boxOf(target));
  return fillsHost && (hit.el === host || !isControl(hit));
}

const isClear = ({ style, el, tag }: Item): boolean =>
  style.opacity === "0" ||
  (/^rgba\(.*, 0\)$/.test(style.backgroundColor) &&
    !/url/.test(style.backgroundImage) &&
    !/^(img|svg|video|iframe)$/.test(tag) &&
    !hasText(textContent(el) || ""));

const blocks = (item: Item): boolean =>
  item.style.position === "fixed" ||
  /backdrop|scrim|block(er|ing)|loading|busy/i.test(`${item.attr("id")} ${item.attr("class")}`) ||
  /wait|progress|not-allowed/.test(item.style.cursor) ||
  item.word("aria-busy") === "true";

const takesTouches = (item: Item): boolean =>
  /none|pan/.test(item.style.touchAction) || /grab|move|crosshair/.test(item.style.cursor);

const isOneOfMany = (item: Item): boolean =>
  /^(option|gridcell|radio|tab|slider)$/.test(roleOf(item)) ||
  childItems(item.parent!).filter((other) => other.tag === item.tag && roleOf(other) === roleOf(item)).length > 2;

const wordsOf = (text: string): string => ` ${text.replace(/[\s:：,]+/g, " ").trim()} `;

/** Some wheels draw their rows for the eye, and lay unseen controls under them for screen readers. Gives such a row. */
export function drawnTwin(unseen: Item): Item | undefined {
  if (isField(unseen.tag) || !isTransparent(unseen)) return undefined;
  const widget = lineage(unseen)
    .slice(1, 1 + LAYER_DEPTH)
    .find((box) => takesTouches(box) && !isTransparent(box));
  const said = wordsOf(`${nameOf(unseen)} ${visibleText(unseen)}`);
  const isSaid = (item: Item): boolean => {
    const words = wordsOf(visibleText(item, said.length));
    return !isTransparent(item) && hasText(words) && said.includes(words);
  };
  const rows = widget ? itemsIn(widget, isSaid) : [];
  return rows.sort((a, b) => visibleText(b).length - visibleText(a).length)[0];
}

/** Unlike a backdrop, such a layer lies inside a small widget, and unlike a spinner's veil, it is there to be touched. */
function isTouchLayerOf(hit: Item, target: Item): boolean {
  const widget = commonAncestor(hit, target);
  if (!widget || widget.el === hit.el || hit.frame !== target.frame || isField(target.tag)) return false;
  if (/^(html|body|form|main)$/.test(widget.tag) || areaOf(shownBox(hit)) > 0.7 * areaOf(screenBox())) return false;
  const below = (item: Item): Item[] => lineage(item).slice(0, item.depth - widget.depth);
  const layer = below(hit);
  if (layer.length > LAYER_DEPTH || layer.some(blocks)) return false;
  if (widget.word("aria-busy") === "true" || layer.some(isControl)) return false;
  if (below(target).some((item) => item.style.opacity === "0")) return false;
  const isMeant =
    layer.concat(widget).some(takesTouches) || target.style.pointerEvents === "none" || isOneOfMany(target);
  return isMeant && layer.every(isClear);
}

export const takesTapFor = (hit: Item, target: Item): boolean => isHostOf(hit, target) || isTouchLayerOf(hit, target);
