// Checks a call's parameters against the rules that protocol/ gives for its method.
import type { Meaning } from "./callers";
import { refuse } from "./errors";
import { quote } from "./json";
import { table } from "./strings";

/** A node as its host was given it. Without its document, a ref is only a number, so the selector counts then. */
export interface NodeTarget extends Meaning {
  ref?: string;
  selector?: string;
  documentId?: string;
}

/** A string is a ref or a selector. */
export type Target = string | NodeTarget;

interface Rule {
  type: "boolean" | "integer" | "number" | "string" | "object" | "target";
  default: unknown;
  list?: boolean;
  required?: boolean;
  choices?: string[];
}

export type Rules<Params> = Record<keyof Params, Rule>;

const isObject = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);

/** What the value should have been, if it is not. */
function unmet(value: unknown, { type, list, choices }: Rule): string {
  if (choices) return choices.includes(value as string) ? "" : "one of " + choices.join(", ");
  if (list)
    return Array.isArray(value) && value.every((item) => typeof item === type && item !== null)
      ? ""
      : `a list of ${type}s`;
  switch (type) {
    case "integer":
      return typeof value === "number" && value >= 0 && value <= 1e15 && value % 1 === 0
        ? ""
        : "a whole number, 0 to 1e15";
    case "number":
      return typeof value === "number" && isFinite(value) ? "" : "a finite number";
    case "target":
      return typeof value === "string" || isObject(value) ? "" : "a ref, a selector or a node";
    case "object":
      return isObject(value) ? "" : "an object";
    default:
      return typeof value === type ? "" : "of type " + type;
  }
}

/** A parameter that is missing or null gets its default. */
export function readParams<Params>(given: object, rules: Rules<Params>): Params {
  const values = Object.assign(table<unknown>(), given);
  const params = table<unknown>();
  const known = Object.keys(rules);
  for (const key of Object.keys(values))
    if (!known.includes(key)) refuse("bad_request", `Unknown option ${quote(key)}.`);
  for (const key of known) {
    const rule = Object.assign(table(), rules[key as keyof Params]) as Rule;
    const value = values[key];
    const isMissing = value === null || value === undefined;
    if (isMissing && rule.required) refuse("bad_request", `The option ${key} is required.`);
    const wanted = !isMissing && unmet(value, rule);
    if (wanted) refuse("bad_request", `The option ${key} must be ${wanted}.`);
    params[key] = isMissing ? rule.default : value;
  }
  return params as Params;
}
