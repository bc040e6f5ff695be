// Chooses in a widget as a user does: opens it, searches or scrolls, taps the option, and confirms.
import type { Action } from "../act/action";
import { checkEnabled, itemNow, labelOf } from "../act/target";
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { isDisabled } from "../aria/states";
import { now } from "../core/clock";
import { isInPage, isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { stringify } from "../core/json";
import { tap } from "../finger/gestures";
import { reach } from "../finger/reach";
import { insert } from "../keyboard/editing";
import { Entry } from "../keyboard/entry";
import { type Field, isTextField, itemsIn } from "../keyboard/fields";
import { focusField, hasFocus } from "../keyboard/focus";
import { keystroke, receiver } from "../keyboard/keystroke";
import { erase } from "../keyboard/replace";
import type { Item } from "../read/item";
import { excerpt } from "../secrets/scrub";
import { isReachable } from "../tree/labels";
import { dialogAround, isChosen, isToggle, labelOfOption, Popup } from "./popup";

/** How long options get to come, beyond the work that can be followed. */
const OPEN_MS = 1500;
const SEARCH_MS = 700;
const ANSWER_MS = 1000;
const CONFIRMS = /^(ok(ay)?|done|confirm|apply|save|select|choose)$/i;

export function noSuchOption(item: Item, labels: string[]): never {
  const offered = item.secret || !labels.length ? "" : ` Choose from ${excerpt(stringify(labels), 600)}.`;
  return refuse("no_such_option", `The ${labelOf(item)} has no such option.${offered}`);
}

/** A long list is cut, and the caller may have given only a part of the label. */
function likeliestFirst(labels: string[], wanted: string): string[] {
  const isLike = (label: string): boolean => label.toLowerCase().includes(wanted.toLowerCase());
  return labels.filter(isLike).concat(labels.filter((label) => !isLike(label)));
}

export interface Choice {
  el: Element;
  label: string;
  /** A list that takes several had it marked just before it was closed. */
  wasMarked?: boolean;
}

export class Chooser {
  readonly popup: Popup;
  readonly choices: Choice[] = [];
  /** The field that was searched in, and what it held before. */
  searched?: { el: Field; was: string };
  private opened = false;
  private dialog?: Element;
  /** The option is the widget's choice already. */
  private keeps = false;

  constructor(
    private act: Action,
    private widget: Item,
  ) {
    checkEnabled(widget);
    this.popup = new Popup(widget.el);
  }

  /** `dropped` are choices to take back, in a widget that holds several. */
  *choose(labels: string[], dropped: string[] = []): Generator<number, void> {
    try {
      for (const label of dropped) yield* this.tapOn((yield* this.findOption(label)).el);
      for (const label of labels) yield* this.chooseOne(label, labels.length > 1);
    } catch (refusal) {
      if (this.act.status.dispatched === "yes") yield* this.undo();
      throw refusal;
    }
    yield* this.confirm();
    const isMultiple = this.isMultiple(labels.length > 1);
    if (isMultiple)
      for (const choice of this.choices) choice.wasMarked = isInPage(choice.el) && isChosen(itemNow(choice.el));
    if (isMultiple || this.keeps) yield* this.close();
  }

  private isMultiple(several: boolean): boolean {
    const takesMany = (option: Item): unknown =>
      /checkbox/.test(roleOf(option)) || option.above((list) => list.word("aria-multiselectable") === "true");
    return several || this.popup.options().slice(0, 1).some(takesMany);
  }

  private *tapOn(el: Element): Generator<number, void> {
    yield* tap(yield* reach(this.act, el));
    yield* this.act.rest(ANSWER_MS);
  }

  /** Searching and scrolling are the action's doing too. */
  private *touch(): Generator<number, void> {
    if (this.act.status.dispatched === "no" && this.popup.scroller()) yield* reach(this.act, this.widget.el);
  }

  private *waitFor(test: () => unknown, ms: number): Generator<number, void> {
    if (!test()) yield* this.act.rest(this.act.params.limitMs);
    for (const end = now() + ms; !test() && now() < end;) yield 50;
  }

  private *findOption(label: string): Generator<number, Item> {
    const { popup, widget, act } = this;
    if (roleOf(widget) !== "listbox" && !popup.find(label) && !popup.isOpen()) {
      this.opened = true;
      yield* this.tapOn(widget.el);
      yield* this.waitFor(() => popup.options().length || this.searchField(), OPEN_MS);
    }
    if (!popup.find(label)) yield* this.touch();
    const option = popup.find(label) || (yield* this.search(label)) || (yield* popup.scrollTo(act, label));
    return option || noSuchOption(widget, likeliestFirst(popup.labels, label));
  }

  private *chooseOne(label: string, several: boolean): Generator<number, void> {
    const { popup, widget, act } = this;
    const option = yield* this.findOption(label);
    if (isDisabled(option)) refuse("disabled", "That option is disabled. Choose another.");
    const dialog = dialogAround(option);
    if (dialog && popup.isNew(dialog) && (isToggle(option) || roleOf(option) === "option")) this.dialog = dialog.el;
    this.choices.push({ el: option.el, label: labelOfOption(option) });
    // A second tap may take a choice back. Where text can be typed, a mark may be only the highlight.
    this.keeps = isChosen(option) && isTextField(widget) && !this.searchField() && (widget.el as Field).value === label;
    const stays = isChosen(option) && (roleOf(widget) === "listbox" || this.isMultiple(several));
    if (stays || this.keeps) act.begin();
    else yield* this.tapOption(option.el, label);
  }

  /** A list may draw its options anew as it scrolls, or as a late answer comes. */
  private *tapOption(el: Element, label: string, tries = 3): Generator<number, void> {
    try {
      yield* this.tapOn(el);
    } catch (refusal) {
      const twin = tries > 1 && !isInPage(el) && this.popup.find(label);
      if (!twin) throw refusal;
      yield* this.tapOption(twin.el, label, tries - 1);
    }
  }

  /** The widget's own input, or one that came with its popup. */
  private searchField(): Item | undefined {
    const widget = itemNow(this.widget.el);
    const isWritable = (item: Item): boolean => isTextField(item) && isReachable(item) && !(item.el as Field).readOnly;
    const isForSearch = (item: Item): boolean => isWritable(item) && this.popup.isNew(item);
    return (
      itemsIn(widget, isWritable)[0] || (this.opened ? itemsIn(widget.frame.reading.root, isForSearch)[0] : undefined)
    );
  }

  private *search(label: string): Generator<number, Item | undefined> {
    const field = this.searchField();
    if (!field) return undefined;
    const { act, popup } = this;
    const el = (yield* focusField(act, field)) as Field;
    this.searched ||= { el, was: el.value };
    // A search may know only the start of a label such as "Paris, France".
    const start = label.split(/[,(]| - /)[0].trim();
    for (const query of start && start !== label ? [label, start] : [label]) {
      el.select();
      yield* new Entry(act, itemNow(el), query, true).type(query);
      // The options for the earlier keys may still be replaced.
      yield* act.rest(act.params.limitMs);
      yield* this.waitFor(() => popup.find(label), SEARCH_MS);
      if (popup.find(label)) break;
    }
    return popup.find(label);
  }

  /** The buttons of the dialog that the options came in, if it is still open. */
  private buttons(): Item[] {
    if (!this.dialog || !isInPage(this.dialog)) return [];
    const isInOption = (item: Item): boolean => this.choices.some(({ el }) => isWithin(item.el, el));
    return itemsIn(itemNow(this.dialog), (item) => roleOf(item) === "button" && isReachable(item) && !isInOption(item));
  }

  private *confirm(): Generator<number, void> {
    const buttons = this.buttons();
    // In any language, phones put the button that confirms after the one that cancels.
    const button = buttons.find((item) => CONFIRMS.test(nameOf(item))) || (buttons.length === 2 && buttons[1]);
    if (button) yield* this.tapOn(button.el);
  }

  private *close(): Generator<number, void> {
    const { act, popup, widget } = this;
    if (!(this.opened || this.searched) || !popup.isOpen()) return;
    yield* keystroke(act, "Escape");
    yield* act.rest(ANSWER_MS);
    if (!popup.isOpen()) return;
    try {
      const [option] = popup.options();
      const dialog = option && dialogAround(option);
      const cancel =
        dialog && popup.isNew(dialog) && itemsIn(dialog, (item) => /^(cancel|close)$/i.test(nameOf(item)))[0];
      if (cancel || !isTextField(itemNow(receiver()))) yield* this.tapOn(cancel ? cancel.el : widget.el);
      else (receiver() as Field).blur();
    } catch {
      // The popup covers its own widget, and stays open as it would for a user.
    }
  }

  private *undo(): Generator<number, void> {
    const { act, searched } = this;
    if (searched && hasFocus(searched.el)) {
      searched.el.select();
      if (searched.was) insert(searched.el, searched.was);
      else yield* erase(act, searched.el);
      yield* act.rest(ANSWER_MS);
    }
    yield* this.close();
  }
}
