import { refuse } from "./errors";
import { quote } from "./json";
import { table } from "./strings";

function expected(key: string, value: unknown, model: unknown): string {
  const choices =
    key === "mode"
      ? ["compact", "interactive", "full"]
      : key === "format"
        ? ["json", "text"]
        : key === "channel" && ["port", "webkit", "react-native", "flutter"];
  if (choices) return choices.includes(value as string) ? "" : "one of " + choices.join(", ");
  if (Array.isArray(model))
    return Array.isArray(value) && value.every((part) => typeof part === "string") ? "" : "a list of strings";
  if (typeof value !== typeof model) return "of type " + typeof model;
  if (typeof value !== "number") return "";
  if (/^d?[xy]$/.test(key)) return isFinite(value) ? "" : "a finite number";
  return value >= 0 && value <= 1e15 && value % 1 === 0 ? "" : "a whole number, 0 to 1e15";
}

/** Checks `given` against the names and types of `defaults`, and fills in what is missing or null. */
export function readParams<T extends object>(given: object, defaults: T): T {
  const params = Object.assign(table<unknown>(), defaults as object);
  if (!CHECKS_PARAMS) return Object.assign(params, given) as T;
  for (const key of Object.keys(given)) {
    const value = (given as Record<string, unknown>)[key];
    if (!(key in params)) refuse("bad_request", `Unknown option ${quote(key)}.`);
    if (value === null || value === undefined) continue;
    const problem = expected(key, value, params[key]);
    if (problem) refuse("bad_request", `The option ${key} must be ${problem}.`);
    params[key] = value;
  }
  return params as T;
}
