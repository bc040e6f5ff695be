import type { Change, Node } from "../generated/messages";
import { MAX_NODE_DEPTH } from "../generated/wire";
import { malformed } from "./errors";
import { checked, tooDeep } from "./reply";

const depthOf = (node: Node): number =>
  1 + (node.children || []).reduce((most, child) => Math.max(most, depthOf(child)), 0);

function withChildren(node: Node, children?: Node[]): Node {
  const copy = { ...node, children };
  if (!children?.length) delete copy.children;
  return copy;
}

function changed(at: Node, { op, node }: Change, [index, ...rest]: number[]): Node {
  if (index === undefined && op === "update") return withChildren(node, at.children);
  const children = [...(at.children || [])];
  const isLast = !rest.length && op !== "update";
  if (!(index >= 0 && index < children.length + +(isLast && op === "add")))
    throw malformed("a change's path is not in the tree");
  if (!isLast) children[index] = changed(children[index], { op, node, path: rest }, rest);
  else if (op === "add") children.splice(index, 0, node);
  else children.splice(index, 1);
  return withChildren(at, children);
}

/** The tree after the changes. `tree` stays as it was, and shares its unchanged nodes with the result. */
export function applyChanges(tree: Node, changes: readonly Change[]): Node {
  return changes.reduce((before, change) => {
    checked("Change", change);
    if (!["add", "remove", "update"].includes(change.op)) throw malformed("a change is of no known kind");
    if (change.path.length + depthOf(change.node) > MAX_NODE_DEPTH) throw tooDeep();
    return changed(before, change, change.path);
  }, tree);
}
