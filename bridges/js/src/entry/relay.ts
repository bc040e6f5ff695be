// For a frame of another origin, from document start. It says hello to a native host, and takes work from it.
import "../core/global";
import { randomId, shared } from "../core/shared";
import { table } from "../core/strings";
import { serveCalls } from "../frames/listening";
import { placeOf } from "../frames/places";

type Kind = "hello" | "result" | "push" | "bye";

interface Handler {
  /** The host answers a hello or a result with its next script, "" to ask for the frame's place, or null to stop. */
  postMessage(parts: [id: string, origin: string, kind: Kind, body: string]): Promise<string | null>;
}

function parentCanReadThis(): boolean {
  try {
    return !!parent.document;
  } catch {
    return false;
  }
}

function run(script: string): string {
  try {
    // eslint-disable-next-line no-eval
    const result: unknown = script ? globalThis.eval(script) : placeOf(window, innerWidth, innerHeight);
    return typeof result === "string" ? result : "";
  } catch {
    return "";
  }
}

/** Asks for scripts, and posts what each gives. WebKit exempts an isolated world from a CSP, so `eval` works. */
function serveScripts(channelName: string): (message: string) => void {
  const handlers = (window as unknown as { webkit: { messageHandlers: Record<string, Handler> } }).webkit;
  const handler = handlers.messageHandlers[channelName];
  let id = "";
  const post = (kind: Kind, body = "") => handler.postMessage([id, self.origin, kind, body]).catch(() => null);

  async function serve(): Promise<void> {
    const mine = (id = randomId());
    let script = await post("hello");
    while (typeof script === "string" && id === mine) script = await post("result", run(script));
  }

  addEventListener("pagehide", (event) => event.isTrusted && post("bye"), true);
  addEventListener("pageshow", (event) => event.isTrusted && event.persisted && serve(), true);
  void serve();
  return (message) => void post("push", message);
}

/** A host that can't have scripts evaluated gives `install`, which runs the runtime script. */
export function main(_method: string, { channelName, install }: { channelName: string; install?: () => void }): string {
  if (parentCanReadThis()) return "";
  const postMessage = install ? serveCalls(channelName, install) : serveScripts(channelName);
  (shared.relays ||= table())[channelName] = { postMessage };
  return "";
}
