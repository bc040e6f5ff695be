// Brings a kept reading's items up to date. An item is either dropped, to be read anew with all that is in it, or it
// only forgets what it has made of its content.
import { flatParent, nodeType, SHADOW_ROOT, shadowRoot } from "../core/dom";
import { MAX_DEPTH } from "./children";
import { stillHold } from "./facts";
import type { Item } from "./item";
import { layOut, UNREACHABLE } from "./layout";
import type { Reading } from "./reading";
import { markSecret } from "./secrets";

/** One answer may rest on another, so they are asked again until none changes. */
const MAX_ROUNDS = 4;

/** All that the walk takes from `layOut`, apart from boxes. */
const layoutOf = (item: Item): number =>
  +(item.clip === UNREACHABLE) |
  (+(item.innerClip === UNREACHABLE) << 1) |
  (+item.scrolls << 2) |
  (+item.isWindow << 3) |
  (+item.clipped << 4);

function keepsStyle(item: Item): boolean {
  const { display, visibility } = item.style;
  return (
    (display || "none") === item.display &&
    (visibility !== "visible") === item.invisible &&
    stillHold(item, item.styleFacts)
  );
}

function keepsLayout(item: Item): boolean {
  const before = layoutOf(item);
  item.box = item.farBelow = item.window = undefined;
  item.clipped = item.isSampled = false;
  item.trackLevels = 0;
  layOut(item);
  return layoutOf(item) === before;
}

function isCurrent(item: Item, restyles: boolean): boolean {
  const { el, parent, shadow } = item;
  if (item.isFleeting || shadowRoot(el) !== shadow) return false;
  if (parent && (parent.shadow || parent.tag === "slot") && flatParent(el) !== parent.el) return false;
  if ((restyles || item.isStyledApart) && !keepsStyle(item)) return false;
  markSecret(item);
  return !item.secret && !item.revealed && keepsLayout(item);
}

/** For a look at one item, after its ancestors, in a page with no mutation. True if all that was made of it holds. */
export function isAsRead(item: Item, restyles: boolean): boolean {
  if (item.leans || item.shadow || (item.isLabelable && item.frame.reading.labelElementsOf(item.el).length))
    return false;
  item.isDropped = !isCurrent(item, restyles) || !stillHold(item, item.pageFacts);
  return !item.isDropped;
}

export class Refresh {
  /** Counts the rounds of all refreshes, so that an item forgets once in each. */
  private static round = 0;

  constructor(
    private reading: Reading,
    /** Styles may have changed anywhere. */
    private restyles: boolean,
  ) {}

  /** Gives false if the reading is past mending. */
  run(records: MutationRecord[], restless: () => Element[]): boolean {
    const { reading } = this;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      Refresh.round++;
      reading.index();
      for (const record of records.splice(0)) this.apply(record);
      if (!this.sweep()) return false;
      for (const el of restless()) this.forget(this.nearest(el));
      this.restyles = false;
      const changed = reading.all.filter((item) => !stillHold(item, item.pageFacts));
      if (!changed.length) return true;
      for (const item of changed) item.isDropped = true;
    }
    return false;
  }

  private apply({ type, target, removedNodes }: MutationRecord): void {
    for (const node of type === "attributes" ? [target] : removedNodes) {
      const item = this.reading.items.get(node);
      if (item) item.isDropped = true;
    }
    this.forget(this.nearest(nodeType(target) === SHADOW_ROOT ? (target as ShadowRoot).host : target));
  }

  private nearest(node: Node | null): Item | undefined {
    while (node && !this.reading.items.get(node)) node = flatParent(node);
    return node ? this.reading.items.get(node) : undefined;
  }

  private forget(item: Item | undefined): void {
    for (; item && item.forgotIn !== Refresh.round; item = item.parent) {
      item.forgotIn = Refresh.round;
      item.children = item.textNodes = item.longText = item.name = item.row = item.made = undefined;
    }
  }

  /** The one pass over all items. Parents come before their children. */
  private sweep(): boolean {
    const { all, items } = this.reading;
    let count = 0;
    for (let i = 0; i < all.length; i++) {
      const item = all[i];
      const { parent } = item;
      if (!item.isDropped && !parent?.isDropped && isCurrent(item, this.restyles)) {
        all[count++] = item;
        if (this.leansOnOthers(item)) this.forget(item);
        if (item.shadow) item.frame.enter(item.shadow);
      } else {
        item.isDropped = true;
        if (items.get(item.el) === item) items.delete(item.el);
        this.forget(parent);
      }
      if (item.depth >= MAX_DEPTH || (!parent && item.isDropped)) return false;
    }
    this.reading.indexedCount = all.length = count;
    return true;
  }

  /** True if what is made of it depends on elements that are not in it. Once true, that stays so. */
  private leansOnOthers(item: Item): boolean {
    return (item.leans ||= item.isLabelable && this.reading.labelElementsOf(item.el).length > 0);
  }
}
