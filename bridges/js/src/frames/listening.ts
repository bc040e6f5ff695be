// The relay's work on Android. A CSP can forbid `eval` in any world there, so the host sends calls, not scripts.
import { shared } from "../core/shared";
import { placeOf } from "./places";

/** What androidx.webkit's `addWebMessageListener` defines. */
interface Listener {
  postMessage(message: string): void;
  onmessage(event: { data: string }): void;
}

/**
 * A message is an id, a space, and `[method, params]`, or nothing to ask for the frame's place. Its answer has the same
 * id. A message without an id tells the host that there is news; so does the function that this gives.
 */
export function serveCalls(channelName: string, install: () => void): () => void {
  const globals = window as unknown as Record<string, Listener>;
  const listener = globals[channelName];
  // This may be the page's own world.
  delete globals[channelName];
  const { parse } = JSON;
  const ring = (): void => listener.postMessage(" ");

  function answer(call: string): string {
    if (!call) return placeOf(window, innerWidth, innerHeight);
    if (!shared.call) install();
    const parts = parse(call);
    return shared.call!(parts[0], parts[1]);
  }

  listener.onmessage = ({ data }) => {
    const start = data.indexOf(" ") + 1;
    let reply = "";
    try {
      reply = answer(data.slice(start));
    } catch {
      // The host takes an empty reply as malformed.
    }
    listener.postMessage(data.slice(0, start) + reply);
  };
  addEventListener("pageshow", (event) => event.isTrusted && event.persisted && ring(), true);
  ring();
  return ring;
}
