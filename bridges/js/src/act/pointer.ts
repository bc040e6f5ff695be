// The actions that stay at one point: click, clickAt, doubleClick, longPress, hover and check.
import { CHECKABLE } from "../aria/facts";
import { inputType, roleOf } from "../aria/role";
import { checkedState, isNativeToggle } from "../aria/states";
import { isInPage } from "../core/dom";
import { refuse } from "../core/errors";
import { hold, hoverOver, tap } from "../finger/gestures";
import { follow } from "../finger/mouse-events";
import { tapNatively, tapNativelyAt } from "../finger/native";
import { approach, checkScriptable, reach } from "../finger/reach";
import { watchShift } from "../finger/shift";
import { hitTest } from "../finger/spot";
import { fromTopViewport } from "../frames/placement";
import { CHECK, CLICK, CLICK_AT, DOUBLE_CLICK, HOVER, LONG_PRESS } from "../generated/params";
import { isControl } from "../tree/describe";
import { action } from "./action";
import { checkEnabled, itemNow, labelOf, look } from "./target";

const DOUBLE_TAP_GAP_MS = 60;

export const click = action(CLICK, function* (act, { native }) {
  const item = act.target();
  if (native) return yield* tapNatively(act, item.el);
  if (inputType(item) === "file") refuse("unsupported", "Use upload to choose files.");
  yield* tap(yield* reach(act, item.el));
});

export const clickAt = action(CLICK_AT, function* (act, params) {
  const { native } = params;
  const { x, y } = fromTopViewport(params.x, params.y);
  const item =
    hitTest(look(), x, y) ||
    refuse("bad_request", `Give x and y inside the viewport, ${innerWidth} by ${innerHeight}.`);
  if (!native) checkScriptable(act, item);
  const control = isControl(item) ? item : item.above(isControl) || item;
  checkEnabled(control);
  act.subject = control.el;
  if (native) tapNativelyAt(act, { x, y, item });
  else yield* tap(act.begin({ x, y, item }));
});

export const doubleClick = action(DOUBLE_CLICK, function* (act) {
  const spot = yield* reach(act, act.target().el);
  const current = follow(spot);
  watchShift(act, spot)();
  yield* tap(spot);
  yield DOUBLE_TAP_GAP_MS;
  const again = current();
  if (again) yield* tap(again, 2);
  else act.notes.push("The first tap removed the element, so there was no second one.");
});

export const longPress = action(LONG_PRESS, function* (act, { durationMs }) {
  yield* hold(yield* reach(act, act.target().el), durationMs);
});

export const hover = action(HOVER, function* (act) {
  yield* hoverOver(act.begin(yield* approach(act, act.target().el)));
});

export const check = action(CHECK, function* (act, { checked, limitMs }) {
  const item = act.target();
  const { el } = item;
  act.setsValue = true;
  const role = roleOf(item);
  const state = (): boolean | string => checkedState(itemNow(act.subject!));
  if (!isNativeToggle(item) && !(CHECKABLE[role] && (item.has("aria-checked") || !/option|tree/.test(role))))
    refuse("not_editable", `The ${labelOf(item)} can't be checked. Click it instead.`);
  if (state() && !checked && /radio/.test(role))
    refuse("not_editable", "A radio can't be unchecked. Check another one.");
  if (item.word("aria-readonly") === "true") refuse("readonly", `The ${labelOf(item)} is read-only.`);
  const spot = yield* reach(act, el);
  const was = state();
  if (was === checked) return;
  yield* tap(spot);
  if (was === "mixed") {
    yield* act.rest(limitMs);
    if (isInPage(el) && state() === !checked) yield* tap(yield* reach(act, el));
  }
  act.verify = () => {
    if (state() !== checked)
      refuse("no_effect", `The page left the ${labelOf(item)} ${checked ? "un" : ""}checked. Take a new snapshot.`);
  };
});
