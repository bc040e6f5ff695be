// A native select, whether it shows or a library has put a widget in its place.
import type { Action } from "../act/action";
import { focus } from "../act/events";
import { checkEnabled, itemNow, labelOf, mismatch } from "../act/target";
import { roleOf } from "../aria/role";
import { optionLabel, optionLabels, rawValue } from "../aria/value";
import { isInPage, matches } from "../core/dom";
import { refuse } from "../core/errors";
import { reach } from "../finger/reach";
import { setAndTell } from "../keyboard/editing";
import { isClippedAway, itemsIn } from "../keyboard/fields";
import { withLabel } from "../live/find";
import { childItems, visibleText } from "../read/children";
import type { Item } from "../read/item";
import { isReachable } from "../tree/labels";
import { bare, watchTags } from "./shown";
import { Chooser, noSuchOption } from "./widget";

export const opensOptions = (item: Item): boolean =>
  /^(combo|list)box$/.test(roleOf(item)) || /^(listbox|dialog|menu|true)$/.test(item.word("aria-haspopup"));

/** The widget that stands for a hidden select: beside it, or wrapped round it. */
function replacementOf(item: Item): Item | undefined {
  if (isReachable(item) && !isClippedAway(item) && item.style.pointerEvents !== "none") return undefined;
  const siblings = childItems(item.parent!).filter((other) => other === item || isReachable(other));
  const at = siblings.indexOf(item);
  const beside = [siblings[at + 1], siblings[at - 1]].filter((other) => other && other.tag !== "label");
  const isWidget = (other: Item): boolean => other.tag !== "select" && isReachable(other) && opensOptions(other);
  const wrappers = [item.parent!, item.parent!.parent].filter((around) => around && isWidget(around));
  const current = bare(rawValue(item));
  return (
    wrappers[0] ||
    beside.map((other) => itemsIn(other, isWidget)[0]).find(Boolean) ||
    beside.find((other) => other.tag !== "select" && current && bare(visibleText(other)) === current)
  );
}

export function* selectNative(act: Action, item: Item, wanted: string[]): Generator<number, void> {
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
  const wrong = (): HTMLOptionElement[] => all.filter((option) => option.selected !== chosen.includes(option));
  const expected = optionLabels(
    item,
    all.filter((option) => chosen.includes(option)),
  );
  const widget = replacementOf(item);
  yield* reach(act, (widget || item).el);
  if (!widget) focus(el);
  if (!wrong().length) return;
  const isTag = watchTags();
  if (widget) {
    const missing = chosen.filter((option) => !option.selected);
    const extra = el.multiple ? wrong().filter((option) => option.selected) : [];
    yield* new Chooser(act, widget).choose(missing.map(optionLabel), extra.map(optionLabel));
  } else {
    yield 0;
    for (const option of all) option.selected = chosen.includes(option);
    setAndTell(el, el.multiple ? "multiple" : "selectedIndex", el.multiple || chosen[0].index);
  }
  act.verify = () => {
    // By label, as the page may have drawn its options anew, and in another order.
    const now = itemNow(act.subject!);
    const { selectedOptions, selectedIndex, value } = now.el as HTMLSelectElement;
    const sorted = (labels: string[]): string => labels.slice().sort().join("\n");
    const isSet = sorted(optionLabels(now, selectedOptions)) === sorted(expected);
    if (isSet && (widget || !chosen.some(isInPage) || !wrong().length)) return true;
    const isReset = selectedIndex <= 0 || !value;
    return (
      (isReset && chosen.every((option) => isTag(optionLabel(option), option.value))) ||
      mismatch(item, rawValue(now), was)
    );
  };
}
