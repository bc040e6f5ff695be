// For code that runs in the page itself, as in Capacitor or an extension. It evaluates no strings.
import type { Bridge } from "./bridge";
import type { Observer, ObserverOptions, Update } from "./core/observation";
import type { SnapshotOptions } from "./generated/options";
import { page } from "./in-page";
import type { Snapshot } from "./snapshot";

export * from "./common";
export * from "./generated/browser-actions";
export { attach } from "./in-page";

export const extract = (options?: SnapshotOptions): Promise<Snapshot> => page().snapshot(options);

export const observe = (onUpdate: (update: Update) => void, options?: ObserverOptions): Promise<Observer> =>
  page().observe(onUpdate, options);

export const waitFor: Bridge["waitFor"] = (options) => page().waitFor(options);
