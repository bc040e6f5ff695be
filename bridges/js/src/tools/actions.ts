// Which action a tool's arguments ask for. There are fewer tools than actions, because each one costs a model tokens.
import type { ActionName } from "../generated/params";
import type { Arguments } from "./arguments";

export interface Planned {
  action: ActionName;
  params: Arguments;
}

/** Or, as a string, what is wrong with the arguments. */
type Choice = Planned | string;

// A model that must write every argument may write false, 0 or "" for one that it doesn't want.

function click({ ref, x, y, double, holdMs }: Arguments): Choice {
  if (double && holdMs) return "Give double or hold_ms, not both.";
  if (!ref) {
    if (x === undefined || y === undefined) return "ref is required, or both x and y.";
    return double || holdMs ? "double and hold_ms need a ref." : { action: "clickAt", params: { x, y } };
  }
  if (x || y) return "Give a ref, or x and y, not both.";
  if (holdMs) return { action: "longPress", params: { ref, durationMs: holdMs } };
  return { action: double ? "doubleClick" : "click", params: { ref } };
}

function fill({ append, ...params }: Arguments): Choice {
  // A typed line break is Enter, which could submit a form past the owner's hook.
  if (append && /[\r\n]/.test(params.text as string)) return "With append, text can't hold a line break. Press Enter.";
  return { action: append ? "type" : "fill", params };
}

function scroll({ ref, dx, dy, role, name, text }: Arguments): Choice {
  if (!(role || name || text)) return { action: "scroll", params: { ref, dx, dy } };
  if (dx || dy) return "Give a distance, or a role, name or text to scroll to, not both.";
  return { action: "scrollTo", params: { role, name, text, within: ref } };
}

function swipe({ ref, dx, dy, drag, to, pinch }: Arguments): Choice {
  if (!ref && (drag || to || pinch)) return "drag, to and pinch need a ref.";
  if (!pinch) return { action: drag || to ? "drag" : "swipe", params: { ref, dx, dy, ...(!!to && { target: to }) } };
  if (dx || dy || drag || to) return "pinch goes with a ref alone.";
  return { action: "pinch", params: { ref, scale: pinch } };
}

const CHOOSERS: Record<string, (given: Arguments) => Choice> = { click, fill, scroll, swipe };

/** Any other tool is the action of the same name. */
export const actionOf = (tool: string, params: Arguments): Choice =>
  Object.keys(CHOOSERS).includes(tool) ? CHOOSERS[tool](params) : { action: tool as ActionName, params };
