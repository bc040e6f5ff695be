// The tree of what a user can see just now, for outcomes and waits. A snapshot also keeps what is transparent.
import type { Options } from "../core/options";
import { isTransparent } from "../read/opacity";
import { readingFor, readTree, withAllRedacted } from "../snapshot";
import type { AxNode } from "../tree/node";

/** A real control stays: pages put transparent ones over what they draw. */
function prune(node: AxNode): boolean {
  if (node.interactive && node.role !== "generic") return true;
  const children = (node.children || []).filter(prune);
  node.children = children.length ? children : undefined;
  return !!node.children || !isTransparent(node.item);
}

/** It keeps every secret that any caller has named. */
export function readSeen(options: Options): AxNode {
  const reading = readingFor(withAllRedacted(options));
  reading.skipsTransparentText = true;
  const tree = readTree(options, reading);
  prune(tree);
  return tree;
}
