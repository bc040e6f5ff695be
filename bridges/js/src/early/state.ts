// What the early script has seen. It lives in the page's JavaScript world, and same-origin frames add to their parent's.
import { GLOBAL } from "../core/global";
import type { Hook } from "../hooks/patch";

/** How an element listens for taps: not at all, only for a part of one such as `touchstart`, or for `click`. */
export type Listening = 0 | 1 | 2;
export const FOR_PART = 1;
export const FOR_CLICK = 2;

export interface LogEntry {
  kind: "console" | "exception" | "request";
  text: string;
  /** For a request, its HTTP status; 0 if it got no answer. */
  status?: number;
  count: number;
  /** Its latest time was put down to an action. */
  byAction?: boolean;
}

export interface Flight {
  label: string;
  /** In milliseconds since 1970, as each frame has a `performance.now()` of its own. */
  startedAt: number;
}

export interface Activity {
  logs: LogEntry[];
  /** How many entries made room for later ones. */
  dropped: number;
  flights: Flight[];
}

/** The hooks of the action that is running. */
export interface Follower {
  /** For a `fetch` that the page kept from before the action. */
  fetchHooks: WeakMap<Window, Hook>;
  /** Whether a request that starts now is the action's. */
  ownsRequest(): boolean;
  /** Whether an error that comes now may be the action's. */
  mayOwn(entry: LogEntry): boolean;
  errors: LogEntry[];
}

export interface Early extends Activity {
  /** Gives nothing for an element that never had a listener. */
  listening(el: Element): Listening | undefined;
  /** By their hosts. It is missing until there is one. */
  closedRoots?: WeakMap<Node, ShadowRoot>;
  follower?: Follower;
}

/** The early script's own part of the state. */
export interface Store extends Early {
  listeners: WeakMap<EventTarget, Listener[]>;
  /** Counts the changes of listeners and closed roots. */
  version: number;
  /** The version at which each element or root last changed, and a way to list those nodes. See mirror.ts. */
  changedAt: WeakMap<Node, number>;
  known: { deref(): Node | undefined }[];
  sweepAt: number;
}

export interface Listener {
  type: string;
  callback: unknown;
  captures: boolean;
}

/** The type of the events on `window` through which a runtime in an isolated world asks, and with "!" after it, hears. */
export const CHANNEL = "axbridge:early";

/** Throws for a window of another origin. */
export const globalOf = (view: Window) =>
  (view as unknown as Record<string, { early?: Store; owesFindings?: boolean } | undefined>)[GLOBAL];
