// Finds nodes in a snapshot.
import { hash } from "../../../js/src/core/strings";
import type { Node, State } from "../generated/messages";
import { SHAPES } from "../generated/wire";
import { lineOf } from "../text";
import { badRequest, BridgeError, excerpt } from "./errors";

/** A string matches a whole name or hint: exactly or, if no node does, ignoring case and spacing. */
export type Text = string | RegExp;

export interface Terms extends State {
  ref?: string;
  hint?: Text;
}

export interface Query extends Terms {
  role?: string;
  name?: Text;
}

const MAX_CANDIDATES = 8;

// Upper case first, so that "ß" and "ss" fold alike.
const loose = (text: string): string => text.replace(/\s+/g, " ").trim().toUpperCase().toLowerCase();

function withText(nodes: Node[], key: "name" | "hint", wanted?: Text): Node[] {
  if (wanted === undefined) return nodes;
  if (typeof wanted !== "string") return nodes.filter((node) => (node[key] || "").search(wanted) >= 0);
  const exact = nodes.filter(
    (node) => (node[key] || "") === wanted || (key === "name" && node.nameHash === hash(wanted)),
  );
  return exact.length ? exact : nodes.filter((node) => loose(node[key] || "") === loose(wanted));
}

export function findAll(nodes: Node[], { role, name, ref, hint, ...state }: Query): Node[] {
  const states = Object.entries(state) as [keyof State, unknown][];
  for (const [key] of states) if (!(key in SHAPES.State.fields)) throw badRequest(`${excerpt(key)} is no state`);
  const fits = (node: Node): boolean =>
    (role ?? node.role) === node.role &&
    (ref ?? node.ref) === node.ref &&
    states.every(([key, value]) => (node.state?.[key] ?? false) === value);
  return withText(withText(nodes.filter(fits), "name", name), "hint", hint);
}

function listed(nodes: Node[]): string {
  const more = nodes.length > MAX_CANDIDATES ? `, and ${nodes.length - MAX_CANDIDATES} more` : "";
  return nodes.slice(0, MAX_CANDIDATES).map(lineOf).join(", ") + more || "none";
}

export function findOne(nodes: Node[], query: Query): Node {
  const found = findAll(nodes, query);
  if (found.length === 1) return found[0];
  const terms = Object.entries(query).filter(([, value]) => value !== undefined);
  const wanted = terms.map(([key, value]) => `${key}=${excerpt(value)}`).join(", ") || "an empty query";
  if (found.length) throw new BridgeError("ambiguous", `${found.length} nodes match ${wanted}: ${listed(found)}`);
  const word = loose(String(query.name ?? query.hint ?? ""));
  const alike = nodes.filter((node) => word && loose(node.name || node.hint || "").includes(word));
  const nearest = [...new Set(alike.concat(nodes.filter((node) => node.role === query.role)))];
  const candidates = nearest.length ? nearest : nodes.filter((node) => node.interactive);
  throw new BridgeError("not_found", `no node matches ${wanted}; the nearest are: ${listed(candidates)}`);
}
