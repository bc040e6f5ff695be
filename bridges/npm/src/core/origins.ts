// Which pages may be read.
import { quote, stringify } from "../../../js/src/core/json";
import { WIRE_VERSION } from "../generated/wire";
import { badRequest, BridgeError, excerpt } from "./errors";

const ORIGIN = /^([a-z][a-z\d+.-]*):\/\/([a-z\d._-]+|\[[\da-f:]+\])(?::(\d{1,5}))?(?=[/?#]|$)/;
const DEFAULT_PORTS: Record<string, number | undefined> = { http: 80, https: 443 };

/** A JavaScript string that holds an error reply. */
export const errorLiteral = ({ code, message }: BridgeError): string =>
  quote(stringify({ v: WIRE_VERSION, ok: false, error: { code, message } }));

export const denied = (): BridgeError => new BridgeError("origin_denied", "the page's origin is not allowed");
export const notLoaded = (): BridgeError =>
  new BridgeError("load_failed", "the page did not load. Go back, or navigate.");

/** As `location.origin` writes it. None for an address that parsers could disagree on, such as one with a user name. */
export function originOf(url: string): string | undefined {
  const lower = url.toLowerCase();
  if (lower.startsWith("file://")) return "file://";
  if (/^(null$|about:blank$|data:)/.test(lower)) return "null";
  const [, scheme, host, port] = ORIGIN.exec(lower) || [];
  return host && `${scheme}://${host}${port && +port !== DEFAULT_PORTS[scheme] ? ":" + +port : ""}`;
}

function checked(entry: unknown): string {
  if (entry === "*" || entry === "null" || entry === "file://") return entry;
  const isWhole = typeof entry === "string" && /^\/?$/.test(entry.toLowerCase().replace(ORIGIN, ""));
  const origin = isWhole && originOf(entry);
  if (!origin) throw badRequest(`${excerpt(entry)} is not an origin such as https://shop.example, file:// or *`);
  return origin;
}

/** The standard leaves the origin of a file, and of an app's own scheme, to the engine. */
function test(origin: string): string {
  if (origin === "null") return 'location.protocol==="about:"||location.protocol==="data:"';
  return `location.protocol+"//"+location.host===${quote(origin)}`;
}

export class Origins {
  readonly allowed: string[];

  constructor(given: readonly string[]) {
    if (!Array.isArray(given) || !given.length) throw badRequest("give a list of one origin or more");
    this.allowed = given.map(checked);
  }

  allows(url: string): boolean {
    return this.allowed.includes("*") || this.names(url);
  }

  names(url: string): boolean {
    return this.allowed.includes(originOf(url)!);
  }

  /** The script itself checks, so no navigation can come between the check and the work. */
  guard(script: string): string {
    if (this.allowed.includes("*")) return script;
    const refusal = `location.protocol==="chrome-error:"?${errorLiteral(notLoaded())}:${errorLiteral(denied())}`;
    return `(${this.allowed.map(test).join("||")}?${script}:${refusal})`;
  }
}
