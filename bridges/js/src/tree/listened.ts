// Controls whose only sign is a listener from addEventListener, which takes the early script to see.
// Pages also listen on containers, for what is inside them. So an element counts only if it looks like one thing.
import { LANDMARKS } from "../aria/facts";
import { roleOf } from "../aria/role";
import { early } from "../core/early";
import { hasText, tokens, wordSet } from "../core/strings";
import { FOR_CLICK } from "../early/state";
import { childItems, childrenOf, visibleText } from "../read/children";
import { pageFact } from "../read/facts";
import type { Item } from "../read/item";
import { boxOf } from "../read/layout";
import { isField } from "../read/secrets";
import { isControl } from "./describe";
import { isSwipeable } from "./swipeable";

const MAX_TEXT = 400;
/** As a part of the screen's height. */
const MAX_HEIGHT = 0.6;
const LISTS = wordSet("ul ol menu tbody");

const listeningOf = (item: Item): number => early.findings!.listening(item.el) || 0;
const shownChildren = (item: Item): Item[] => childItems(item).filter((child) => !child.unrendered);
const kindOf = (item: Item): string => `${item.tag}.${tokens(item.attr("class"))[0] || ""}`;
const isDataAttribute = (name: string): boolean => name.startsWith("data-");

function holds(item: Item, test: (inner: Item) => boolean): boolean {
  return shownChildren(item).some((child) => test(child) || (!isControl(child) && holds(child, test)));
}

/** It holds things of one kind, and nothing else. Lines of text and icons are parts of one thing. */
const isList = pageFact((item): boolean => {
  const children = shownChildren(item);
  const first = children[0];
  const isMarked = !!first && (first.has("class") || first.names.some(isDataAttribute));
  const areAlike =
    children.length >= (isMarked ? 2 : 3) &&
    (isMarked || (!first.inline && first.tag !== "p")) &&
    children.every((child) => kindOf(child) === kindOf(first)) &&
    childrenOf(item).every((child) => typeof child !== "string" || !hasText(child)) &&
    children.every((child) => child.tag === "img" || hasText(visibleText(child, 1)));
  return !!LISTS[item.tag] || (item.tag !== "tr" && areAlike);
});

/** The child that an element only wraps. A table wraps its body. */
function wrapped(item: Item): Item | undefined {
  if (item.tag === "table") return shownChildren(item).find((child) => child.tag === "tbody");
  let only: Item | undefined;
  for (const child of childrenOf(item)) {
    if (typeof child === "string" || child.unrendered) continue;
    if (only) return undefined;
    only = child;
  }
  return only;
}

function isOrWrapsList(item: Item | undefined): boolean {
  return !!item && (isList(item) || isOrWrapsList(wrapped(item)));
}

/** A listener round a control that has none of its own is most likely for that control. */
function isOneThing(item: Item, listening: number): boolean {
  const isServed = (inner: Item): boolean => isControl(inner) && !(listening === FOR_CLICK && listeningOf(inner));
  const isPagePart = (inner: Item): boolean => inner.tag === "h1" || !!LANDMARKS[roleOf(inner)];
  if (item.scrolls || isPagePart(item) || holds(item, (inner) => isServed(inner) || isPagePart(inner))) return false;
  // A carousel or a sheet listens for presses in order to follow a drag.
  const isDragged = (part: Item): boolean => part.scrolls || isSwipeable(part) || isList(part);
  if (listening !== FOR_CLICK && (isDragged(item) || holds(item, isDragged))) return false;
  // An editor draws its text beside the field that takes the keys.
  if (item.style.cursor === "text" && shownChildren(item.parent!).some((other) => isField(other.tag))) return false;
  const text = visibleText(item, MAX_TEXT);
  const { top, bottom } = boxOf(item);
  return !hasText(text) || (text.length <= MAX_TEXT && bottom - top <= innerHeight * MAX_HEIGHT);
}

/** The listener of a list is for its items, unless those hold controls. */
const servesItems = pageFact((list): boolean => {
  let at: Item | undefined = list;
  while (at && !listeningOf(at)) at = at.parent && wrapped(at.parent) === at ? at.parent : undefined;
  const listens = !!at && at.tag !== "body" && at.tag !== "html" && listeningOf(at) === FOR_CLICK;
  return listens && isList(list) && !holds(list, (inner) => isControl(inner) || !!listeningOf(inner));
});

export function isListenedTo(item: Item): boolean {
  if (!early.findings) return false;
  const listening = listeningOf(item);
  const counts = listening
    ? !isOrWrapsList(item) && isOneThing(item, listening)
    : !!item.parent && servesItems(item.parent) && isOneThing(item, FOR_CLICK);
  if (counts) early.mattered = true;
  return counts;
}
