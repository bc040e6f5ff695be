import type { Origins } from "./origins";

/** Carries calls to a page's runtime. Each gives the reply as it came, or fails, or never ends. */
export interface Host {
  /** With `only`, the call must not reach a page on another origin. */
  call(method: string, params: object, only?: Origins): unknown;
  install(): unknown;
  /** Leaves a page where the runtime may not run: for this address, or else for the one before. */
  leave(url?: string): void;
  /** The options with which an observer pushes to this host, if it can. */
  pushes?: { channel: "react-native" };
}
