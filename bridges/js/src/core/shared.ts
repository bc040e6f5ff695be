// What all of our scripts in one document and JavaScript world have in common.
import type { Memory } from "../secrets/memory";
import type { Place } from "../tree/recycling";
import type { Caller } from "./callers";
import { hasWeakMap } from "./dom";
import { refuse } from "./errors";
import { GLOBAL } from "./global";
import { table } from "./strings";

export interface Session {
  documentId: string;
  nextRef: number;
  refs: WeakMap<Node, number>;
  /** By a ref's number. */
  targets: Record<string, Node | undefined>;
  /** Refs to hand out before `targets` is next swept for nodes that have left the page. */
  untilSweep: number;
  secrets: WeakMap<Element, true>;
  memory?: Memory;
  /** Every `redact` selector that this document has been read with. Actions keep to all of them. */
  redact: string[];
  /** The latest is last. A script of release 0.1.0 makes a session without this. */
  callers?: Caller[];
  /** The row that each control was last read in. */
  places?: WeakMap<Element, Place>;
  /** Fields for which the browser has refused to submit their form. */
  rejected?: WeakMap<Element, true>;
}

export type Main = (method: string, params: unknown) => string;

interface Shared {
  session?: Session;
  call?: Main;
  /** The inspector's script. */
  recorder?: Main;
  /** In a frame of another origin: the way to each host, by the name of its message handler. */
  relays?: Record<string, { postMessage(message: string): void } | undefined>;
  hold?: (reply: string, ms: number) => string | Promise<string>;
}

export const shared = (window as unknown as Record<string, Shared>)[GLOBAL];

/** Not from Math.random: tests and games seed it. */
export function randomId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return random[0].toString(36) + random[1].toString(36);
}

export function session(): Session {
  if (shared.session) return shared.session;
  if (!hasWeakMap) refuse("unsupported", "The page replaced the built-in WeakMap, which axbridge needs.");
  return (shared.session = {
    documentId: "d" + randomId(),
    nextRef: 1,
    refs: new WeakMap(),
    targets: table(),
    untilSweep: 0,
    secrets: new WeakMap(),
    redact: [],
  });
}
