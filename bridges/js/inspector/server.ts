// Talks to `axbridge inspect`.
import type { Point, RecordedStep } from "../src/generated/messages";
import { type Answer, change, linked, model, type Row, type Selection, type State } from "./model";

export type Step = Omit<RecordedStep, "id" | "time" | "url">;

const RETRY_MS = 2000;
const token = new URLSearchParams(location.search).get("token") || "";

export async function get(path: string, query: Record<string, string> = {}, init?: RequestInit): Promise<Response> {
  const response = await fetch(`${path}?${new URLSearchParams({ ...query, token })}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function ask<T>(request: object): Promise<Partial<T> & Answer> {
  try {
    return await (await get("do", {}, { method: "POST", body: JSON.stringify(request) })).json();
  } catch (error) {
    return { error: `The inspector did not answer: ${(error as Error).message}` } as Partial<T> & Answer;
  }
}

/** For a request that the person waits for. Its result or its error is shown. */
export async function order(request: object): Promise<Answer> {
  change({ working: model.working + 1 });
  const answer = await ask<object>(request);
  change({ working: model.working - 1, ...(answer.error || answer.effect ? { result: answer } : {}) });
  return answer;
}

export const act = (step: Step, at?: Point): Promise<Answer> => order({ do: "act", step, at });

async function locate(selection: Selection): Promise<void> {
  const asked = selection.row;
  const locator = await ask<Selection["locator"]>({ do: "locate", tree: model.tree, row: asked.index });
  // While the page changes under it, the locator that it had is better than none.
  if (!locator.error || !selection.locator) selection.locator = locator;
  change();
}

export async function select(row: Row): Promise<void> {
  if (model.selection?.row === row) return;
  const selection = { row, isGone: false };
  change({ selection });
  await locate(selection);
}

/** The selection moves to the same node of the new tree. One that has gone stays, to be expected hidden. */
async function loadTree(): Promise<void> {
  const response = await get("tree");
  const rows = linked(await response.json());
  const same = (old?: Row): Row | undefined => old && rows.find(({ key }) => key === old.key);
  const { selection } = model;
  const row = same(selection?.row);
  const saysMore = row && (row.words !== selection!.row.words || rows.length !== model.rows.length);
  if (selection) Object.assign(selection, { row: row || selection.row, isGone: !row });
  change({ rows, tree: JSON.parse(response.headers.get("ETag")!), hovered: same(model.hovered) });
  if (saysMore) void locate(selection!);
}

export async function follow(): Promise<never> {
  for (;;)
    try {
      const state: State = await (await get("state", { after: `${model.state.version}` })).json();
      change({ state });
      if (state.tree && state.tree !== model.tree) await loadTree();
    } catch {
      change({ state: { ...model.state, version: 0, status: "lost" } });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
}
