// The options that a widget offers, wherever it draws them.
import type { Action } from "../act/action";
import { itemNow, look } from "../act/target";
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { checkedState } from "../aria/states";
import { isInPage, isWithin, nodeMap } from "../core/dom";
import { hasText, tidy } from "../core/strings";
import { itemsIn } from "../keyboard/fields";
import { withLabel } from "../live/find";
import { childrenOf, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isScrollable } from "../read/layout";
import { isTransparent } from "../read/opacity";
import { isReachable, standIn } from "../tree/labels";

const MAX_PAGES = 400;
const PAGE_MS = 500;

const isOption = (item: Item): boolean => roleOf(item) === "option" && item.tag !== "option" && isReachable(item);
export const isToggle = (item: Item): boolean => /^(menuitem)?(radio|checkbox)$/.test(roleOf(item));
const isChoice = (item: Item): boolean =>
  (isToggle(item) || /^(menu|tree)item$/.test(roleOf(item))) && (isReachable(item) || !!standIn(item));
const hasOwnText = (item: Item): boolean =>
  isReachable(item) && childrenOf(item).some((child) => typeof child === "string" && hasText(child));

export const labelOfOption = (option: Item): string =>
  option.secret ? "" : nameOf(option) || tidy(visibleText(option));
export const isChosen = (option: Item): boolean =>
  option.word("aria-selected") === "true" || checkedState(option) === true;
export const dialogAround = (item: Item): Item | undefined => item.above((around) => /dialog$/.test(roleOf(around)));

/** Some widgets show what is chosen as options: in a row of their own, or in a list that shows while they are closed. */
export function isChip(option: Item): boolean {
  const list = option.above((around) => roleOf(around) === "listbox");
  if (!list || isTransparent(option)) return false;
  if (list.word("aria-orientation") === "horizontal") return true;
  const isClosed = list.above((around) => roleOf(around) === "combobox")?.word("aria-expanded") === "false";
  return isClosed && isOption(option) && itemsIn(list, isOption).every(isChosen);
}

/** An option may have a description after its label. */
const firstText = (option: Item): string =>
  option.secret ? "" : tidy(visibleText(itemsIn(option, hasOwnText)[0] || option));

export class Popup {
  /** Every label that it has offered. */
  labels: string[] = [];
  private shownBefore = nodeMap<boolean>();

  constructor(private widget: Element) {
    itemsIn(look().root, (item) => {
      if (isReachable(item) || standIn(item)) this.shownBefore.set(item.el, true);
      return false;
    });
  }

  isNew = (item: Item): boolean => !this.shownBefore.get(item.el);

  /** Those in the widget or in what it controls; failing both, those that have appeared since it was touched. */
  options(): Item[] {
    const widget = itemNow(this.widget);
    const { reading } = widget.frame;
    const lists = reading.referenced(widget, "aria-controls").concat(reading.referenced(widget, "aria-owns"), widget);
    const isOffered = (option: Item): boolean => widget.word("aria-expanded") !== "false" || !isChip(option);
    for (const list of lists) {
      const own = itemsIn(list, isOption).filter(isOffered);
      if (own.length) return own;
    }
    if (roleOf(widget) === "listbox") return [];
    const isOpen = widget.word("aria-expanded") === "true";
    for (const test of [isOption, isChoice, hasOwnText]) {
      const found = itemsIn(reading.root, (item) => this.isNew(item) && test(item)).filter(isOffered);
      if (found.length) return test === hasOwnText ? found.filter((item) => !isWithin(item.el, this.widget)) : found;
      const open = isOpen && test === isOption ? itemsIn(reading.root, isOption) : [];
      if (open.length) return open;
    }
    return [];
  }

  /** Whether it shows options that say what they are. Plain text that has appeared may be anything. */
  isOpen(): boolean {
    if (!isInPage(this.widget)) return false;
    const expanded = itemNow(this.widget).word("aria-expanded") === "true";
    return expanded || this.options().some((option) => isOption(option) || isChoice(option));
  }

  find(label: string): Item | undefined {
    const options = this.options();
    for (const name of options.map(labelOfOption)) if (!this.labels.includes(name)) this.labels.push(name);
    const value = (option: Item): string => option.attr("data-value") || option.attr("value");
    return withLabel(options, label, labelOfOption, value)[0] || withLabel(options, label, firstText)[0];
  }

  /** The box that scrolls the options, and not the widget with them. */
  scroller(): Element | undefined {
    const list = this.options()[0]?.above(isScrollable)?.el;
    return list && (list === this.widget || !isWithin(this.widget, list)) ? list : undefined;
  }

  /** Pages through a list that draws only the options in view, or loads more at its end. */
  *scrollTo(act: Action, label: string): Generator<number, Item | undefined> {
    const list = this.scroller();
    if (!list) return undefined;
    const start = list.scrollTop;
    for (let pages = 0, top = 0; pages < MAX_PAGES; pages++, top = list.scrollTop + list.clientHeight) {
      const from = list.scrollTop;
      list.scrollTop = top;
      if (pages && list.scrollTop === from) break;
      const known = this.labels.length;
      yield 20;
      if (!this.find(label) && this.labels.length === known) yield* act.rest(PAGE_MS);
      const found = this.find(label);
      if (found) return found;
    }
    list.scrollTop = start;
    return undefined;
  }
}
