// The early script. It runs in the page's world before the page's own scripts, and only takes notes.
import { hookListeners, listeningOf } from "../early/listeners";
import { errorListener, hookConsole } from "../early/log";
import { noteChange, server } from "../early/mirror";
import { hookFlights } from "../early/requests";
import { CHANNEL, globalOf, type Store } from "../early/state";
import { afterwards, patcher } from "../hooks/patch";

function parentsStore(): Store | undefined {
  try {
    return globalOf(parent)?.early;
  } catch {
    return undefined;
  }
}

function newStore(): Store {
  const store: Store = {
    logs: [],
    dropped: 0,
    flights: [],
    listening: (el) => listeningOf(store, el),
    listeners: new WeakMap(),
    version: 0,
    changedAt: new WeakMap(),
    known: [],
    sweepAt: 0,
  };
  return store;
}

function keepLogs(store: Store): void {
  const listen = addEventListener.bind(window);
  const serve = server(store);
  const onError = errorListener(store);
  const listenAll = (): void => {
    listen(CHANNEL, serve, true);
    listen("error", onError, true);
    listen("unhandledrejection", onError, true);
  };
  listenAll();
  // document.open() takes the window's listeners away.
  new MutationObserver(listenAll).observe(document, { childList: true });

  const patch = patcher(window, []);
  hookFlights(store, patch);
  hookConsole(store, patch);
}

function keepFindings(store: Store): void {
  const patch = patcher(window, []);
  hookListeners(store, patch);
  patch(
    "Element.prototype.attachShadow",
    afterwards((root: ShadowRoot, _, host) => {
      if (root.mode !== "closed") return;
      (store.closedRoots ||= new WeakMap()).set(host, root);
      noteChange(store, root);
    }),
  );
}

/** With the method "logs", which a trace uses, it only keeps the page's errors, and so changes no snapshot. */
export function main(method: string): string {
  const own = globalOf(window)!;
  if (!own.early) {
    keepLogs((own.early = parentsStore() || newStore()));
    own.owesFindings = true;
  }
  if (own.owesFindings && method !== "logs") {
    own.owesFindings = false;
    keepFindings(own.early);
  }
  return '{"v":1,"ok":true,"result":{}}';
}
