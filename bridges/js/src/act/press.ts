// The action press.
import { focusedElement } from "../core/dom";
import { reach } from "../finger/reach";
import { PRESS } from "../generated/params";
import { takesText } from "../keyboard/fields";
import { hasFocus, placeCaret } from "../keyboard/focus";
import { parseKey } from "../keyboard/keys";
import { keystroke, receiver } from "../keyboard/keystroke";
import { action } from "./action";
import { focus } from "./events";

export const press = action(PRESS, function* (act, { ref, key }) {
  // An unknown key is refused before anything happens.
  parseKey(key);
  let to: Element | undefined;
  if (ref) {
    const item = act.target();
    yield* reach(act, item.el);
    const hadFocus = hasFocus(item.el);
    // No tap, which would work a button before the key does.
    if (!hadFocus) focus(item.el);
    if (!hasFocus(item.el)) to = item.el;
    else if (takesText(item)) placeCaret(item.el, hadFocus);
    if (!hadFocus) yield 0;
  } else act.begin();
  const from = focusedElement();
  act.report.defaultAction = yield* keystroke(act, key, to);
  act.subject = receiver();
  act.verify = () => focusedElement() !== from;
});
