// A segment of a date or a time: it looks like an editor, but takes only keys, and passes the focus on when it is full.
import type { Action } from "../act/action";
import { itemNow, mismatch } from "../act/target";
import { roleOf } from "../aria/role";
import { tidy } from "../core/strings";
import type { Item } from "../read/item";
import { isTypable, takesText, textIn } from "./fields";
import { focusField, hasFocus } from "./focus";
import { keystroke } from "./keystroke";

const LONGEST_SEGMENT = 12;

export const isSegment = (item: Item): boolean => roleOf(item) === "spinbutton" && takesText(item) && !isTypable(item);

export function* typeInSegment(act: Action, item: Item, text: string): Generator<number, void> {
  const shown = (): string => tidy(textIn(itemNow(act.subject!)));
  const number = (): number => parseFloat(itemNow(act.subject!).attr("aria-valuenow"));
  const was = shown();
  const el = yield* focusField(act, item);
  for (const character of [...text].slice(0, LONGEST_SEGMENT)) if (hasFocus(el)) yield* keystroke(act, character);
  for (let keys = 0; !text && keys < LONGEST_SEGMENT && hasFocus(el) && !isNaN(number()); keys++)
    yield* keystroke(act, "Backspace");
  act.verify = () => {
    const isNumber = /^\d+$/.test(text) && (/^\d+$/.test(shown()) ? +shown() : number()) === +text;
    const isHeld = text ? isNumber || shown().toLowerCase() === text.toLowerCase() : isNaN(number());
    if (!isHeld) mismatch(itemNow(act.subject!), shown(), was);
  };
}
