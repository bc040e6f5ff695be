// Whether an outcome is one that a model could not have planned for, so that a batch must stop.
import type { Action } from "../act/action";
import type { Outcome } from "../generated/messages";
import type { Change } from "../live/diff";
import { type AxNode, eachNode } from "../tree/node";

interface Seen extends Pick<Outcome, "opened" | "download" | "pending" | "errors"> {
  changes: Change[];
  isRejected: boolean;
  hasEffect: boolean;
  /** The target, read back. */
  node?: AxNode;
}

/** The controls to which actions have given a value. */
const valued = new WeakSet<Element>();

const contentOf = (node: AxNode): string => `${node.state?.checked} ${node.value}`;

function surpriseOfChange({ wire, source, old }: Change, subject?: Element): string | undefined {
  let found: string | undefined;
  if (wire.op === "add")
    eachNode(source, ({ role }) => (found ||= /dialog$|^alert$/.test(role) ? `a new ${role} shows` : undefined));
  if (!old) return found;
  if (source.state?.invalid && !old.state?.invalid) return "a field is invalid";
  const { el } = source.item;
  // Checking a radio is meant to clear another.
  const isUndone = el !== subject && valued.has(el) && source.role !== "radio" && contentOf(source) !== contentOf(old);
  return isUndone ? "a field that was set before has changed" : undefined;
}

export function surpriseIn(act: Action, seen: Seen): string | undefined {
  if (act.setsValue && act.subject) valued.add(act.subject);
  if (seen.isRejected || (act.setsValue && seen.node?.state?.invalid)) return "a field is invalid";
  if (seen.opened || seen.download) return "a window or a download opened";
  if (seen.errors) return "the page had an error";
  if (seen.pending) return "the page is still at work";
  const isConfirmed = seen.hasEffect || act.setsValue || act.report.node || act.part;
  if (!isConfirmed) return "nothing was seen to happen";
  return seen.changes.map((change) => surpriseOfChange(change, act.subject)).find(Boolean);
}
