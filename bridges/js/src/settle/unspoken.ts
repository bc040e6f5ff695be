// A message that floats over the page under `aria-hidden`, as some toasts do, is in no tree, though a user reads it.
import { tidy } from "../core/strings";
import { itemsIn } from "../keyboard/fields";
import { childrenOf, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isOffscreen, positionOf } from "../read/layout";
import { isTransparent } from "../read/opacity";
import { isControl } from "../tree/describe";

/** Such a message is put at the end of the body, in a wrapper or two. */
const LEVELS = 4;
const MAX_LENGTH = 240;
const MAX_MESSAGES = 3;

function fixedBoxes(item: Item, levels = LEVELS, found: Item[] = []): Item[] {
  if (item.unrendered || item.inline) return found;
  if (positionOf(item) === "fixed") found.push(item);
  else if (levels)
    for (const child of childrenOf(item)) if (typeof child !== "string") fixedBoxes(child, levels - 1, found);
  return found;
}

const textOf = (box: Item): string => (isOffscreen(box) ? "" : tidy(visibleText(box, MAX_LENGTH, isTransparent)));

export class Unspoken {
  /** Those that showed at the last look. */
  showing: string[] = [];
  private seen: string[] = [];
  private before: string[];

  constructor(root: Item) {
    this.before = fixedBoxes(root).map(textOf);
  }

  get gone(): string[] {
    return this.seen.filter((text) => !this.showing.includes(text));
  }

  /** What has controls is a screen behind a dialog, and no message. */
  look(root: Item, isOurs: (box: Item) => boolean): void {
    this.showing = fixedBoxes(root)
      .filter((box) => box.ariaHidden && isOurs(box) && !itemsIn(box, isControl).length)
      .map(textOf)
      .filter((text) => text && text.length <= MAX_LENGTH && !this.before.includes(text))
      .slice(0, MAX_MESSAGES);
    for (const text of this.showing)
      if (!this.seen.includes(text) && this.seen.length < MAX_MESSAGES) this.seen.push(text);
  }
}
