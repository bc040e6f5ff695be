import { table } from "../core/strings";
import type { Bounds, Node as WireNode } from "../generated/messages";
import type { Item } from "../read/item";

export type State = Record<string, true | string | number | undefined>;

/** A node of the tree. `toWire` gives its public form. */
export class AxNode {
  name?: string = undefined;
  hint?: string = undefined;
  ref?: string = undefined;
  tag?: string = undefined;
  interactive?: true = undefined;
  focusable?: true = undefined;
  value?: string = undefined;
  placeholder?: string = undefined;
  inputType?: string = undefined;
  description?: string = undefined;
  url?: string = undefined;
  state?: State = undefined;
  unavailable?: string = undefined;
  cut?: number = undefined;
  nameHash?: number = undefined;
  bounds?: Bounds = undefined;
  shape?: string;
  color?: string;
  background?: string;
  selector?: string = undefined;
  xpath?: string = undefined;
  attributes?: Record<string, string> = undefined;
  wci?: Record<string, string> = undefined;
  children?: AxNode[] = undefined;
  /** A state on the wire. Most controls have no other, and a table for each would be dear. */
  offscreen = false;
  /** The item whose place decides that. */
  placed?: Item = undefined;
  /** A text that says what is wrong with the field beside it. */
  complains?: boolean;
  /** It has a look of its own, and the caller asked for looks. It has a ref, to be tapped or dragged by. */
  drawn?: boolean;
  /** It was made after the walk had left something unread. */
  afterGap: boolean;

  /** For a text node, `item` is the element where the text starts, and `index` its place among that one's texts. */
  constructor(
    public role: string,
    public item: Item,
    public index = -1,
  ) {
    this.afterGap = item.frame.reading.passedGap;
  }
}

export type { Bounds, WireNode };

/** The node's own keys, without its children. */
export function ownKeys(node: AxNode): WireNode {
  return {
    role: node.role,
    name: node.name,
    hint: node.hint,
    ref: node.ref,
    tag: node.tag,
    interactive: node.interactive,
    focusable: node.focusable,
    value: node.value,
    placeholder: node.placeholder,
    inputType: node.inputType,
    description: node.description,
    url: node.url,
    state: node.offscreen ? Object.assign(table(), node.state, { offscreen: true }) : node.state,
    unavailable: node.unavailable,
    cut: node.cut,
    nameHash: node.nameHash,
    bounds: node.bounds,
    shape: node.shape,
    color: node.color,
    background: node.background,
    selector: node.selector,
    xpath: node.xpath,
    attributes: node.attributes,
    wci: node.wci,
    children: undefined,
  };
}

/** A quick test for a part that two trees of one kept reading share. It may say no to parts that are equal. */
export const isUnchanged = (a: AxNode, b: AxNode): boolean =>
  a.item === b.item &&
  a.role === b.role &&
  a.name === b.name &&
  a.hint === b.hint &&
  a.ref === b.ref &&
  a.tag === b.tag &&
  a.interactive === b.interactive &&
  a.focusable === b.focusable &&
  a.value === b.value &&
  a.placeholder === b.placeholder &&
  a.description === b.description &&
  a.url === b.url &&
  a.state === b.state &&
  a.offscreen === b.offscreen &&
  a.cut === b.cut &&
  a.nameHash === b.nameHash &&
  !(a.bounds || a.selector || a.attributes || a.wci || a.drawn) &&
  a.children?.length === b.children?.length &&
  (!a.children || a.children.every((child, i) => isUnchanged(child, b.children![i])));

export function toWire(node: AxNode): WireNode {
  const wire = ownKeys(node);
  wire.children = node.children && node.children.map(toWire);
  return wire;
}

export function setState(node: AxNode, key: string, value: boolean | string | number | undefined): void {
  if (value || value === 0) (node.state || (node.state = table()))[key] = value;
}

/** True for a box that a finger can scroll or swipe. It has a ref although it is no control. */
export const isMovable = ({ state }: AxNode): boolean => !!state && !!(state.scrollable || state.swipeable);

/** Visits a tree in document order. */
export function eachNode(node: AxNode, visit: (node: AxNode, parent?: AxNode) => void, parent?: AxNode): void {
  visit(node, parent);
  const children = node.children;
  if (children) for (let i = 0; i < children.length; i++) eachNode(children[i], visit, node);
}
