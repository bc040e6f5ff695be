// One node as one line of the text format. axbridge/render mirrors this folder; a parity test holds them together.
import { quote, stringify } from "../core/json";

import { type AxNode, eachNode } from "../tree/node";

const PLAIN_WORD = /^[\w-]+$/;
const FEW_CHILDREN = 20;

/** A colour outside sRGB has spaces. */
const paint = (color: string): string => (/^[!#-~]+$/.test(color) ? color : quote(color));

/** The options of a native select, which go on the select's own line. */
function optionNames(select: AxNode): string[] {
  const names: string[] = [];
  eachNode(select, (node) => node.role === "option" && names.push(node.name || ""));
  return names;
}

function stateWords(node: AxNode): string {
  const state = node.state!;
  let words = "";
  for (const key of Object.keys(state)) {
    const value = state[key];

    // As in ARIA, a heading is of level 2 unless it says otherwise.
    if (key === "level" && value === 2 && node.role === "heading") continue;
    if (value === true) words += " " + key;
    else words += ` ${key}=${typeof value === "string" && !PLAIN_WORD.test(value) ? quote(value) : value}`;
  }
  return words;
}

/** True if the lines below spell out a node's name, as in a heading that holds a link. Punctuation may be missing. */
function childrenSayName(node: AxNode): boolean {
  const children = node.children;
  if (node.ref || !children || children.length > FEW_CHILDREN || !children.every((child) => child.name)) return false;
  const words = (text: string): string => text.replace(/[\s!-/:-@[-`{-~]/g, "").toLowerCase() || text;
  return words(children.map((child) => child.name).join("")) === words(node.name!);
}

export function lineOf(node: AxNode, urls: boolean): string {
  const { role, name, description } = node;
  let line: string;
  if (role === "text") line = quote(name || "");
  else {
    line = role === "generic" && node.interactive ? "clickable" : role;
    if (name && !childrenSayName(node)) line += " " + quote(name);
    if (node.hint) line += " ~" + quote(node.hint);
  }
  if (node.ref) line += " " + node.ref;
  if (node.inputType) line += " type=" + node.inputType;
  if (node.value) line += " value=" + quote(node.value);
  if (node.placeholder) line += " placeholder=" + quote(node.placeholder);
  // That of a link or button is nearly always a tooltip, which a finger can't raise, or text that has its own line.
  if (description && role !== "link" && role !== "button") line += " description=" + quote(description);
  if (node.state) line += stateWords(node);
  if (node.tag === "select" && node.children) line += " options=" + stringify(optionNames(node));
  if (node.unavailable) line += " unavailable=" + node.unavailable;
  if (node.cut) line += " cut=" + node.cut;
  if (urls && node.url) line += " url=" + quote(node.url);
  if (node.shape) line += " shape=" + node.shape;
  if (node.color) line += " color=" + paint(node.color);
  if (node.background) line += " background=" + paint(node.background);
  if (node.bounds) line += ` bounds=${node.bounds.x},${node.bounds.y},${node.bounds.width},${node.bounds.height}`;
  if (node.selector) line += " selector=" + quote(node.selector);
  if (node.attributes) line += " attributes=" + stringify(node.attributes);
  return line;
}
