// What each caller was last told about each ref, so that an action can't hit an element that has changed since.
import { refPrefix } from "../frames/placement";
import { session } from "./shared";

/** What an element stood for. */
export interface Meaning {
  role: string;
  name?: string;
  nameHash?: number;
  hint?: string;
}

export interface Told extends Meaning {
  ref?: string;
  children?: Told[];
}

/** A view or a bridge. Calls that name none count as one more. */
export interface Caller {
  id: string;
  /** Its refs below this number came from earlier documents, unless it has been told of them in this one. */
  firstRef: number;
  meanings: WeakMap<Node, Meaning>;
}

/** One that is forgotten starts again with a higher `firstRef`, so its refs are stale rather than unchecked. */
const MAX_CALLERS = 32;

let current: Caller;

export const currentCaller = (): Caller => current;

export function enterCaller(id: string, firstRef: number): void {
  const state = session();
  const callers = state.callers || (state.callers = []);
  const index = callers.findIndex((caller) => caller.id === id);
  current = index < 0 ? { id, firstRef: id ? firstRef : 1, meanings: new WeakMap() } : callers.splice(index, 1)[0];
  callers.push(current);
  if (callers.length > MAX_CALLERS) callers.shift();
}

/** Notes that the caller is given this node and its children. */
export function tell(node: Told, caller = current): void {
  const source = node.ref && session().targets[node.ref.slice(refPrefix().length)];
  if (source)
    caller.meanings.set(source, { role: node.role, name: node.name || "", nameHash: node.nameHash, hint: node.hint });
  const children = node.children;
  if (children) for (let i = 0; i < children.length; i++) tell(children[i], caller);
}
