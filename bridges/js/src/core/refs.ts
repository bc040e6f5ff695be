import { refPrefix } from "../frames/placement";
import { currentCaller } from "./callers";
import { defaultView, isConnected, isInPage, ownerDocument } from "./dom";
import { refuse } from "./errors";
import { session } from "./shared";

export const isRef = (text: string): boolean => /^e\d+$/.test(text);

/** NaN for a ref of another document. */
export function refNumber(ref: string): number {
  const digits = ref.slice(refPrefix().length);
  return ref.startsWith(refPrefix()) && !/^0\d/.test(digits) ? +digits : NaN;
}

/** Lets go of nodes that left the page (Chromium 69 has no WeakRef). One that returns keeps its ref. */
function sweep(): void {
  const state = session();
  state.untilSweep = 256;
  for (const ref of Object.keys(state.targets)) {
    const node = state.targets[ref]!;
    if (isConnected(node) && defaultView(ownerDocument(node))) state.untilSweep++;
    else delete state.targets[ref];
  }
}

export function refOf(node: Node): string {
  const state = session();
  let ref = state.refs.get(node);
  if (!ref) state.refs.set(node, (ref = state.nextRef++));
  if (!state.targets[ref]) {
    state.targets[ref] = node;
    state.untilSweep--;
  }
  return refPrefix() + ref;
}

/** Ends the meaning of a node's ref. The node gets a new one when it is next given out. */
export function retireRef(node: Node): void {
  session().refs.delete(node);
}

/** Ends a call that may have handed out refs. */
export function tidyRefs(): void {
  if (session().untilSweep < 0) sweep();
}

/** `ofThisDocument` is true if the ref is known to come from here. Else the caller may have it from an earlier page. */
export function targetOf(ref: string, ofThisDocument = false): Node {
  const state = session();
  const caller = currentCaller();
  const number = refNumber(ref);
  if (isNaN(number)) refuse("unsupported", `The ref ${ref} is in another document, which this call can't reach.`);
  const node = state.targets[number];
  if (!ofThisDocument && number < caller.firstRef && !(node && caller.meanings.get(node)))
    refuse("stale_ref", `The ref ${ref} is from an earlier page. Take a new snapshot.`);
  if (node && isInPage(node)) {
    if (state.refs.get(node) === number) return node;
    refuse("changed", `The row that held ${ref} now shows something else. Take a new snapshot.`);
  }
  if (number >= state.nextRef) refuse("not_found", `No element has the ref ${ref}. Take a new snapshot.`);
  return refuse("stale_ref", `The element ${ref} is no longer in the page. Take a new snapshot.`);
}
