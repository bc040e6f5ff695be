// The last pass over a tree: refs, the details that were asked for, and the limits on text and depth.
import { isLink } from "../aria/role";
import { nodeType, TEXT } from "../core/dom";
import type { Options } from "../core/options";
import { refOf } from "../core/refs";
import { hash, shorten, table } from "../core/strings";
import { inTopViewport, joining } from "../frames/placement";
import { MAX_NODE_DEPTH } from "../generated/messages";
import { childNodes } from "../read/children";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { isField } from "../read/secrets";
import { addressBook } from "../read/selectors";
import type { Sought } from "../secrets/copies";
import { scrub, scrubAttribute } from "../secrets/scrub";
import { standIn } from "./labels";
import { type AxNode, type Bounds, eachNode, isMovable } from "./node";
import { runBox } from "./run-box";

const ATTRIBUTES = /^((?:id|href|type|role|alt|title)$|(?:aria|data)-.*)/;
const ANNOTATIONS = /^data-wci-(.*)/;
/** A benchmark's answer key, which only its scorer may read. */
const ANSWER_KEY = /^data-wci-(primary|competitor)/;

/** The DOM node behind a node: its element, or the text node where its text starts. */
export function sourceOf({ item, index }: AxNode): Node {
  if (index < 0) return item.el;
  item.textNodes = item.textNodes || childNodes(item).filter((child) => nodeType(child) === TEXT);
  return item.textNodes[index] || item.el;
}

function cutTo(length: number, node: AxNode, whole?: string): string | undefined {
  if (!whole || whole.length <= length) return whole;
  const short = shorten(whole, length);
  node.cut = (node.cut || 0) + whole.length - short.length + 1;
  return short;
}

function shortenStrings(node: AxNode, length: number): void {
  const name = node.name;
  node.name = cutTo(length, node, name);
  if (node.cut) node.nameHash = hash(name!);
  node.value = cutTo(length, node, node.value);
  node.description = cutTo(length, node, node.description);
  node.placeholder = cutTo(length, node, node.placeholder);
}

export function boundsOf(item: Item, { left, top, right, bottom } = boxOf(standIn(item) || item)): Bounds {
  const { x, y } = inTopViewport(left, top);
  const end = inTopViewport(right, bottom);
  return { x: Math.round(x), y: Math.round(y), width: Math.round(end.x - x), height: Math.round(end.y - y) };
}

/** Pages mirror a field's value in its attributes. Of other secret elements, any attribute may hold the secret. */
function mayLeak(item: Item, name: string): boolean {
  if (!isField(item.tag)) return !/^(data-wci-)?(id|role)$/.test(name);
  const copies = (value: string): boolean => !!value && item.attr(name).includes(value);
  return /val|wci-state/.test(name) || copies((item.el as HTMLInputElement).value) || copies(item.attr("value"));
}

/** The attributes that match, keyed by the pattern's group. */
function attributesOf(item: Item, wanted: RegExp, values: Sought[]): Record<string, string> | undefined {
  const names = item.names.filter(
    (name) => wanted.test(name) && !ANSWER_KEY.test(name) && !(item.secret && mayLeak(item, name)),
  );
  const attributes = table<string>() as Record<string, string>;
  for (const name of names) attributes[wanted.exec(name)![1]] = scrubAttribute(name, item.attr(name), values);
  return names.length ? attributes : undefined;
}

function resolved(link: Item): string | undefined {
  let url = (link.el as HTMLAnchorElement).href;
  try {
    if (typeof url !== "string") url = new URL(link.attr("href") || link.attr("xlink:href"), link.frame.base).href;
  } catch {
    return undefined;
  }
  return /^(javascript:|data:|$)/i.test(url) ? undefined : url;
}

export function urlOf(item: Item, values: Sought[]): string | undefined {
  if (item.secret || !isLink(item)) return undefined;
  const { base } = item.frame;
  if (item.address?.base !== base) item.address = { base, url: resolved(item) };
  return item.address.url && scrub(item.address.url, values);
}

/** Lists a node's descendants side by side, and gives the number that moved. */
function flatten(node: AxNode): number {
  const children = node.children!;
  const flat: AxNode[] = [];
  for (const child of children) eachNode(child, (descendant) => flat.push(descendant));
  for (const descendant of flat) descendant.children = undefined;
  node.children = flat;
  return flat.length - children.length;
}

/** Under a budget, no one string may take more than a quarter of it. */
export const longestText = ({ maxTextLength, maxChars }: Options): number =>
  Math.floor(Math.min(maxTextLength || Infinity, Math.max((maxChars || Infinity) / 4, 16)));

/** Completes the tree in place, and gives the number of nodes flattened. */
export function finish(tree: AxNode, options: Options): number {
  // A selector can't lead into a frame of another origin.
  const addressOf = options.includeSelectors && !joining.placement && addressBook();
  const urls = options.format === "json" || options.includeUrls || options.includeTree;
  const length = longestText(options);
  const values = tree.item.frame.reading.secrecy.values();
  let flattened = 0;
  const complete = (node: AxNode, depth: number): void => {
    const { item, children } = node;
    if (length < Infinity) shortenStrings(node, length);
    if (node !== tree) {
      const annotated = item.annotated && node.index < 0;
      if (node.interactive || annotated || node.cut || node.unavailable || node.drawn || isMovable(node))
        node.ref = refOf(sourceOf(node));
      if (annotated) node.wci = attributesOf(item, ANNOTATIONS, values);
      if (node.role === "text") {
        if (options.includeTextBounds) node.bounds = boundsOf(item, runBox(node, sourceOf(node)));
        return;
      }
      if (urls) node.url = urlOf(item, values);
      if (options.includeBounds) node.bounds = boundsOf(item);
      if (options.includeAttributes) node.attributes = attributesOf(item, ATTRIBUTES, values);
      if (addressOf) ({ selector: node.selector, xpath: node.xpath } = addressOf(item.el));
    }
    if (!children) return;
    for (let i = 0; i < children.length; i++) complete(children[i], depth + 1);
    if (depth === MAX_NODE_DEPTH - 1) flattened += flatten(node);
  };
  complete(tree, 1 + (joining.placement?.depth || 0));
  return flattened;
}
