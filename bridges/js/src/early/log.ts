// Keeps the page's latest errors. They are stored as the page said them: the runtime takes the secrets out.
import { shorten } from "../core/strings";
import { afterwards, type Patch } from "../hooks/patch";
import { requestLabel } from "../hooks/labels";
import type { Follower, LogEntry, Store } from "./state";

const MAX_ENTRIES = 50;
/** Far more than is ever shown, so that no cut leaves half a secret in the part that is. */
const MAX_LENGTH = 4000;

/** An entry that repeats is counted, and moves to the end. */
function add(entries: LogEntry[], entry: LogEntry): void {
  const { kind, text, status } = entry;
  const index = entries.findIndex((each) => each.kind === kind && each.text === text && each.status === status);
  entries.push({ ...entry, count: 1 + (index < 0 ? 0 : entries.splice(index, 1)[0].count) });
}

/** `owner` is the action that the entry may belong to. */
export function log(store: Store, entry: LogEntry, owner?: Follower): void {
  entry.text = shorten(entry.text, MAX_LENGTH);
  entry.byAction = !!owner;
  if (owner && owner.errors.length < MAX_ENTRIES) add(owner.errors, entry);
  add(store.logs, entry);
  if (store.logs.length > MAX_ENTRIES) store.dropped += store.logs.shift()!.count;
}

function logNow(store: Store, kind: LogEntry["kind"], text: string, status?: number): void {
  const entry = { kind, text, status, count: 1 };
  log(store, entry, store.follower?.mayOwn(entry) ? store.follower : undefined);
}

/** An object may be a request's body, and turning it into a string would run the page's code. */
function wordsOf(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  return value && (typeof value === "object" || typeof value === "function") ? "[object]" : String(value);
}

/** As the Console Standard's formatter does. */
function formatted([first, ...rest]: unknown[]): string {
  const fill = (mark: string): string => {
    if (!rest.length) return mark;
    const words = wordsOf(rest.shift());
    return mark === "%c" ? "" : words;
  };
  const start = typeof first === "string" ? first.replace(/%[sdifoOc]/g, fill) : wordsOf(first);
  return [start, ...rest.map(wordsOf)].join(" ");
}

export function hookConsole(store: Store, patch: Patch): void {
  patch(
    "console.error",
    afterwards((_, args) => logNow(store, "console", formatted(args))),
  );
}

function logEvent(store: Store, event: Event): void {
  const { message, filename, lineno } = event as ErrorEvent;
  if (event.type === "unhandledrejection")
    logNow(store, "exception", "Unhandled rejection: " + wordsOf((event as PromiseRejectionEvent).reason));
  else if (typeof message === "string") {
    const file = /^(https?|file):/.test(filename) && filename.split(/[?#]/)[0].split("/").pop();
    logNow(store, "exception", message.replace(/^Uncaught /, "") + (file ? ` (${file}:${lineno})` : ""));
  } else if (event.isTrusted) {
    // An image, a script or a style sheet. No script can learn its status.
    const { currentSrc, src, href } = event.target as HTMLImageElement & HTMLLinkElement;
    if (currentSrc || src || href) logNow(store, "request", requestLabel(window, "GET", currentSrc || src || href), 0);
  }
}

/** Gives the listener for `error` and `unhandledrejection`. */
export const errorListener =
  (store: Store) =>
  (event: Event): void => {
    try {
      logEvent(store, event);
    } catch {
      // The page must hear of no error of ours.
    }
  };
