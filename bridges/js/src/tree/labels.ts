// What a label means for the compact modes.
import { nameOf } from "../aria/name";
import { inputType } from "../aria/role";
import { covers } from "../core/strings";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import { UNREACHABLE } from "../read/layout";
import { isDecoy } from "./decoys";

export const isReachable = (item: Item): boolean =>
  !item.hidden && !item.inert && item.clip !== UNREACHABLE && !isDecoy(item);

export function controlOf(label: Item): Item | undefined {
  const control = (label.el as HTMLLabelElement).control;
  return control ? label.frame.reading.itemOf(control) : undefined;
}

/** The label through which a finger works a checkbox, radio or file input that the page has hidden to restyle it. */
export function standIn(control: Item): Item | undefined {
  if (isReachable(control) || control.inert || !/^(checkbox|radio|file)$/.test(inputType(control))) return undefined;
  return control.frame.reading.labelsOf(control).filter(isReachable)[0];
}

/** True if the label's words are in the tree already, as its control's name, or are bait as its control is. */
export function isSaidByControl(label: Item, control: Item): boolean {
  if (isDecoy(control)) return true;
  return (isReachable(control) || !!standIn(control)) && covers(nameOf(control), visibleText(label));
}
