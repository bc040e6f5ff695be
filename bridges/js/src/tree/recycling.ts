// Pages reuse elements for other records. A control that is known by its row loses its ref when the row changes.
import { isInPage, isWithin, type NodeMap, nodeMap } from "../core/dom";
import { retireRef } from "../core/refs";
import { session } from "../core/shared";
import { hasText } from "../core/strings";
import { childrenOf } from "../read/children";
import type { Child, Item } from "../read/item";
import type { Reading } from "../read/reading";
import { MAX_PIECES, readRow, type Row, rowFrom } from "../read/rows";
import { hasShifted, keepsItsName, type Peers } from "./identity";
import { goToOnePlace, groupByLabel, isRegion, isRow, sharedAncestors } from "./lookalikes";
import { type AxNode, eachNode } from "./node";

/** Where a control was when it was last read. */
export interface Place {
  row: Row;
  peers: Peers;
  /** The row is what tells the control from others. If not, that may yet come, when the list grows. */
  binding: boolean;
  /** The row is a stretch of its element's children. */
  loose: boolean;
}

/** How far above a control with no look-alikes its row may be. */
const LONE_LEVELS = 5;

const places = (): WeakMap<Element, Place> => session().places || (session().places = new WeakMap());
const saysMore = (row: Row, control: Item): boolean => row.pieces.some((piece) => !isWithin(piece.el, control.el));

/** The nearest row with text, else the widest small box that holds no look-alike. Alone, it is the nearest with text. */
function rowAround(control: Item, shared?: NodeMap<boolean>): Item | undefined {
  const boxes: Item[] = [];
  for (let item = control.parent; item && !(shared ? shared.get(item) : boxes.length >= LONE_LEVELS);) {
    if (item.tag === "body" || (!shared && isRegion(item))) break;
    if (isRow(item) && saysMore(readRow(item), control)) return item;
    boxes.push(item);
    item = item.parent;
  }
  if (!shared) return boxes.find((box) => saysMore(readRow(box), control));
  let found: Item | undefined;
  for (let row; boxes.length && saysMore((row = readRow(boxes[boxes.length - 1])), control);) {
    found = boxes.pop();
    if (row.pieces.length < MAX_PIECES) break;
  }
  return found;
}

/** Rows with no element of their own: the text before each control, or after it if the first has none before. */
function looseRows(group: AxNode[], shared: NodeMap<boolean>): NodeMap<Row> {
  const rows = nodeMap<Row>();
  const controls = nodeMap<Item>();
  const parents: Item[] = [];
  for (const { item } of group) {
    let top = item;
    while (top.parent && !shared.get(top.parent)) top = top.parent;
    controls.set(top.el, item);
    if (top.parent && parents[parents.length - 1] !== top.parent) parents.push(top.parent);
  }
  for (const parent of parents) {
    const stretches: Child[][] = [[]];
    const found: Item[] = [];
    for (const child of childrenOf(parent)) {
      const control = typeof child !== "string" && controls.get(child.el);
      if (control) {
        found.push(control);
        stretches.push([]);
      } else stretches[found.length].push(child);
    }
    if (found.length < 2) continue;
    const texts = stretches.map((stretch) => readRow(parent, stretch));
    const after = !hasText(texts[0].text) || /^(checkbox|radio)$/.test(found[0].role!);
    // What comes before the first row or after the last may be the list's heading or its total.
    if (!after) texts[0] = rowFrom(parent.el, texts[0].pieces.slice(-texts[1].pieces.length));
    found.forEach((control, i) => rows.set(control, texts[i + +after]));
  }
  return rows;
}

function placesOf(group: AxNode[]): (Place | undefined)[] {
  const shared = group.length > 1 ? sharedAncestors(group) : undefined;
  const peers: Peers = { rows: [] };
  let loose: NodeMap<Row> | undefined;
  return group.map(({ item }) => {
    const box = rowAround(item, shared);
    const row = box ? readRow(box) : shared && (loose || (loose = looseRows(group, shared))).get(item);
    if (row) peers.rows.push(row);
    return row && { row, peers, binding: !!shared || isRow(box!), loose: !box };
  });
}

/** One read's comparison of controls with the places that they had. */
class Review {
  private rereads = nodeMap<Peers>();

  constructor(private reading: Reading) {}

  /** The old peers as they now are, with any that have joined them. A read of part of the page may lack some. */
  private peersNow(old: Place, place?: Place): Peers {
    if (old.loose) return place ? place.peers : { rows: [] };
    let peers = this.rereads.get(old.peers);
    if (!peers) {
      const rows = old.peers.rows.filter((row) => isInPage(row.el)).map((row) => readRow(this.reading.itemOf(row.el)));
      const isLarger = place && place.peers.rows.length > rows.length;
      this.rereads.set(old.peers, (peers = isLarger ? place.peers : { rows }));
    }
    return peers;
  }

  private isRecycled(control: Item, old: Place, place?: Place): boolean {
    if (!old.binding && !(place && place.binding)) return false;
    let was = old.row;
    let is = place && place.row;
    if (old.loose) is = is || readRow(control.parent!);
    else if (is && place!.peers.rows.length > 1 && is.el !== was.el && isWithin(is.el, was.el)) {
      // What seemed to be the row has turned out to be a list of them.
      const inner = was.pieces.filter((piece) => isWithin(piece.el, is!.el));
      if (inner.length) was = rowFrom(is.el, inner);
    } else if (isWithin(control.el, was.el)) is = readRow(this.reading.itemOf(was.el));
    if (!is || is.text === was.text) return false;
    if (hasShifted(was, old.peers, is, this.peersNow(old, place))) return true;
    // The text beside a combobox is often its own value.
    return !(control.role === "combobox" && was.pieces.length < 2) && !keepsItsName(was, old.peers, is);
  }

  note(control: Item, place?: Place): void {
    const old = places().get(control.el);
    if (old && this.isRecycled(control, old, place)) retireRef(control.el);
    // The last of a list is still known as it was among its peers.
    else if (old && old.binding && !(place && place.peers.rows.length > 1)) return;
    if (place) places().set(control.el, { ...place, binding: place.binding || (!!old && old.binding) });
    else if (old) places().delete(control.el);
  }
}

/** Retires the refs of the tree's controls whose rows now stand for something else, and notes the rows for next time. */
export function reviewRows(tree: AxNode): void {
  const review = new Review(tree.item.frame.reading);
  const controls: AxNode[] = [];
  eachNode(tree, (node) => node.interactive && controls.push(node));
  for (const group of groupByLabel(controls)) {
    const found = goToOnePlace(group) ? [] : placesOf(group);
    group.forEach(({ item }, i) => {
      const place = found[i];
      review.note(item, place);
      // A swipe cell is known by the same row as the buttons that it hides.
      const cell = item.clipped && item.window;
      if (cell && place && place.binding && !place.loose && isWithin(cell.el, place.row.el)) review.note(cell, place);
    });
  }
}

/** True if the element's row reads differently from when it was noted, so that a review is due. */
export function rowMayDiffer(item: Item): boolean {
  const place = places().get(item.el);
  if (!place) return false;
  const { el, text } = place.row;
  return place.loose || !isWithin(item.el, el) || readRow(item.frame.reading.itemOf(el)).text !== text;
}
