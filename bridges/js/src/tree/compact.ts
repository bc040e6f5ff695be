// Mode "compact": all readable text once, every control, and the structure that gives them meaning.
import { structureRoles, wrapperRoles } from "../generated/aria";
import { CELLS, TEXT_FIELDS } from "../aria/facts";
import { nameOf } from "../aria/name";
import { isEditingHost, roleOf } from "../aria/role";
import { covers, setOf } from "../core/strings";
import { childrenOf, GAP, showsText } from "../read/children";
import { styleFact } from "../read/facts";
import type { Item } from "../read/item";
import { isScrollable, UNREACHABLE } from "../read/layout";
import { addAppearance, appearanceOf } from "./appearance";
import { hasOwnPointer, isGridControl, looksClickable } from "./clickable";
import { isTransparent } from "../read/opacity";
import { describe, isControl } from "./describe";
import { controlOf, isReachable, isSaidByControl, standIn } from "./labels";
import { isRow } from "./lookalikes";
import { beginWalk, endWalk, remembering } from "./made";
import { AxNode, eachNode, isMovable, setState } from "./node";
import { Sink } from "./sink";
import { isSwipeable } from "./swipeable";
import { addPlace, contentOf, isLeftOut, isOnScreen, type WalkOptions, type Within } from "./walk";

const WRAPPERS = setOf(wrapperRoles);
const STRUCTURE = setOf(structureRoles);
/** Punctuation that only stands between links. */
const SEPARATOR = /^[\s|·•,.;:/()[\]»›>–—、。?!-]+$/;

const isOutermost = (within: Within): boolean => !within.control && !within.label;

const hasLine = styleFact((item) => item.style.textDecorationLine.includes("line-through"));

/** True if its style alone strikes the item's text out. */
const isStruck = (item: Item): boolean => hasLine(item) && roleOf(item) !== "deletion" && !item.above(hasLine);

function addContent(item: Item, options: WalkOptions, sink: Sink, within: Within): void {
  if (within.control || !isStruck(item)) return addChildren(item, options, sink, within);
  const inner = new Sink();
  addChildren(item, options, inner, within);
  inner.endRun();
  if (!inner.nodes.length) return;
  const node = new AxNode("deletion", item);
  node.tag = item.tag;
  node.children = inner.nodes;
  sink.add(node);
}

function addChildren(item: Item, options: WalkOptions, sink: Sink, within: Within): void {
  const children = contentOf(item, options);
  const withText =
    options.includeTextNodes &&
    !within.label &&
    !(item.frame.reading.skipsTransparentText && !within.control && isTransparent(item)) &&
    (options.includeHidden || (showsText(item) && item.innerClip !== UNREACHABLE)) &&
    (!options.viewportOnly || isOnScreen(item));
  for (let i = 0, texts = 0; i < children.length; i++) {
    const child = children[i];
    if (typeof child !== "string") addElement(child, options, sink, within);
    else if (child === GAP) sink.addGap(item);
    else if (withText) sink.addText(child, item, texts++);
  }
}

/** Adds the content of an element that gets no node. */
function unwrap(item: Item, options: WalkOptions, sink: Sink, within: Within): void {
  const { tag, display } = item;
  if (item.inline && tag !== "br" && tag !== "pre") return addContent(item, options, sink, within);
  const { preformatted } = sink;
  const inLine = display !== "block" && tag !== "br" && /^(inline|table-cell)/.test(display);
  sink.addEdge(inLine);
  if (tag === "pre") sink.preformatted = true;
  addContent(item, options, sink, within);
  sink.addEdge(inLine);
  sink.preformatted = preformatted;
}

function isWrapper(item: Item, options: WalkOptions, within: Within): boolean {
  if (
    item.annotated ||
    !WRAPPERS[roleOf(item)] ||
    (item.scrolls && isScrollable(item)) ||
    (!within.control && isSwipeable(item)) ||
    (options.includeAppearance && appearanceOf(item))
  )
    return false;
  if (!options.pruneCustomElementWrappers && item.tag.includes("-")) return false;
  if (!item.aria && item.tag !== "fieldset" && item.tag !== "optgroup") return true;
  const labelled = item.has("aria-label") || item.has("aria-labelledby") || roleOf(item) === "group";
  return !(labelled && nameOf(item)) && !/^(polite|assertive)$/.test(item.word("aria-live"));
}

/** Leaves out the children that only say again what the node's name, hint or value says. */
function withoutRepeats(node: AxNode, children: AxNode[]): AxNode[] {
  const said = (node.name || "") + (node.hint || "") + (node.value || "");
  const isStructure = ({ role, state }: AxNode): boolean =>
    node.role === "row"
      ? isGridControl(node.item)
      : node.role === "generic" && (!!STRUCTURE[role] || !!(state && state.live));
  const repeats = (child: AxNode): boolean =>
    !child.interactive &&
    !child.drawn &&
    !(child.tag && child.item.annotated) &&
    child.role !== "heading" &&
    child.role !== "option" &&
    !isMovable(child) &&
    !isStructure(child) &&
    covers(said, child.name || "") &&
    (!child.children || child.children.every(repeats));
  if (node.interactive) return children.filter((child) => !repeats(child));
  if (children.every(repeats) && children.every((child) => !child.children)) return [];
  // A legend or a caption.
  return children[0].role === "text" && children[0].name === said ? children.slice(1) : children;
}

const isLink = (node?: AxNode): boolean => !!node && node.role === "link";

const isNoSeparator = (node: AxNode, i: number, nodes: AxNode[]): boolean =>
  node.role !== "text" || !SEPARATOR.test(node.name!) || !(isLink(nodes[i - 1]) || isLink(nodes[i + 1]));

/** A handler around several controls or the main content is delegation, and a pointer around one control adds nothing to it. */
function onlyWrapsControls(item: Item, children: AxNode[]): boolean {
  if (children.length === 1 && children[0].interactive) return !item.has("aria-expanded") || !isGridControl(item);
  if (isGridControl(item)) return false;
  let controls = 0;
  let holdsPage = false;
  for (const child of children)
    eachNode(child, ({ role, interactive }) => {
      if (interactive && role !== "generic") controls++;
      if (role === "main") holdsPage = true;
    });
  return (controls > 2 || holdsPage) && !hasOwnPointer(item) && !item.has("draggable") && !isRow(item);
}

const isBlank = (node: AxNode): boolean =>
  !(node.interactive || node.drawn || node.item.annotated || node.name || node.children);
const isInteractive = (node: AxNode): boolean => !!node.interactive;

function childrenIn(item: Item, options: WalkOptions, within: Within, preformatted: boolean): AxNode[] {
  const sink = new Sink();
  sink.preformatted = preformatted || item.tag === "pre";
  addContent(item, options, sink, within);
  sink.endRun();
  return sink.nodes.length > 1 ? sink.nodes.filter(isNoSeparator) : sink.nodes;
}

function addNode(
  item: Item,
  options: WalkOptions,
  sink: Sink,
  within: Within,
  control: boolean,
  clickable: boolean,
): void {
  const role = roleOf(item);
  const enclosing =
    control && role !== "listbox" && role !== "treeitem" ? { control: true, label: within.label } : within;
  // The commonest node is a link that its one text names.
  const content = role === "link" && !item.aria && childrenOf(item);
  const isLeaf = content ? content.length === 1 && typeof content[0] === "string" : item.tag === "option";
  let children = isLeaf ? [] : childrenIn(item, options, enclosing, sink.preformatted);

  if (clickable && onlyWrapsControls(item, children)) {
    if (isWrapper(item, options, within)) {
      for (const child of children) sink.add(child);
      return;
    }
    clickable = false;
  }
  // A cell or row that holds more than text is read through its children, not named after them.
  const isCell = CELLS[role];
  const holdsText = children.length < 2 && (!children.length || children[0].role === "text");
  const named = (isCell ? holdsText : role !== "row") || item.has("aria-label");
  const node = describe(item, control || clickable, named);
  if (role === "none") node.role = "generic";
  if (options.includeAppearance && isReachable(item)) addAppearance(node);
  if (isReachable(item)) addPlace(node, item);
  else setState(node, "hidden", true);
  if (children.length) {
    if (TEXT_FIELDS[role] && isEditingHost(item)) children = children.filter(isInteractive);
    else if (node.name || node.hint || node.value) children = withoutRepeats(node, children);
    if (children.length) node.children = children;
  }

  if (!node.children && options.viewportOnly && !isOnScreen(item)) return;
  if (role === "row" && !node.interactive && !item.annotated && children.every(isBlank)) return;
  if (!isBlank(node) || node.value || node.unavailable || isMovable(node) || isCell || item.tag === "option")
    sink.add(node);
}

/** Adds the hidden input that a label stands in for, and tells whether the label's text is said by its control. */
function enterLabel(label: Item, options: WalkOptions, sink: Sink, within: Within): boolean {
  const control = controlOf(label);
  if (!control) return false;
  // Inside a component that has the role itself, the input is only its form value.
  if (
    isOutermost(within) &&
    standIn(control) === label &&
    !options.includeHidden &&
    (!options.viewportOnly || isOnScreen(label))
  ) {
    const node = describe(control, true);
    addPlace(node, label);
    sink.add(node);
  }
  return isSaidByControl(label, control);
}

const addElement = remembering((item, options, sink, within) => {
  if (isLeftOut(item, options)) return;
  const reachable = isReachable(item);
  if (!reachable && !options.includeHidden) return unwrap(item, options, sink, within);
  if (item.tag === "label" && enterLabel(item, options, sink, within))
    within = { control: within.control, label: true };
  const control = isControl(item);
  const clickable = !control && isOutermost(within) && reachable && looksClickable(item);
  if (
    control ||
    clickable ||
    !isWrapper(item, options, within) ||
    (!reachable && item.parent && isReachable(item.parent))
  )
    addNode(item, options, sink, within, control, clickable);
  else unwrap(item, options, sink, within);
});

export function compactNodes(root: Item, options: WalkOptions): AxNode[] {
  const sink = new Sink();
  beginWalk(root, options, false);
  addElement(root, options, sink, { control: false, label: false });
  sink.endRun();
  return sink.nodes.filter(isNoSeparator).map(endWalk);
}
