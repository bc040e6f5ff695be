// The text that belongs to a control, and the control that belongs to a text.
import { CARD_ROLES, REACH } from "../generated/grounding";
import type { Item } from "../read/item";
import { cardsOf, isRegion, isRow } from "../tree/lookalikes";
import type { AxNode } from "../tree/node";
import type { Box, Control, Outline, Piece } from "./outline";

type Span = [start: number, end: number];

const isCard = (box: Box): boolean => CARD_ROLES.includes(box.role);

function isIn({ item }: AxNode, outer: Item): boolean {
  let at: Item | null | undefined = item;
  while (at && at !== outer) at = at.parent;
  return !!at;
}

/** The index of the first control at this position or after it. */
function firstFrom(controls: Control[], position: number): number {
  let [low, high] = [0, controls.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (controls[middle].position < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A neighbouring button says what else can be done, not what to. A link may be all that names a row. */
const tells = ({ node, terms }: Piece, hasLookalikes: boolean): boolean =>
  terms.length > 0 && (!node.interactive || (node.role !== "button" && (hasLookalikes || node.role !== "link")));

/** A card without a role leaves no trace in the tree, but the page still has its element. */
function inElement(pieces: Piece[], { group, index, position }: Control, [from, to]: Span): Span | undefined {
  group.cards = group.cards || cardsOf(group.members.map((member) => member.own.node));
  const card = group.cards[index];
  if (!card) return undefined;
  let [start, end] = [position, position];
  while (start > from && isIn(pieces[start - 1].node, card)) start--;
  while (end < to && isIn(pieces[end].node, card)) end++;
  return end - start > 1 ? [start, end] : undefined;
}

/** In a flat list, text goes with the control after it, unless a control leads. */
function inFlatList(pieces: Piece[], { group, index, position }: Control, box: Box, [start, end]: Span): Span {
  const { members } = group;
  const lead = members[firstFrom(members, box.start)].position;
  if (pieces.slice(Math.max(box.start, lead - 3), lead).some((piece) => !piece.node.interactive))
    return [Math.max(start, index ? members[index - 1].position + 1 : 0), position];
  return [position, Math.min(end, members[index + 1]?.position ?? end)];
}

function underOneHeading(pieces: Piece[], at: number, [from, to]: Span): Span {
  let [start, end] = [at, at + 1];
  while (start > from && (start === at || pieces[start].node.role !== "heading")) start--;
  while (end < to && pieces[end].node.role !== "heading") end++;
  return [start, Math.min(end, to)];
}

function inBox(pieces: Piece[], control: Control, box: Box): Piece[] {
  const { members } = control.group;
  const at = control.position;
  let span: Span = [Math.max(box.start, at - REACH), Math.min(box.end, at + REACH)];
  const isShared = firstFrom(members, box.end) - firstFrom(members, box.start) > 1;
  const card = isShared && inElement(pieces, control, span);
  if (isShared) span = card || inFlatList(pieces, control, box, span);
  if (!card && !isCard(box)) span = underOneHeading(pieces, at, span);
  return pieces.slice(...span).filter((piece) => piece !== control.own && tells(piece, members.length > 1));
}

/** The text of the nearest box that has any, or of the row or card just around that box. */
export function textNear({ pieces }: Outline, control: Control): Piece[] {
  if (control.near) return control.near;
  let { box } = control;
  let found = inBox(pieces, control, box);
  while (box.parent && (!found.length || (isCard(box.parent) && !isCard(box)))) {
    box = box.parent;
    const wider = inBox(pieces, control, box);
    if (wider.length) found = wider;
  }
  return (control.near = found);
}

/** The control that holds a node, or else the nearest in the smallest element that has both, within its row or region. */
export function controlNear(outline: Outline, node: AxNode): Control | undefined {
  const box = outline.boxes.get(node);
  if (!box) return undefined;
  const { controls } = outline;
  const around = controls.slice(firstFrom(controls, box.start - REACH), firstFrom(controls, box.start + REACH));
  const holder = around.filter((control) => isIn(node, control.own.node.item)).pop();
  if (holder) return holder;
  // A control that claims the text comes first. After that, one that follows it wins a tie.
  const distance = (control: Control): number =>
    Math.abs(control.position - box.start - 0.25) +
    (control.position < box.end && control.position >= box.start ? -REACH : 0) +
    (textNear(outline, control).some((piece) => piece.node === node) ? 0 : REACH);
  for (let item: Item | null | undefined = node.item; item; item = item.parent) {
    const inside = around.filter((control) => isIn(control.own.node, item!));
    if (inside.length) return inside.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    if (isRow(item) || isRegion(item)) break;
  }
  return undefined;
}
