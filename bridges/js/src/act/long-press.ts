// The action longPress.
import { LONG_PRESS } from "../generated/params";
import { action } from "./action";
import { fire, hasTouch, moveTo, point, pointIn, touch } from "./events";

/** How long an engine waits before it takes a touch for a long press. */
const CONTEXT_MENU_MS = 500;

export const longPress = action(LONG_PRESS, function* (act, { durationMs }) {
  const spot = act.aimAt(act.target().el);
  const touchscreen = hasTouch();
  const init = { pointerType: touchscreen ? "touch" : "mouse" };
  moveTo(spot);
  point(spot, "pointerdown", 1, init);
  if (touchscreen) touch(spot, "touchstart");
  else point(spot, "mousedown", 1);
  yield Math.min(durationMs, CONTEXT_MENU_MS);
  if (durationMs >= CONTEXT_MENU_MS) {
    fire(spot.item.el, "Mouse", "contextmenu", pointIn(spot));
    yield durationMs - CONTEXT_MENU_MS;
  }
  point(spot, "pointerup", 0, init);
  if (touchscreen) touch(spot, "touchend");
  else point(spot, "mouseup");
});
