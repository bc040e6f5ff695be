// What the walks of all modes share.
import type { Options } from "../core/options";
import { nearChildrenOf } from "../read/children";
import type { Child, Item } from "../read/item";
import { isOffscreen, isScrollable } from "../read/layout";
import { isExcluded } from "./filters";
import { type AxNode, setState } from "./node";
import { isSwipeable } from "./swipeable";

/** The options that a walk may read. */
export const WALK_FLAGS = [
  "includeHidden",
  "includeTextNodes",
  "includeSelectOptions",
  "includeAppearance",
  "excludeLikelyAds",
  "excludeLikelyBoilerplate",
  "pruneCustomElementWrappers",
  "viewportOnly",
] as const;
export type WalkOptions = Pick<Options, (typeof WALK_FLAGS)[number]>;

/** What encloses the item being walked. `label` is one whose words are its control's name. */
export interface Within {
  control: boolean;
  label: boolean;
}

/** True if nothing in the item belongs in the tree. */
export function isLeftOut(item: Item, options: WalkOptions): boolean {
  if ((item.unrendered || item.ariaHidden || item.inert) && !options.includeHidden) return true;
  return (options.excludeLikelyAds || options.excludeLikelyBoilerplate) && isExcluded(item, options);
}

/** The children to walk. While a modal dialog is open, it is all that its document offers. */
export function contentOf(item: Item, options: WalkOptions): Child[] {
  if (item.tag === "select" && (item.secret || !options.includeSelectOptions)) return [];
  const modal = item.frame.modal;
  return modal && item.tag === "html" && !options.includeHidden
    ? [item.frame.reading.itemOf(modal)]
    : nearChildrenOf(item);
}

/** Options have no box of their own in a closed select. */
export const isOnScreen = (item: Item): boolean =>
  item.tag === "option" || item.tag === "optgroup" ? isOnScreen(item.parent!) : !isOffscreen(item);

export function addPlace(node: AxNode, item: Item): void {
  const scrollable = item.scrolls && isScrollable(item);
  setState(node, "scrollable", scrollable);
  const swipeable = item.isWindow && isSwipeable(item);
  setState(node, "swipeable", swipeable);
  if (item.clipped) setState(node, "clipped", !!(node.interactive || node.name || swipeable));
  if (node.interactive || scrollable || swipeable || node.role === "heading") node.placed = item;
}
