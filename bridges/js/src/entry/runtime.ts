import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { type Method, reply } from "../core/serve";
import { shared } from "../core/shared";
import { table } from "../core/strings";
import { pageIdentity, snapshot } from "../snapshot";

const METHODS = Object.assign(table<Method>(), { install: pageIdentity, snapshot });

shared.call = axbridgeMain = (name, params) => {
  try {
    return reply(METHODS[name] || (() => refuse("bad_request", `Unknown method ${quote("" + name)}.`)), params);
  } catch {
    return BROKEN_REPLY;
  }
};
