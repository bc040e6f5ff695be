// The host for code that runs in the page itself.
import runtime from "function:runtime";
import { stringify } from "../../js/src/core/json";
import { Bridge } from "./bridge";
import { BridgeError } from "./core/errors";
import type { Host } from "./core/host";
import { denied, Origins } from "./core/origins";
import type { BridgeOptions } from "./core/session";

/** A bridge to the page that this code runs in. It ends with the page, so a navigation has no outcome. */
export function attach(options: BridgeOptions = {}): Bridge {
  const origins = new Origins(options.allowedOrigins || ["*"]);
  const call: Host["call"] = (method, params) => {
    if (typeof document === "undefined") throw new BridgeError("unsupported", "axbridge/browser runs only in a page");
    if (!origins.allows(location.href)) throw denied();
    return runtime(method, JSON.parse(stringify(params)));
  };
  const leave = (url?: string): void => (url ? location.assign(url) : history.back());
  return new Bridge({ call, install: () => call("install", {}), leave }, options);
}

let shared: Bridge | undefined;

/** The bridge behind the functions of axbridge/browser. It has the default options. */
export const page = (): Bridge => (shared ||= attach());
