import { settle } from "../act/action";
import { fill } from "../act/fill";
import { drag, scroll } from "../act/motion";
import { back, navigate, watch } from "../act/navigation";
import { check, click, clickAt, hover } from "../act/pointer";
import { press } from "../act/press";
import { select } from "../act/select";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { type Method, reply } from "../core/serve";
import { shared } from "../core/shared";
import { table } from "../core/strings";
import { find } from "../live/find";
import { disconnect, observe, poll } from "../live/observer";
import { pageIdentity, snapshot } from "../snapshot";

const READS = Object.assign(table<Method>(), {
  install: pageIdentity,
  snapshot,
  find,
  observe,
  poll,
  disconnect,
  settle,
});
const ACTIONS = Object.assign(table<Method>(), {
  click,
  clickAt,
  fill,
  select,
  check,
  press,
  scroll,
  hover,
  drag,
  navigate,
  back,
  watch,
});

shared.call = axbridgeMain = (name, params) => {
  try {
    const method = ACTIONS[name] || READS[name] || (() => refuse("bad_request", `Unknown method ${quote("" + name)}.`));
    return reply(method, params, ACTIONS[name] && { dispatched: "no" });
  } catch {
    return BROKEN_REPLY;
  }
};
