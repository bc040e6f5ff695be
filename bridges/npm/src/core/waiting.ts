// Waits for a node, a text, their absence, or a quiet page.
import type { Node } from "../generated/messages";
import type { Actor } from "./actor";
import { atLeast, BridgeError, excerpt, LOST, unless } from "./errors";
import { adopt } from "./nodes";
import { checked } from "./reply";
import { RETRY_MS, type Session } from "./session";
import { pause } from "./transport";

const WAIT_MS = 5000;

export interface WaitOptions {
  role?: string;
  /** A whole name. */
  name?: string;
  /** A part of what a node, or the page, says. */
  text?: string;
  /** Wait until nothing matches. */
  gone?: boolean;
  /** The default is 5,000. */
  timeoutMs?: number;
}

export async function waitFor(session: Session, options: WaitOptions): Promise<Node | undefined> {
  const { gone = false, timeoutMs = WAIT_MS, ...terms } = options;
  for (const deadline = Date.now() + atLeast(0, "timeoutMs", timeoutMs); ; await pause(RETRY_MS)) {
    const tolerated = Date.now() < deadline ? LOST : [];
    const result = await unless(tolerated, () => session.call("find", { ...terms, ...session.secrecy }));
    const found = result && checked("Found", result);
    if (found && !found.count === gone) return found.nodes?.[0] && adopt(found.nodes[0], session.documentId);
    if (Date.now() < deadline) continue;
    const wanted = Object.entries(terms).map(([key, value]) => `${key}=${excerpt(value)}`);
    const message = `${wanted.join(", ")} ${gone ? "is still there" : "has not appeared"} after ${timeoutMs} ms`;
    throw new BridgeError("timeout", session.secrets.hide(message));
  }
}

export async function waitUntilQuiet(session: Session, actor: Actor, quietMs?: number, timeoutMs = WAIT_MS) {
  const deadline = Date.now() + atLeast(1, "timeoutMs", timeoutMs);
  // A load that failed before this wait says nothing of the page that is there now.
  if (!actor.isActing) actor.sightings.loadFailure = undefined;
  for (let limitMs; (limitMs = deadline - Date.now()) > 0;) {
    const started = await actor.watch({ limitMs, quietMs: quietMs ?? session.settling.quietMs });
    // A new document has not been watched for long enough yet.
    if ((await actor.settle(started, limitMs)).quiet && session.documentId === started.startedIn) return;
  }
  throw new BridgeError("timeout", `the page was still changing after ${timeoutMs} ms`);
}
