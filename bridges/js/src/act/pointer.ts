// The actions click, clickAt, hover and check.
import { CHECKABLE } from "../aria/facts";
import { inputType, roleOf } from "../aria/role";
import { checkedState, isNativeToggle } from "../aria/states";
import { defaultView, frameDocument, isInPage } from "../core/dom";
import { refuse } from "../core/errors";
import { CHECK, CLICK, CLICK_AT, HOVER } from "../generated/params";
import { listen } from "../live/watcher";
import { isControl } from "../tree/describe";
import { type Action, action } from "./action";
import { aim, hitTest, type Spot } from "./aim";
import { moveTo, tap } from "./events";
import { checkEnabled, itemNow, labelOf, look } from "./target";

/** Taps. If a handler draws the element anew in mid-tap, the finger is on its twin. */
export function tapAt(spot: Spot): void {
  const label = labelOf(spot.item);
  tap(spot, (at) => {
    if (isInPage(at.item.el)) return at;
    const item = hitTest(look(), at.x, at.y);
    return item && labelOf(item) === label ? { x: at.x, y: at.y, item } : undefined;
  });
}

/** Leaves the tap to the host, and checks that it arrives. */
function awaitTap(act: Action, { item }: Spot): void {
  const { offsetLeft: x, offsetTop: y, width, height } = visualViewport!;
  let arrived = false;
  act.report.visualViewport = { x, y, width, height };

  act.stops.push(
    listen(defaultView(item.frame.doc)!, "pointerup touchend click", (event) => {
      const path = event.composedPath();
      arrived = arrived || (event.isTrusted && (path.includes(item.el) || path.includes(act.subject!)));
    }),
  );
  act.pending = () => !arrived;
  act.verify = () => {
    if (arrived) return;
    act.status.dispatched = "unknown";
    refuse("no_effect", "The native tap did not reach the element. Take a new snapshot.");
  };
}

function clickSpot(act: Action, spot: Spot, native: boolean): void {
  if (native) awaitTap(act, spot);
  else tapAt(spot);
}

export const click = action(CLICK, (act, { native }) => {
  const item = act.target();
  if (!native && inputType(item) === "file") refuse("unsupported", "A script can't choose files." + act.nativeAdvice);
  clickSpot(act, act.aimAt(item.el), native);
});

export const clickAt = action(CLICK_AT, (act, { x, y, native }) => {
  const item =
    hitTest(look(), x, y) ||
    refuse("bad_request", `Give x and y inside the viewport, ${innerWidth} by ${innerHeight}.`);
  if (!native && roleOf(item) === "iframe" && !frameDocument(item.el))
    refuse("unsupported", "That point is in a cross-origin frame." + act.nativeAdvice);
  const control = isControl(item) ? item : item.above(isControl) || item;
  checkEnabled(control);
  act.subject = control.el;
  clickSpot(act, act.begin({ x, y, item }), native);
});

export const hover = action(HOVER, (act) => moveTo(act.begin(aim(act.target().el))));

export const check = action(CHECK, function* (act, { checked, quietMs }) {
  const item = act.target();
  const { el } = item;
  const role = roleOf(item);
  const state = (): boolean | string => checkedState(itemNow(act.subject!));
  const was = state();
  if (!isNativeToggle(item) && !(CHECKABLE[role] && (item.has("aria-checked") || !/option|tree/.test(role))))
    refuse("not_editable", `The ${labelOf(item)} can't be checked. Click it instead.`);
  if (was && !checked && /radio/.test(role)) refuse("not_editable", "A radio can't be unchecked. Check another one.");
  if (item.word("aria-readonly") === "true") refuse("readonly", `The ${labelOf(item)} is read-only.`);
  const spot = act.aimAt(el);
  if (was === checked) return;
  tapAt(spot);
  if (was === "mixed") {
    yield quietMs;
    if (isInPage(el) && state() === !checked) tapAt(aim(el));
  }
  act.verify = () => {
    if (state() !== checked)
      refuse("no_effect", `The page left the ${labelOf(item)} ${checked ? "un" : ""}checked. Take a new snapshot.`);
  };
});
