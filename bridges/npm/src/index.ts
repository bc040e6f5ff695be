import { Bridge } from "./bridge";
import { badRequest } from "./core/errors";
import { Origins } from "./core/origins";
import type { BridgeOptions } from "./core/session";
import { type Evaluate, scriptHost } from "./scripts";

export * from "./common";
export {
  createCallScript,
  createEarlyScript,
  createExtractorScript,
  createObserverScript,
  createRuntimeScript,
  type Evaluate,
} from "./scripts";

/** A bridge over any way to run a script in a page and get its result. */
export function attach(evaluate: Evaluate, options: BridgeOptions = {}): Bridge {
  if (typeof evaluate !== "function") throw badRequest("give a function that runs a script in the page");
  return new Bridge(scriptHost(evaluate, new Origins(options.allowedOrigins || ["*"])), options);
}
