// JSON written by hand: pages replace JSON.stringify and add toJSON to prototypes.
import { wellFormed } from "./strings";

const SPECIAL = /["\\\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]/;
// Everything that some reader takes for a line break or a terminal command is escaped.
const CONTROL = /[\0-\x1f\x7f-\x9f\u2028\u2029]/g;

export function quote(text: string): string {
  if (SPECIAL.test(text))
    text = wellFormed(text)
      .replace(/\\/g, "\\\\")
      .replace(/"/g, '\\"')
      .replace(/\n/g, "\\n")
      .replace(CONTROL, (unit) => "\\u" + (0x10000 + unit.charCodeAt(0)).toString(16).slice(1));
  return '"' + text + '"';
}

/** Leaves out keys whose value is undefined. */
export function stringify(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return isFinite(value) ? "" + value : "0";
  if (typeof value !== "object" || !value) return "" + value;
  let out = "";
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) out += (i ? "," : "") + stringify(value[i]);
    return "[" + out + "]";
  }
  const keys = Object.keys(value);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) out += (out ? "," : "") + quote(key) + ":" + stringify(member);
  }
  return "{" + out + "}";
}
