// Where an observer pushes its messages. A host that misses one sees the gap in the numbers, and polls.
import { refuse } from "../core/errors";
import { shared } from "../core/shared";
import { listen, type Stop } from "./watcher";

interface Receiver {
  postMessage(message: string): void;
}

export function openChannel(channel: string, name: string): [push: (message: string) => void, close: Stop] {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  const globals = window as any;
  let receiver: Receiver | undefined;
  let close: Stop = () => {};
  if (channel === "port")
    close = listen(window, "message", (event) => {
      const { data, ports } = event as MessageEvent;
      if (data !== name || receiver) return;
      receiver = ports[0];
      event.stopImmediatePropagation();
    });
  else if (channel) {
    const handlers = shared.relays || (globals.webkit && globals.webkit.messageHandlers);
    receiver =
      channel === "webkit" ? handlers && handlers[name] : globals[channel === "flutter" ? name : "ReactNativeWebView"];
    if (!receiver || !receiver.postMessage) refuse("unsupported", `This page has no such ${channel} channel.`);
  }
  return [(message) => receiver && receiver.postMessage(message), close];
}
