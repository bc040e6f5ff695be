import { refuse } from "./errors";
import { quote } from "./json";
import { table } from "./strings";

/** Parameters that take one of a few words. */
const CHOICES: Record<string, string[] | undefined> = Object.assign(table<string[]>(), {
  mode: ["compact", "interactive", "full"],
  format: ["json", "text"],
});

const SIGNED = /^d?[xy]$/;

function expected(key: string, value: unknown, model: unknown): string {
  const choices = CHOICES[key];
  if (choices) return choices.includes(value as string) ? "" : "one of " + choices.join(", ");
  if (Array.isArray(model))
    return Array.isArray(value) && value.every((part) => typeof part === "string") ? "" : "a list of strings";
  if (typeof value !== typeof model) return "of type " + typeof model;
  if (typeof value !== "number") return "";
  if (SIGNED.test(key)) return isFinite(value) ? "" : "a finite number";
  return value >= 0 && value % 1 === 0 ? "" : "a whole number, 0 or more";
}

/** Checks `given` against the names and types of `defaults`, and fills in what is missing or null. */
export function readParams<T extends object>(given: unknown, defaults: T): T {
  const params = Object.assign(table<unknown>(), defaults) as Record<string, unknown>;
  if (typeof given !== "object" || !given) refuse("bad_request", "The parameters must be an object.");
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
