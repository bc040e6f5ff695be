import { Refusal, refuse } from "./errors";
import { quote, stringify } from "./json";
import { readParams } from "./params";
import { tidyRefs } from "./refs";
import { session } from "./shared";
import { shorten, table } from "./strings";

/** Whatever a method puts in `details` joins its error, if it fails. */
export type Method = (params: object, details: object) => object;

/** Applies the parameters that every method takes, and gives the rest. */
function enter(given: unknown): object {
  if (CHECKS_PARAMS && (typeof given !== "object" || !given))
    refuse("bad_request", "The parameters must be an object.");
  const rest = Object.assign(table<unknown>(), given);
  const { firstRef, documentId } = rest;
  if (CHECKS_PARAMS && !readParams({ firstRef, documentId }, { firstRef: 1, documentId: "" }).firstRef)
    refuse("bad_request", "The option firstRef must be 1 or more.");
  delete rest.firstRef;
  delete rest.documentId;
  const state = session();
  if ((firstRef as number) > state.nextRef) state.nextRef = firstRef as number;
  if (CHECKS_PARAMS && documentId && documentId !== state.documentId)
    refuse("stale_ref", "The page has navigated since that snapshot. Take a new snapshot.");
  return rest;
}

function errorOf(thrown: unknown): object {
  if (thrown instanceof Refusal) return { code: thrown.code, message: thrown.message };
  const cause = quote(shorten("" + thrown, 200));
  return { code: "internal", message: `The page may have altered built-ins: ${cause}` };
}

export const success = (result: object): string => stringify({ v: 1, ok: true, result });

/** Runs a method, and gives its reply. */
export function reply(method: Method, params: unknown, details: object = {}): string {
  try {
    const result = method(enter(params), details);
    tidyRefs();
    return success(result);
  } catch (thrown) {
    return stringify({ v: 1, ok: false, error: Object.assign(errorOf(thrown), details) });
  }
}
