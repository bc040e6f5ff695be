// Follows requests, and the other calls whose answers come in a later task.
import { globalOf } from "../early/state";
import { linkTo, requestLabel } from "./labels";
import type { Hook, Patch } from "./patch";
import type { Tracker, Work } from "./tracker";

const methodsOf = (kind: string, names: string): string[] =>
  names.split(" ").map((name) => `${kind}.prototype.${name}`);

const BODIES = [
  ...methodsOf("Response", "json text blob arrayBuffer formData bytes"),
  ...methodsOf("ReadableStreamDefaultReader", "read"),
];
const PROMISES = [
  ...methodsOf("Blob", "text arrayBuffer"),
  ...methodsOf("Clipboard", "writeText readText"),
  ...methodsOf("HTMLImageElement", "decode"),
  ...methodsOf("SubtleCrypto", "digest encrypt decrypt sign verify importKey deriveKey deriveBits generateKey"),
];
/** Calls that may be answered by an event of their object, or of the object that they make. */
const CONVERSATIONS = [
  "WebSocket.prototype.send",
  "Worker.prototype.postMessage",
  ...methodsOf("FileReader", "readAsText readAsDataURL readAsArrayBuffer"),
  "WebSocket",
  "EventSource",
  "Worker",
];
/** Calls whose answers, if there are any, look like tasks of the page's own. The last three reach a native app. */
const UNTRACKED = [
  ...methodsOf("History", "back forward go"),
  "IDBFactory.prototype.open",
  "IDBDatabase.prototype.transaction",
  "Document.prototype.startViewTransition",
  "Geolocation.prototype.getCurrentPosition",
  "UserMessageHandler.prototype.postMessage",
  "ReactNativeWebView.postMessage",
  "Capacitor.toNative",
];
/** How much later than its task a request's timing may start. */
const START_LAG_MS = 10;

export function hookRequests(tracker: Tracker, view: Window, patch: Patch, undo: (() => void)[]): void {
  const seenUrls = new Set<string>();
  const opened = new WeakMap<object, string>();
  const isOurs = (): boolean => tracker.ownsRequest();

  function describe(method: unknown, address: unknown): string {
    seenUrls.add(linkTo(view, address).href);
    return requestLabel(view, method, address);
  }

  /** The page gets a promise that follows the real one, so a rejection that it doesn't handle still counts as that. */
  function follow(promise: Promise<unknown>, work: Work, ours: boolean): unknown {
    if (!promise || typeof promise.then !== "function" || tracker.stopped) return promise;
    const end = ours ? tracker.begin(work) : () => {};
    const resume = (): void => {
      end();
      tracker.enter(ours ? "action" : "page");
    };
    return promise.then(
      (value) => {
        resume();
        return value;
      },
      (error) => {
        resume();
        throw error;
      },
    );
  }

  let isFetching = false;
  const onFetch: Hook = (proceed, [input, init]) => {
    // With the early script, one call may come by here twice.
    if (isFetching) return proceed();
    isFetching = true;
    let promise;
    try {
      promise = proceed();
    } finally {
      isFetching = false;
    }
    const label = describe(init?.method || input?.method, input);
    // A beacon's answer is not for the page.
    return init?.keepalive || init?.mode === "no-cors"
      ? promise
      : follow(promise, { kind: "request", label }, isOurs());
  };
  patch("fetch", onFetch);
  globalOf(view)?.early?.follower?.fetchHooks.set(view, onFetch);
  for (const path of BODIES)
    patch(path, (proceed, _, self) => {
      const label = self?.url ? describe("reading", self.url).replace("READING", "the body of") : "a stream";
      return follow(proceed(), { kind: "request", label }, isOurs());
    });
  for (const path of PROMISES)
    patch(path, (proceed) => (tracker.follows() ? follow(proceed(), { kind: "task" }, true) : proceed()));

  patch("XMLHttpRequest.prototype.open", (proceed, [method, address], request) => {
    const result = proceed();
    opened.set(request, describe(method, address));
    return result;
  });
  patch("XMLHttpRequest.prototype.send", (proceed, _, request: XMLHttpRequest) => {
    const result = proceed();
    // A synchronous request has ended by now.
    if (request.readyState === 4 || !isOurs()) return result;
    const work: Work = { kind: "request", label: opened.get(request) };
    const end = tracker.begin(work);
    tracker.sources.add(request);
    tracker.deliveries.push(() => request.readyState === 4 && tracker.progress.work.includes(work));
    request.addEventListener("loadend", end, { once: true });
    return result;
  });

  for (const path of CONVERSATIONS)
    patch(path, (proceed, _, self) => {
      const result = proceed();
      if (!tracker.inAction()) return result;
      const end = tracker.begin({ kind: "answer", dueAt: performance.now() });
      const partner: EventTarget = self || result;
      tracker.sources.add(partner);
      tracker.progress.untracked = true;
      for (const type of ["message", "loadend", "error"]) partner.addEventListener(type, end, { once: true });
      return result;
    });
  for (const path of UNTRACKED)
    patch(path, (proceed) => {
      if (tracker.inAction()) tracker.progress.untracked = true;
      return proceed();
    });

  if (view === window) watchUnseenRequests(tracker, seenUrls, undo);
}

/** `import()`, and a `fetch` that a library kept from before the action, show only in the timings, once they are answered. */
function watchUnseenRequests(tracker: Tracker, seenUrls: Set<string>, undo: (() => void)[]): void {
  const tasks: { from: number; to: number }[] = [];
  tracker.taskWatchers.push(() => {
    const from = performance.now();
    return () => tasks.push({ from, to: performance.now() + START_LAG_MS });
  });
  const observer = new PerformanceObserver((list) => {
    for (const { name, initiatorType, startTime, responseEnd } of list.getEntries() as PerformanceResourceTiming[]) {
      if (seenUrls.has(name) || !/^(fetch|xmlhttprequest|script|other)$/.test(initiatorType)) continue;
      if (!tasks.some(({ from, to }) => from <= startTime && startTime <= to)) continue;
      tracker.progress.untracked = true;
      tracker.progress.unseenAnswerAt ||= responseEnd;
    }
  });
  observer.observe({ entryTypes: ["resource"] });
  undo.push(() => observer.disconnect());
}
