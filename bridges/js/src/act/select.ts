// The action select.
import { roleOf } from "../aria/role";
import { optionLabel, rawValue } from "../aria/value";
import { isInPage, shadowRoot } from "../core/dom";
import { refuse } from "../core/errors";
import { SELECT } from "../generated/params";
import { type Field, isTextField, itemsIn } from "../keyboard/fields";
import { replaceText } from "../keyboard/replace";
import { withLabel } from "../live/find";
import type { Item } from "../read/item";
import { opensOptions, selectNative } from "../select/native";
import { isChosen } from "../select/popup";
import { bare, countListed, hasWords, shownBy, watchTags } from "../select/shown";
import { type Choice, Chooser, noSuchOption } from "../select/widget";
import { type Action, action } from "./action";
import { itemNow, labelOf, mismatch } from "./target";

function* selectInWidget(act: Action, item: Item, wanted: string[]): Generator<number, void> {
  const isListbox = roleOf(item) === "listbox";
  const was = rawValue(item);
  const before = shownBy(item);
  const isTag = watchTags();
  const chooser = new Chooser(act, item);
  yield* chooser.choose(wanted);
  const { popup, choices, searched } = chooser;
  act.verify = () => {
    const now = itemNow(act.subject!);
    const shown = isListbox ? [] : shownBy(now);
    const fresh = shown.filter((text) => !before.includes(text));
    const declined = popup.labels.filter((label) => !choices.some((choice) => choice.label === label));
    const showsAnother = declined.some((label) => countListed(shown, label));
    const isSet = ({ el, label, wasMarked }: Choice): boolean => {
      const option = isInPage(el) ? itemNow(el) : isInPage(item.el) && popup.find(label);
      const isMarked = !!option && isChosen(option);
      // In a combobox, aria-selected may only follow the highlight.
      if (isMarked && (isListbox || (choices.length > 1 && fresh.length))) return true;
      // The widget may show only a count.
      if (wasMarked && fresh.length && !option) return true;
      // What we typed is no sign of a choice while the options still wait for one.
      if (searched && !isMarked && bare(searched.el.value) === bare(label) && popup.isOpen() && isInPage(el))
        return false;
      if (countListed(shown, label)) return true;
      // A widget may show more or less than the label, such as "Size L" or "+81", or add it to tags elsewhere.
      const isLike = (text: string): boolean => hasWords(text, bare(label)) || hasWords(bare(label), text);
      return !showsAnother && (fresh.some(isLike) || isTag(label));
    };
    if (!choices.every(isSet)) mismatch(now, rawValue(now), fresh.length && !searched ? was : rawValue(now));
  };
}

/** The browser's own list of suggestions is out of a script's reach, but choosing from it only enters a text. */
function selectSuggestion(act: Action, item: Item, list: HTMLDataListElement, label: string): Generator<number, void> {
  const all = [...list.options];
  const [option] = withLabel(all, label, ({ value }) => value, optionLabel);
  if (!option)
    noSuchOption(
      item,
      all.map(({ value }) => value),
    );
  return replaceText(act, item, option.value);
}

/** A field with suggestions of its own turns off the browser's, even if it has no ARIA. */
const suggests = (item: Item): boolean =>
  isTextField(item) &&
  (item.word("autocomplete") === "off" ||
    ["autocomplete", "controls", "owns"].some((name) => item.has("aria-" + name)));

export const select = action(SELECT, (act, { options }) => {
  let item = act.target();
  act.setsValue = true;
  // A component may be a wrapper round its control.
  if (shadowRoot(item.el) && !opensOptions(item)) act.subject = (item = itemsIn(item, opensOptions)[0] || item).el;
  if (item.tag === "select") return selectNative(act, item, options);
  if (!opensOptions(item) && !suggests(item))
    refuse("not_editable", `The ${labelOf(item)} has no options. Click it, then click a choice.`);
  if (!options.length) refuse("bad_request", "Give an option to select.");
  const list = item.tag === "input" && (item.el as Field).list;
  if (list && options.length > 1) refuse("bad_request", `The ${labelOf(item)} takes one option.`);
  return list ? selectSuggestion(act, item, list, options[0]) : selectInWidget(act, item, options);
});
