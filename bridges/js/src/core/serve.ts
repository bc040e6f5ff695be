import { enterPlacement, joining } from "../frames/placement";
import { WIRE_VERSION } from "../generated/messages";
import { EVERY_CALL } from "../generated/params";
import { hideValues } from "../secrets/scrub";
import { enterCaller } from "./callers";
import { Refusal, refuse } from "./errors";
import { quote, stringify } from "./json";
import { readParams } from "./params";
import { tidyRefs } from "./refs";
import { session } from "./shared";
import { shorten, table } from "./strings";

/** Whatever a method puts in `details` joins its error, if it fails. */
export type Method = (params: object, details: object) => object;

export function checkDocument(documentId: string): void {
  if (documentId !== session().documentId && documentId !== joining.placement?.pageId)
    refuse("stale_ref", "The page has navigated since that snapshot. Take a new snapshot.");
}

/** Applies the parameters that every method takes, and gives the rest. */
function enter(given: unknown): object {
  if (typeof given !== "object" || !given) refuse("bad_request", "The parameters must be an object.");
  const common = table<unknown>();
  const rest = table<unknown>();
  const names = Object.keys(EVERY_CALL);
  for (const key of Object.keys(given)) (names.includes(key) ? common : rest)[key] = (given as typeof rest)[key];
  const { firstRef, documentId, caller, joins, placement } = readParams(common, EVERY_CALL);
  if (!firstRef) refuse("bad_request", "The option firstRef must be 1 or more.");
  const state = session();
  if (firstRef > state.nextRef) state.nextRef = firstRef;
  enterPlacement(joins, placement);
  enterCaller(caller, firstRef);
  if (documentId) checkDocument(documentId);
  return rest;
}

function errorOf(thrown: unknown): object {
  if (thrown instanceof Refusal) return { code: thrown.code, message: hideValues(thrown.message) };
  const cause = quote(shorten(hideValues("" + thrown), 200));
  return { code: "internal", message: `The page may have altered built-ins: ${cause}` };
}

export const success = (result: object): string => stringify({ v: WIRE_VERSION, ok: true, result });

/** Runs a method, and gives its reply. */
export function reply(method: Method, params: unknown, details: object = {}): string {
  try {
    const result = method(enter(params), details);
    tidyRefs();
    return success(result);
  } catch (thrown) {
    return stringify({ v: WIRE_VERSION, ok: false, error: Object.assign(errorOf(thrown), details) });
  }
}
