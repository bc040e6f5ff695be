// The scripts that a WebView evaluates. Each is one expression that gives one JSON string.
import early from "bundle:early";
import extractor from "bundle:extractor";
import runtime from "bundle:runtime";
import { Refusal } from "../../js/src/core/errors";
import { quote, stringify } from "../../js/src/core/json";
import { readParams, type Rules } from "../../js/src/core/params";
import { OBSERVE, SNAPSHOT } from "../../js/src/generated/params";
import { BridgeError } from "./core/errors";
import type { Host } from "./core/host";
import { errorLiteral, type Origins } from "./core/origins";
import type { ObserverScriptOptions, SnapshotOptions } from "./generated/options";

const NOT_INSTALLED = errorLiteral(new BridgeError("not_installed", "run the runtime script first"));

function script(bundle: string, method: string, params: object = {}, rules?: Rules<object>): string {
  try {
    if (rules) readParams(params, rules);
  } catch (error) {
    throw error instanceof Refusal ? new BridgeError(error.code, error.message) : error;
  }
  return `(${bundle})(${quote(method)},${stringify(params)})`;
}

/** Takes one snapshot, and needs nothing installed. */
export const createExtractorScript = (options: SnapshotOptions = {}): string =>
  script(extractor, "snapshot", options, SNAPSHOT);

/** Installs the runtime and an observer, and gives the first snapshot. */
export const createObserverScript = (options: ObserverScriptOptions = {}): string =>
  script(runtime, "observe", options, OBSERVE);

/** Installs the runtime in a document, so that later calls are a few bytes. */
export const createRuntimeScript = (): string => script(runtime, "install");

/** For document start, so that the runtime sees more of the page, and its errors. */
export const createEarlyScript = (): string => script(early, "install");

/** Calls the installed runtime, or replies `not_installed`. `call` itself never throws. */
export const createCallScript = (method: string, params: object = {}): string =>
  `(function(){try{return window.__AXBRIDGE__.call(${quote(method)},${stringify(params)})}catch(e){return ${NOT_INSTALLED}}})()`;

/** Runs a script in the page, and gives its result or a promise of that. */
export type Evaluate = (script: string) => unknown;

export function scriptHost(evaluate: Evaluate, origins: Origins): Host {
  return {
    call(method, params, only) {
      const call = createCallScript(method, params);
      return evaluate(origins.guard(only ? only.guard(call) : call));
    },
    install: () => evaluate(origins.guard(createRuntimeScript())),
    // This one needs no guard: its result is not read.
    leave: (url) =>
      void (async () => evaluate(`(${url ? `location.assign(${quote(url)})` : "history.back()"},"")`))().catch(
        () => {},
      ),
  };
}
