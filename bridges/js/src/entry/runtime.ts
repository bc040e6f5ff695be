import { drag } from "../act/drag";
import { fill, type } from "../act/fill";
import { hold } from "../act/hold";
import { back, navigate, watch } from "../act/navigation";
import { check, click, clickAt, doubleClick, hover, longPress } from "../act/pointer";
import { press } from "../act/press";
import { scroll } from "../act/scroll";
import { scrollTo } from "../act/scroll-to";
import { select } from "../act/select";
import { settle } from "../act/settle";
import { pinch, swipe } from "../act/swipe";
import { upload } from "../act/upload";
import { read } from "../content/read";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { quote } from "../core/json";
import { type Method, reply } from "../core/serve";
import { shared } from "../core/shared";
import { tableOf } from "../core/strings";
import { accompany, approach, frames } from "../frames/methods";
import type { ActionName, OtherMethodName } from "../generated/params";
import { ground } from "../ground/ground";
import { bestLocator } from "../locate/best";
import { locate } from "../locate/locate";
import { find } from "../live/find";
import { logs } from "../live/logs";
import { disconnect, observe, poll } from "../live/observer";
import { spinners } from "../live/spinners";
import { masks } from "../secrets/masks";
import { snapshot } from "../snapshot";
import { toolMethod } from "../tools/tool";

const ACTIONS: Record<ActionName, Method> = {
  click,
  clickAt,
  fill,
  type,
  select,
  check,
  press,
  scroll,
  hover,
  drag,
  longPress,
  doubleClick,
  swipe,
  pinch,
  scrollTo,
  upload,
  navigate,
  back,
  watch,
  approach,
  accompany,
};
const OTHERS: Record<OtherMethodName, Method> = {
  install: pageIdentity,
  snapshot,
  find,
  ground,
  read,
  locate,
  bestLocator,
  logs,
  masks,
  spinners,
  observe,
  poll,
  disconnect,
  frames,
  settle,
  tool: toolMethod(ACTIONS),
};
const actions = tableOf<Method>(ACTIONS);
const others = tableOf<Method>(OTHERS);
const BROKEN = '{"v":1,"ok":false,"error":{"code":"internal","message":"The page altered built-in objects."}}';

/** It never throws: a call script takes a throw to mean that nothing ran, and its host would send an action again. */
export function main(name: string, params: unknown): string {
  try {
    const method =
      actions[name] || others[name] || (() => refuse("bad_request", `Unknown method ${quote("" + name)}.`));
    return reply(method, params, actions[name] && { dispatched: "no" });
  } catch {
    return BROKEN;
  }
}

shared.call = main;
shared.hold = hold;
