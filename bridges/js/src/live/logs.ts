// The method "logs", and the lines that stand for the page's errors there and in an outcome.
import { activity } from "../core/early";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { quote } from "../core/json";
import { readParams } from "../core/params";
import { shorten } from "../core/strings";
import type { LogEntry } from "../early/state";
import { LOGS } from "../generated/params";
import { scrub } from "../secrets/scrub";
import { startReading } from "../snapshot";

const MAX_LINES = 50;
const MAX_ERRORS = 5;
const MAX_LENGTH = 300;
/** An address's query, its fragment and its credentials often hold a token. */
const withoutTokens = (text: string): string =>
  text.replace(/(\b[a-z]{2,12}:\/\/)(?:[^\s/@]*@)?([^\s?#]*)(?:[?#][^\s"')]*)?/gi, "$1$2");

/** The page's words stand in quotes, as in a snapshot. An entry can be forged, so nothing else is taken on trust. */
function lineOf({ kind, text, status, count }: LogEntry): string {
  const words = quote(shorten(withoutTokens(scrub("" + text)), MAX_LENGTH));
  const end = kind !== "request" ? "" : status! > 0 ? ` status=${status! | 0}` : " failed";
  return `${kind === "request" || kind === "exception" ? kind : "console"} ${words}${end}${count > 1 ? ` times=${count | 0}` : ""}`;
}

const logLines = (entries: LogEntry[]): string[] => entries.filter(Boolean).map(lineOf);

/** An outcome's `errors`. The first are kept, as the later ones tend to follow from them. */
export function errorLines(entries?: LogEntry[]): string[] | undefined {
  if (!Array.isArray(entries) || !entries.length) return undefined;
  return logLines(entries.slice(0, MAX_ERRORS)).concat(entries.length > MAX_ERRORS ? "and more, which logs gives" : []);
}

/** The page's own address may have answered with an error, as after a form's POST. Chromium tells since version 109. */
function ownFailure(): LogEntry[] {
  const { responseStatus: status = 0 } = (performance.getEntriesByType("navigation")[0] || {}) as {
    responseStatus?: number;
  };
  return status >= 400 ? [{ kind: "request", text: location.pathname, status, count: 1 }] : [];
}

export function readLogs(redact: string[]): string[] {
  const seen = activity() || refuse("unsupported", "Logs need the early script, and this page was loaded without it.");
  // This learns what the secret fields hold now.
  startReading({ redact, reveal: [] }).secrecy.survey(true);
  const lines = logLines(ownFailure().concat(seen.logs.slice(-MAX_LINES)));
  return seen.dropped > 0 ? [`${seen.dropped | 0} earlier errors were dropped`, ...lines] : lines;
}

export const logs = (params: object): object => ({
  ...pageIdentity(),
  logs: readLogs(readParams(params, LOGS).redact),
});
