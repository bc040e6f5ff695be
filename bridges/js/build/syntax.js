// What the steps share: reading a bundle, and editing its text.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { analyze } from "eslint-scope";

export const read = (code) => parse(code, { ecmaVersion: 2017, ranges: true });

export const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

export const replace = ({ start, end }, text) => ({ start, end, text });

export function edit(code, edits) {
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start || b.end - a.end))
    code = code.slice(0, start) + text + code.slice(end);
  return code;
}

/** Gives a bundle's nodes, each with its `parent`, and its scopes. */
export function readScopes(code) {
  const tree = read(code);
  const nodes = [];
  full(tree, (node) => nodes.push(node));
  const manager = analyze(tree, { ecmaVersion: 2017, sourceType: "module" });
  (function adopt(parent) {
    for (const child of Object.values(parent).flat())
      if (child?.type) adopt(Object.defineProperty(child, "parent", { value: parent, configurable: true }));
  })(tree);
  return { nodes, scopes: manager.scopes, declaredBy: (node) => manager.getDeclaredVariables(node) };
}
