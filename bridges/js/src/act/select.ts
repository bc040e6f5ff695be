// The action select: native selects, and ARIA listboxes and comboboxes.
import { nameOf } from "../aria/name";
import { roleOf } from "../aria/role";
import { optionLabel, optionLabels, rawValue } from "../aria/value";
import { isInPage, matches } from "../core/dom";
import { refuse } from "../core/errors";
import { stringify } from "../core/json";
import { covers, shorten } from "../core/strings";
import { tap } from "../finger/gestures";
import { SELECT } from "../generated/params";
import { withLabel } from "../live/find";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isReachable } from "../tree/labels";
import { type Action, action } from "./action";
import { focus } from "./events";
import { setAndTell } from "./fill";
import { parseKey, sendKey } from "./keys";
import { checkEnabled, itemNow, labelOf, look, mismatch } from "./target";

function noSuchOption(item: Item, labels: string[]): never {
  const offered = item.secret ? "" : ` Choose from ${shorten(stringify(labels), 600)}.`;
  return refuse("no_such_option", `The ${labelOf(item)} has no such option.${offered}`);
}

function selectNative(act: Action, item: Item, wanted: string[]): void {
  const el = item.el as HTMLSelectElement;
  const all: HTMLOptionElement[] = [].slice.call(el.options);
  const was = rawValue(item);
  checkEnabled(item);
  if (!el.multiple && wanted.length !== 1) refuse("bad_request", `The ${labelOf(item)} takes one option.`);
  const chosen = wanted.map(
    (label) =>
      withLabel(all, label, optionLabel, (option) => option.value)[0] || noSuchOption(item, optionLabels(item, all)),
  );
  if (chosen.some((option) => matches(option, ":disabled")))
    refuse("disabled", "That option is disabled. Choose another.");
  const isSet = (): boolean => all.every((option) => option.selected === chosen.includes(option));
  const expected = optionLabels(
    item,
    all.filter((option) => chosen.includes(option)),
  ).join(", ");
  act.aimAt(el);
  focus(el);
  if (isSet()) return;
  for (const option of all) option.selected = chosen.includes(option);
  setAndTell(el, el.multiple ? "multiple" : "selectedIndex", el.multiple || chosen[0].index);
  act.verify = () => {
    // By label, as the page may have drawn its options anew.
    const actual = rawValue(itemNow(act.subject!));
    if (actual !== expected || (chosen.some(isInPage) && !isSet())) mismatch(item, actual, was);
    return true;
  };
}

function optionsIn(item: Item): Item[] {
  if (item.unrendered || item.tag === "select") return [];
  if (roleOf(item) === "option") return isReachable(item) ? [item] : [];
  return ([] as Item[]).concat(...childItems(item).map(optionsIn));
}

function* selectInWidget(act: Action, item: Item, wanted: string[]): Iterator<number, void> {
  const el = item.el;
  const isListbox = roleOf(item) === "listbox";
  const was = rawValue(item);
  // Its options are those in it or in what it controls; failing both, those that appear when it opens.
  const others = optionsIn(look().root).map((option) => option.el);
  const offered = (): Item[] => {
    const now = itemNow(el);
    const reading = now.frame.reading;
    const own = ([] as Item[]).concat(...reading.referenced(now, "aria-controls").concat(now).map(optionsIn));
    return own.length || isListbox
      ? own
      : optionsIn(reading.root).filter(
          (option) => !others.includes(option.el) || item.word("aria-expanded") === "true",
        );
  };
  const isSelected = (option: Element): boolean => itemNow(option).word("aria-selected") === "true";
  const chosen: Item[] = [];
  checkEnabled(item);
  for (const label of wanted) {
    const opens = !isListbox && !offered().length;
    if (opens) {
      yield* tap(act.aimAt(el));
      for (let waits = 0; waits < 30 && !offered().length; waits++) yield 50;
      // It may still be sliding in.
      yield 150;
    }
    const options = offered();
    const option = withLabel(options, label, nameOf)[0];
    if (opens && !option) sendKey(el, parseKey("Escape"));
    chosen.push(option || noSuchOption(item, options.map(nameOf)));
    const spot = act.aimAt(option.el);
    if (!isSelected(option.el) || opens) yield* tap(spot);
    yield 50;
  }
  act.verify = () => {
    const now = itemNow(act.subject!);
    const shown = `${rawValue(now)} ${isListbox ? "" : nameOf(now) + visibleText(now)}`;
    // In a combobox, aria-selected may only follow the highlight.
    const isSet = (option: Item): boolean =>
      covers(shown, nameOf(option)) ||
      ((isListbox || wanted.length > 1) && isInPage(option.el) && isSelected(option.el));
    if (!chosen.every(isSet)) mismatch(now, rawValue(now), was);
  };
}

export const select = action(SELECT, (act, { options }) => {
  const item = act.target();
  if (item.tag === "select") return selectNative(act, item, options);
  if (!/^(combo|list)box$/.test(roleOf(item)) && item.word("aria-haspopup") !== "listbox")
    refuse("not_editable", `The ${labelOf(item)} has no options. Click it, then click a choice.`);
  if (!options.length) refuse("bad_request", "Give an option to select.");
  return selectInWidget(act, item, options);
});
