// Knows which requests are in flight, and logs those that fail. It never looks at a body or a header.
import { requestLabel } from "../hooks/labels";
import { afterwards, type Hook, type Patch } from "../hooks/patch";
import { log } from "./log";
import type { Store } from "./state";

const MAX_FLIGHTS = 100;
const FIRST_FAILURE = 400;

/** Takes the HTTP status, 0 for no answer, or nothing if the page gave the request up or can't know. */
type Land = (status?: number) => void;

function takeOff(store: Store, label: string): Land {
  const flight = { label, startedAt: Date.now() };
  const owner = store.follower?.ownsRequest() ? store.follower : undefined;
  let hasLanded = false;
  if (store.flights.push(flight) > MAX_FLIGHTS) store.flights.shift();
  return (status) => {
    if (hasLanded) return;
    hasLanded = true;
    try {
      store.flights = store.flights.filter((each) => each !== flight);
      if (status === 0 || status! >= FIRST_FAILURE)
        log(store, { kind: "request", text: label, status, count: 1 }, owner);
    } catch {
      // The page has altered a built-in. Its request must end as it would have.
    }
  };
}

function hookFetch(store: Store, patch: Patch): void {
  // The page gets a promise that follows the real one, so a rejection that it doesn't handle still counts as that.
  const watched = afterwards((promise: Promise<Response>, [input, init]) => {
    const signal: AbortSignal | undefined = init?.signal || input?.signal;
    const land = takeOff(store, requestLabel(window, init?.method || input?.method, input));
    return promise.then(
      (response) => {
        land(response.status || undefined);
        return response;
      },
      (error) => {
        land(signal?.aborted && signal.reason?.name !== "TimeoutError" ? undefined : 0);
        throw error;
      },
    );
  });
  patch("fetch", (proceed, args, self) => {
    const send = (): unknown => watched(proceed, args, self);
    const follow: Hook | undefined = store.follower?.fetchHooks.get(window);
    return follow ? follow(send, args, self) : send();
  });
}

function hookXhr(store: Store, patch: Patch): void {
  const listen = EventTarget.prototype.addEventListener;
  const requests = new WeakMap<XMLHttpRequest, { label: string; land?: Land }>();
  const statusOf = (request: XMLHttpRequest): number | undefined => request.status || undefined;
  patch(
    "XMLHttpRequest.prototype.open",
    afterwards((_, [method, address], request: XMLHttpRequest) => {
      const earlier = requests.get(request);
      requests.set(request, { label: requestLabel(window, method, address) });
      // Opening it again ends its request without an event.
      if (earlier) return earlier.land?.();
      const onEnd = ({ type }: Event): void => {
        const hasFailed = type === "error" || type === "timeout";
        if (request.readyState === 4) requests.get(request)!.land?.(hasFailed ? 0 : statusOf(request));
      };
      for (const type of ["load", "error", "timeout", "abort"]) listen.call(request, type, onEnd, true);
    }),
  );
  patch(
    "XMLHttpRequest.prototype.send",
    afterwards((_, __, request: XMLHttpRequest) => {
      const sent = requests.get(request)!;
      sent.land = takeOff(store, sent.label);
      // A synchronous request has ended by now.
      if (request.readyState === 4) sent.land(statusOf(request));
    }),
  );
}

export function hookFlights(store: Store, patch: Patch): void {
  hookFetch(store, patch);
  hookXhr(store, patch);
}
