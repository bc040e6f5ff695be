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

function install(store: Store): void {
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
  hookListeners(store, patch);
  hookConsole(store, patch);
  patch(
    "Element.prototype.attachShadow",
    afterwards((root: ShadowRoot, _, host) => {
      if (root.mode !== "closed") return;
      (store.closedRoots ||= new WeakMap()).set(host, root);
      noteChange(store, root);
    }),
  );
}

export function main(): string {
  const own = globalOf(window)!;
  if (!own.early) install((own.early = parentsStore() || newStore()));
  return '{"v":1,"ok":true,"result":{}}';
}
