// The text format: one node a line, one space of indent a level.
import { quote } from "../core/json";
import { shorten } from "../core/strings";
import { joining } from "../frames/placement";
import type { AxNode } from "../tree/node";
import { isImplied } from "./implied";
import { lineOf } from "./line";

export interface Cut {
  nodes?: number;
  texts?: number;
  flattened?: number;
}

/** What the text says besides the tree. */
export interface TextFrame {
  url: string;
  viewport: { scrollY: number };
  cut?: Cut;
  nextCursor?: string;
}

const URL_LENGTH = 200;

/** Adds the lines of `parent`'s children, and the node of each line. */
export function addLines(parent: AxNode, indent: string, urls: boolean, lines: string[], nodes: AxNode[]): void {
  const children = parent.children;
  if (!children || parent.tag === "select") return;
  for (let i = 0; i < children.length; i++) {
    let node = children[i];
    let line = lineOf(node, urls);
    const link = node.role === "heading" && node.children && node.children.length === 1 && node.children[0];
    if (link && link.role === "link" && /^heading( level=\d)?$/.test(line)) {
      line = `${lineOf(link, urls)} h${node.state!.level}`;
      node = link;
    }
    if (isImplied(line, node, parent)) addLines(node, indent, urls, lines, nodes);
    else {
      if (node.role === "cell" && !node.children && line.startsWith('cell "')) line = line.slice(5);
      lines.push(indent + line);
      nodes.push(node);
      if (node.children) addLines(node, indent + " ", urls, lines, nodes);
    }
  }
}

/** A clipped slide says nothing about where the screen ends. */
const isAway = (node: AxNode): boolean => node.offscreen && !(node.state && node.state.clipped);

/**
 * Marks the stretch of lines that is on the screen: the run where controls and headings on the screen most outnumber
 * offscreen lines. A control outside it that is on the screen all the same, such as in a fixed bar, says `onscreen`.
 */
function markScreen(lines: string[], nodes: AxNode[], scrolled: boolean): void {
  let start = 0;
  let end = 0;
  for (let i = 0, from = 0, sum = 0, best = 0; i < nodes.length; i++) {
    sum += isAway(nodes[i]) ? -1 : !nodes[i].offscreen && (nodes[i].interactive || nodes[i].role === "heading") ? 1 : 0;
    if (sum < 0) [from, sum] = [i + 1, 0];
    else if (sum > best) [start, end, best] = [from, i + 1, sum];
  }
  while (end < nodes.length && !isAway(nodes[end])) end++;
  if (!scrolled) start = 0;
  for (let i = 0; i < nodes.length; i++)
    if ((i < start || i >= end) && nodes[i].interactive && !nodes[i].offscreen) lines[i] += " onscreen";
  if (end < lines.length) lines.splice(end, 0, "-- screen ends --");
  if (start > 0) lines.splice(start, 0, "-- screen starts --");
}

function cutLines({ cut = {}, nextCursor }: TextFrame): string[] {
  const lines: string[] = [];
  if (cut.flattened) lines.push(`-- ${cut.flattened} deep nodes flattened --`);
  if (cut.texts) lines.push(`-- ${cut.texts} cut: read one whole with root=REF max_text_length=0 --`);
  if (cut.nodes) lines.push(`-- ${cut.nodes} more nodes: read on with cursor=${nextCursor} --`);
  return lines;
}

/** With an indent from its parent, a frame gives only the lines that go under its element's. */
export function renderText(tree: AxNode, frame: TextFrame, urls: boolean): string {
  const indent = " ".repeat(joining.placement?.indent || 0);
  const lines: string[] = [];
  const nodes: AxNode[] = [];
  addLines(tree, indent, urls, lines, nodes);
  if (!indent) {
    markScreen(lines, nodes, frame.viewport.scrollY > 0);
    const address = shorten(frame.url, URL_LENGTH);
    lines.unshift(`page ${quote(tree.name || "")} ${/^[!#-~]+$/.test(address) ? address : quote(address)}`);
  }
  return lines.concat(cutLines(frame).map((line) => indent + line)).join("\n");
}
