// The text format, written by the runtime's own renderer.
import { lineOf as runtimeLine } from "../../js/src/render/line";
import { renderText } from "../../js/src/render/text";
import type { AxNode } from "../../js/src/tree/node";
import type { Node, Snapshot } from "./generated/messages";

function asRuntimeNode(node: Node): AxNode {
  const { offscreen = false, ...state } = node.state || {};
  return { ...node, state, offscreen, children: node.children?.map(asRuntimeNode) } as unknown as AxNode;
}

/** One node's line. */
export const lineOf = (node: Node): string => runtimeLine(asRuntimeNode(node), false);

/** A tree in the text format. `page` gives what the text says besides: the address, and what was cut. */
export function formatText(tree: Node, page: Snapshot = {}, includeUrls = false): string {
  const viewport = { scrollY: page.viewport?.scrollY || 0 };
  return renderText(asRuntimeNode(tree), { ...page, url: page.url || "", viewport }, includeUrls);
}
