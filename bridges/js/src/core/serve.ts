import { Refusal, refuse } from "./errors";
import { quote, stringify } from "./json";
import { readParams } from "./params";
import { tidyRefs } from "./refs";
import { type Main, session } from "./shared";
import { shorten, table } from "./strings";

export type Method = (params: object) => object;

/** Applies the parameters that every method takes, and gives the rest. */
function enter(given: unknown): object {
  const rest = Object.assign(table<unknown>(), given);
  const { firstRef, documentId } = readParams(
    { firstRef: rest.firstRef, documentId: rest.documentId },
    { firstRef: 1, documentId: "" },
  );
  delete rest.firstRef;
  delete rest.documentId;
  const state = session();
  if (firstRef > 1e15) refuse("bad_request", "The option firstRef is too large.");
  if (firstRef > state.nextRef) state.nextRef = firstRef;
  if (documentId && documentId !== state.documentId)
    refuse("stale_ref", "The page has navigated since that snapshot. Take a new snapshot.");
  return rest;
}

export function errorOf(thrown: unknown): object {
  if (thrown instanceof Refusal) return Object.assign({ code: thrown.code, message: thrown.message }, thrown.details);
  const cause = quote(shorten("" + thrown, 200));
  return { code: "internal", message: `axbridge failed on this page, which may have altered built-ins: ${cause}` };
}

/** Makes the function behind a script, which answers every call with a reply string. */
export function serve(methods: Record<string, Method>): Main {
  const known = Object.assign(table<Method>(), methods);
  return (name, params) => {
    try {
      const method = known[name] || refuse("bad_request", `Unknown method ${quote("" + name)}.`);
      const result = method(enter(params));
      tidyRefs();
      return `{"v":1,"ok":true,"result":${stringify(result)}}`;
    } catch (thrown) {
      try {
        return `{"v":1,"ok":false,"error":${stringify(errorOf(thrown))}}`;
      } catch {
        return '{"v":1,"ok":false,"error":{"code":"internal","message":"The page altered built-in objects."}}';
      }
    }
  };
}
