// Decodes the string that a script gave. A page can forge it, so nothing in it is trusted.
import { wellFormed } from "../../../js/src/core/strings";
import type { Messages } from "../generated/messages";
import { LONG_REPLY, MAX_NODE_DEPTH, MAX_REPLY_LENGTH, SHAPES, WIRE_VERSION } from "../generated/wire";
import { BridgeError, excerpt, malformed } from "./errors";

export type Wire = Record<string, unknown>;

export const isObject = (value: unknown): value is Wire =>
  !!value && typeof value === "object" && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string";

const PLAIN_TYPES: Record<string, (value: unknown) => boolean> = {
  string: isText,
  text: isText,
  boolean: (value) => typeof value === "boolean",
  integer: Number.isSafeInteger,
  number: Number.isFinite,
  id: (value) => isText(value) || Number.isSafeInteger(value),
  word: (value) => isText(value) || typeof value === "boolean",
  tristate: (value) => isText(value) || typeof value === "boolean",
  map: (value) => isObject(value) && Object.values(value).every(isText),
};

function check(value: unknown, type: string, where: string, depth: number): void {
  if (type.endsWith("[]")) {
    if (!Array.isArray(value)) throw malformed(`${where} is not a list`);
    for (const item of value) check(item, type.slice(0, -2), where, depth);
  } else if (type in PLAIN_TYPES) {
    if (!PLAIN_TYPES[type](value)) throw malformed(`${where} is not of type ${type}`);
  } else {
    if (!isObject(value)) throw malformed(`${where} is not an object`);
    if (type === "Node" && ++depth > MAX_NODE_DEPTH) throw tooDeep();
    const { fields, required } = SHAPES[type];
    for (const key of required) if (value[key] === undefined) throw malformed(`${where} has no ${key}`);
    for (const key in fields) if (value[key] !== undefined) check(value[key], fields[key], key, depth);
  }
}

/** Checks the keys that the protocol knows. Later versions may add others. */
export function checked<Name extends keyof Messages>(name: Name, value: unknown): Messages[Name] {
  check(value, name, "the result", 0);
  return value as Messages[Name];
}

export const tooDeep = (): BridgeError =>
  new BridgeError("limit", `the reply nests more than ${MAX_NODE_DEPTH} nodes deep`);

/** Replaces each string in place. A node takes two levels: its object and its children. */
export function mapStrings(holder: unknown, change: (text: string, key: string) => string, depth = 0): void {
  if (!holder || typeof holder !== "object") return;
  if (depth > 2 * MAX_NODE_DEPTH + 8) throw tooDeep();
  for (const [key, value] of Object.entries(holder))
    if (typeof value === "string") (holder as Wire)[key] = change(value, key);
    else mapStrings(value, change, depth + 1);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw malformed("it is not JSON, or is cut off");
  }
}

/** The `result` of any reply, Android's doubly encoded form included. An error reply throws. */
export function decodeResult(reply: unknown): Wire {
  if (reply === null || reply === undefined || reply === "null")
    throw new BridgeError("no_reply", "the reply is null: the script did not run, or the page went away meanwhile");
  if (typeof reply !== "string")
    throw malformed(`it is of type ${typeof reply}; pass on the script's string as it came`);
  if (reply.length > MAX_REPLY_LENGTH) throw new BridgeError("limit", LONG_REPLY);
  let message = parse(reply);
  if (typeof message === "string") message = parse(message);
  mapStrings(message, wellFormed);
  if (!isObject(message) || !Number.isInteger(message.v)) throw malformed("it is not an axbridge message");
  if (message.v !== WIRE_VERSION)
    throw new BridgeError("unsupported", `the reply has wire version ${excerpt(message.v)}, not ${WIRE_VERSION}`);
  if (message.ok === false) {
    const { code, message: words, dispatched } = checked("Error", message.error);
    throw new BridgeError(
      code,
      words,
      dispatched && (dispatched === "yes" || dispatched === "no" ? dispatched : "unknown"),
    );
  }
  if (message.ok !== true || !isObject(message.result)) throw malformed("it has neither a result nor an error");
  return message.result;
}
