// Mode "interactive": the compact tree, less all that doesn't help to choose a control.
import { groupingRoles } from "../generated/aria";
import { CELLS, LANDMARKS, NOTICES } from "../aria/facts";
import { roleOf } from "../aria/role";
import { type NodeMap, nodeMap } from "../core/dom";
import type { Options } from "../core/options";
import { setOf, shorten } from "../core/strings";
import type { Item } from "../read/item";
import { hideValues } from "../secrets/scrub";
import { compactNodes } from "./compact";
import { markComplaints } from "./complaints";
import { cardsOf, isRow, lookalikeGroups } from "./lookalikes";
import { AxNode, eachNode, isMovable, setState } from "./node";

const GROUPINGS = setOf(groupingRoles);
const CONTEXT_LENGTH = 80;

interface Context {
  /** The outermost card around each item; null for none. */
  cards: NodeMap<Item | null>;
  /** Controls that need telling apart; true for those with no card, which go by the text before them. */
  lookalikes: NodeMap<boolean>;
}

/** A text that is kept only if a control needs it. */
const isText = (node: AxNode): boolean => node.role === "text" && !node.complains;

const saysText = (node: AxNode): boolean => isText(node) || (!!node.children && node.children.some(isText));

function findContext(nodes: AxNode[]): Context {
  const controls: AxNode[] = [];
  for (const top of nodes) eachNode(top, (node) => node.interactive && controls.push(node));
  const context: Context = { cards: nodeMap(), lookalikes: nodeMap() };
  for (const group of lookalikeGroups(controls))
    cardsOf(group).forEach((card, i) => {
      context.lookalikes.set(group[i], !card);
      if (card) context.cards.set(card, card);
    });
  return context;
}

/** The nearest card around a node. */
function cardAround(node: AxNode, { cards }: Context): Item | null {
  const path: Item[] = [];
  let item: Item | undefined = node.item;
  for (; item && cards.get(item) === undefined; item = item.parent) path.push(item);
  const card = item ? (cards.get(item) as Item | null) : null;
  for (const step of path) cards.set(step, card);
  return card;
}

function textNode(from: AxNode, text: string): AxNode {
  const node = new AxNode("text", from.item, from.index);
  node.name = shorten(hideValues(text, from.item.frame.reading.secrecy.values(from.item.revealed)), CONTEXT_LENGTH);
  setState(node, "clipped", from.item.clipped);
  return node;
}

function summaryOf(texts: AxNode[]): AxNode {
  const names = texts.slice(0, 20).map((text) => text.name);
  return textNode(texts[0], names.join(" · "));
}

/** Wraps a card's controls, with the start of its text. Links need none where another control names the card. */
function cardNode(card: Item, members: AxNode[], context: Context): AxNode[] {
  const texts = members.filter(isText);
  const rest = members.filter((node) => !isText(node));
  const alike = rest.filter((node) => context.lookalikes.get(node) !== undefined);
  if (!alike.length) return rest;
  // An annotated card has a node already.
  if (card.annotated) return members;
  const node = new AxNode(isRow(card) ? roleOf(card) : "group", card);
  node.tag = card.tag;
  node.children = rest;
  const named = alike.every((control) => control.role === "link") && rest.length > alike.length;
  if (texts.length && !named) rest.unshift(summaryOf(texts));
  return rest.length > 1 ? [node] : rest;
}

/** Groups a flat list of texts and kept nodes into cards, and drops the texts that no control needs. */
function arrange(nodes: AxNode[], context: Context): AxNode[] {
  const out: AxNode[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const card = cardAround(node, context);
    if (card) {
      const first = i;
      while (i + 1 < nodes.length && cardAround(nodes[i + 1], context) === card) i++;
      for (const member of cardNode(card, nodes.slice(first, i + 1), context)) out.push(member);
    } else if (!isText(node)) out.push(node);
    else if (nodes[i + 1] && nodes[i + 1].role !== "link" && context.lookalikes.get(nodes[i + 1]))
      out.push(textNode(node, node.name!));
  }
  return out;
}

function isKept(node: AxNode): boolean {
  const { role, state } = node;
  if (node.interactive || node.item.annotated || LANDMARKS[role] || NOTICES[role] || GROUPINGS[role]) return true;
  return (
    isMovable(node) ||
    !!(state && state.live) ||
    (role === "group" && !!node.name) ||
    (node.tag!.includes("-") && role === "generic")
  );
}

/** Adds the kept nodes, and all text for `arrange` to choose from. Text in an alert is the point of it, and stays. */
function collect(nodes: AxNode[], context: Context, out: AxNode[]): AxNode[] {
  for (const node of nodes) {
    if (node.role === "text") out.push(node);
    else if (!isKept(node)) {
      if (node.name && (CELLS[node.role] || node.role === "img")) out.push(textNode(node, node.name));
      collect(node.children || [], context, out);
    } else if (prune(node, context)) out.push(node);
  }
  return out;
}

/** Prunes a kept node's children, and tells whether it is still worth a line. */
function prune(node: AxNode, context: Context): boolean {
  if (node.children && node.tag !== "select") {
    const inner = collect(node.children, context, []);
    const texts = inner.filter(isText);
    const speaks = node.role === "alert" || node.role === "status" || (NOTICES[node.role] && texts.length < 4);
    node.children = speaks ? inner : arrange(inner, context);
    // A carousel says which slide it shows.
    const shown = node.state && node.state.swipeable ? texts.filter((text) => !text.item.clipped) : [];
    if (shown.length && !node.children.some(saysText)) node.children.unshift(summaryOf(shown));
    if (!node.children.length) node.children = undefined;
  }
  const role = node.role;
  return !!(
    node.children ||
    node.interactive ||
    node.item.annotated ||
    node.unavailable ||
    role === "heading" ||
    NOTICES[role] ||
    isMovable(node)
  );
}

export function interactiveNodes(root: Item, options: Options): AxNode[] {
  const nodes = compactNodes(root, options);
  markComplaints(nodes);
  const context = findContext(nodes);
  return arrange(collect(nodes, context, []), context);
}
