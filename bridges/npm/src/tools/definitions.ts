// What the tools are called and what they take.
import { badRequest, excerpt } from "../core/errors";
import {
  OFFERED_REF,
  PROFILES,
  REFS_MARK,
  type ToolDefinition,
  type ToolFormat,
  type ToolProfile,
} from "../generated/tools";

function oneOf<Key extends string, Value>(name: string, key: Key, choices: Record<Key, Value>): Value {
  const keys = Object.keys(choices);
  if (!keys.includes(key)) throw badRequest(`${name} must be one of ${keys.join(", ")}, not ${excerpt(key)}`);
  return choices[key];
}

export const profileOf = (profile: ToolProfile = "full"): (typeof PROFILES)[ToolProfile] =>
  oneOf("profile", profile, PROFILES);

/** The tools of a profile, in the form that MCP or a vendor's API takes. Name the vendor's own type as `Definition`. */
export function toolDefinitions<Definition = ToolDefinition>(
  format: ToolFormat = "mcp",
  profile?: ToolProfile,
): Definition[] {
  return JSON.parse(oneOf("format", format, profileOf(profile).definitions)) as Definition[];
}

/** The tools for a model, as MCP lists them. */
export const TOOL_DEFINITIONS = toolDefinitions();

/** A JSON Schema of the next step, which allows only the refs that the replies in `text` offer. */
export function stepSchema(text: string, profile?: ToolProfile): Record<string, unknown> {
  const refs = new Set<string>();
  const pattern = new RegExp(OFFERED_REF, "g");
  for (let found; (found = pattern.exec(text));) if (found[1]) refs.add(`"${found[1]}"`);
  const schemas = profileOf(profile);
  const source = refs.size ? schemas.stepSchema.replace(REFS_MARK, [...refs].join()) : schemas.stepSchemaWithoutRefs;
  return JSON.parse(source) as Record<string, unknown>;
}
