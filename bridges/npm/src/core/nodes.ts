// Nodes are plain data. This remembers which document each one came from.
import type { Node } from "../generated/messages";
import { badRequest } from "./errors";
import { isObject } from "./reply";

/** A node, its ref, or a selector that matches one element. */
export type Target = Node | string;

const documents = new WeakMap<Node, string>();

/** A node and all that are in it, in document order. */
export function walk(node: Node, all: Node[] = []): Node[] {
  all.push(node);
  for (const child of node.children || []) walk(child, all);
  return all;
}

export function adopt(top: Node, documentId?: string): Node {
  if (documentId) for (const node of walk(top)) documents.set(node, documentId);
  return top;
}

/** A node goes with all that the runtime needs to tell that the element is still the same. A copy is only its ref. */
export function targetToWire(target?: Target | null): unknown {
  if (typeof target === "string" || target === undefined || target === null) return target;
  if (!isObject(target)) throw badRequest("give a node, or a ref such as e12");
  const { ref, selector, role, name = "", nameHash, hint } = target;
  const documentId = documents.get(target);
  return ref && !documentId ? ref : { ref, selector, role, name, nameHash, hint, documentId };
}
