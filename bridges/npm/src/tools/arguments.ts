// A model's arguments, parsed and checked.
import { faultIn } from "../../../js/src/tools/arguments";
import { badRequest } from "../core/errors";
import { isObject, type Wire } from "../core/reply";
import { TOOL_DEFINITIONS } from "./definitions";

const MAX_LENGTH = 1e6;

function parsed(json: string): unknown {
  if (json.length > MAX_LENGTH) throw badRequest(`the arguments are longer than ${MAX_LENGTH} characters`);
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
}

export function argumentsIn(given: unknown): Wire {
  const values = (typeof given === "string" ? parsed(given) : given) ?? {};
  if (!isObject(values)) throw badRequest("the arguments must be one JSON object");
  return values;
}

/** Some models write null for each argument that they leave out. */
export function checkedArguments(name: string, values: Wire): Wire {
  const { properties, required = [] } = TOOL_DEFINITIONS.find((each) => each.name === name)!.inputSchema;
  const present = Object.keys(values).filter((key) => values[key] !== null && values[key] !== undefined);
  const given = Object.create(null) as Wire;
  for (const key of present) given[key] = values[key];
  const fault = faultIn(given, { arguments: properties, required, acts: false });
  if (fault) throw badRequest(fault);
  return given;
}
