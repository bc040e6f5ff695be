// The nodes that need no line in the text format, as the lines round them say as much.

import type { AxNode } from "../tree/node";

/** Text and links, which read the same in one list item as across several. */
const isProse = (node: AxNode): boolean => /^(text|link|list)$/.test(node.role);

/** `line` is what the node's line would be. The node's children take its place. */
export function isImplied(line: string, node: AxNode, parent: AxNode): boolean {
  const children = node.children;
  // The heading of a card that is one link: the link's line has its words.
  if (!children)
    return (
      !!parent.interactive &&
      parent.role !== "generic" &&
      node.role === "heading" &&
      !node.ref &&
      (parent.name || parent.hint || "").includes(node.name || "")
    );
  const single = children.length === 1;
  if (line === "list") return single || parent.role !== "listitem";
  if (line === "listitem" || line === "article")
    return (
      single ||
      !!children[0].interactive ||
      children[0].role === "heading" ||
      (line === "listitem" && children.every(isProse))
    );
  if (line === "cell") return single || (parent.children![1] === node && !parent.children![2]);
  if (line === "navigation") return parent.role === "banner" || parent.role === "contentinfo";
  return line === "table" || line === "form";
}
