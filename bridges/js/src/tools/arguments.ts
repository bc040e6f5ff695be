// A model's arguments, held to the part of JSON Schema that the tools use.
import { quote } from "../core/json";
import { shorten, table } from "../core/strings";

interface Schema {
  type: string;
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  items?: Schema;
}

export interface ToolSchema {
  acts: boolean;
  required: string[];
  arguments: Record<string, Schema>;
}

export type Arguments = Record<string, unknown>;

function hasType(value: unknown, type: string): boolean {
  if (type === "array") return Array.isArray(value);
  if (type === "integer") return typeof value === "number" && value % 1 === 0;
  return typeof value === type;
}

/** What the value should have been, if it is not. */
function unmet(value: unknown, schema: Schema): string {
  if (!hasType(value, schema.type)) return "of type " + schema.type;
  if (schema.enum && !schema.enum.includes(value as string)) return "one of " + schema.enum.join(", ");
  if (schema.pattern && !new RegExp(schema.pattern).test(value as string)) return "a match for " + schema.pattern;
  if ((value as number) < schema.minimum!) return `${schema.minimum} or more`;
  if ((value as number) > schema.maximum!) return `${schema.maximum} or less`;
  const fault = schema.items && (value as unknown[]).map((item) => unmet(item, schema.items!)).find(Boolean);
  return fault ? "a list of items " + fault : "";
}

/** Some models write null for each argument that they leave out. */
const givenNames = (given: Arguments): string[] => Object.keys(given).filter((name) => given[name] !== null);

/** The first thing that is wrong with the arguments, or nothing. */
export function faultIn(given: Arguments, schema: ToolSchema): string {
  const known = Object.keys(schema.arguments);
  const names = givenNames(given);
  for (const name of names) {
    if (!known.includes(name)) return `${quote(shorten(name, 60))} is no argument. It takes ${known.join(", ")}.`;
    const wanted = unmet(given[name], schema.arguments[name]);
    if (wanted) return `${name} must be ${wanted}.`;
  }
  const missing = schema.required.find((name) => !names.includes(name));
  return missing ? `${missing} is required.` : "";
}

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The arguments under the wire's names. */
export function toParams(given: Arguments): Arguments {
  const params = table<unknown>();
  for (const name of givenNames(given)) params[camelCase(name)] = given[name];
  return params;
}
