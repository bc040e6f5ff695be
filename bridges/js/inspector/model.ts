// What the server says, and what the person has chosen. Every change redraws all panes from here.
import type { LocatorStep, Node } from "../src/generated/messages";

/** A kind (role, name, ref or detail) and a text. */
export type Part = [string, string];

export interface Row {
  depth: number;
  parts: Part[];
  node: Node;
  /** The rest is added here. The key stays the same from one tree to the next. */
  key: string;
  index: number;
  parent?: Row;
  hasChildren: boolean;
  /** In lower case, to search in. */
  words: string;
}

export interface Test {
  isOn: boolean;
  file: string | null;
  source: string;
  command: string;
  lines: { id: string; code: string; note: string }[];
}

export interface State {
  version: number;
  status?: "live" | "dialog" | "stuck" | "ended" | "opening" | "lost";
  trouble?: string;
  label?: string;
  url?: string;
  title?: string;
  size?: [number, number];
  mode?: string;
  cut?: number;
  tokens?: Record<string, number>;
  /** Empty if the counts are estimates. */
  encoding?: string;
  /** Tags of what must be fetched apart. */
  tree?: string;
  picture?: string;
  pictureTrouble?: string;
  errors?: string[];
  secrets?: string[];
  test?: Test;
}

export interface Answer {
  error?: string;
  effect?: string;
  lines?: { sign: string; depth: number; parts: Part[] }[];
}

export interface Selection {
  row: Row;
  isGone: boolean;
  locator?: { code?: string; steps?: LocatorStep[]; error?: string };
}

interface Model {
  state: State;
  rows: Row[];
  /** The tag of the tree that `rows` come from. */
  tree: string;
  query: string;
  hovered?: Row;
  selection?: Selection;
  result?: Answer;
  /** How many actions are under way. */
  working: number;
}

export const model: Model = { state: { version: 0 }, rows: [], tree: "", query: "", working: 0 };

const painters: (() => void)[] = [];

export const onChange = (paint: () => void): number => painters.push(paint);

export function change(news: Partial<Model> = {}): void {
  Object.assign(model, news);
  for (const paint of painters) paint();
}

export const isLive = (): boolean => model.state.status === "live";
export const isMatch = (row: Row): boolean => row.words.includes(model.query);

/** Links the rows of a tree as the server sends them. */
export function linked(rows: Row[]): Row[] {
  const seen = new Map<string, number>();
  const parents: Row[] = [];
  rows.forEach((row, index) => {
    const likeness = row.node.ref || `${row.node.role} ${row.node.name}`;
    seen.set(likeness, (seen.get(likeness) || 0) + 1);
    parents[row.depth] = Object.assign(row, {
      index,
      key: `${likeness} ${seen.get(likeness)}`,
      parent: parents[row.depth - 1],
      hasChildren: rows[index + 1]?.depth > row.depth,
      words: row.parts
        .map(([, text]) => text)
        .join(" ")
        .toLowerCase(),
    });
  });
  return rows;
}

export function isInside(row: Row | undefined, ancestor: Row): boolean {
  while (row && row !== ancestor) row = row.parent;
  return !!row;
}
