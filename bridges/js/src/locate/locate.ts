// The method "locate".
import { tell } from "../core/callers";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { readParams } from "../core/params";
import { refOf } from "../core/refs";
import { shorten } from "../core/strings";
import { slotsIn } from "../frames/slots";
import type { Located } from "../generated/messages";
import { LOCATE } from "../generated/params";
import { finish } from "../tree/finish";
import { ownKeys } from "../tree/node";
import { candidateLine, nearestTo } from "./nearest";
import { follow, MAX_TEXT, readScene } from "./scene";
import { readStep, textOf } from "./step";

export function locate(params: object): Located {
  const given = readParams(params, LOCATE);
  if (!given.steps.length) refuse("bad_request", "Give a locator one step or more.");
  const scene = readScene(given);
  const steps = given.steps.map(readStep);
  const { found, reached, candidates } = follow(scene, steps);
  const shown = found.slice(0, given.most);
  const texts = shown.map((node) => shorten(textOf(node), MAX_TEXT));
  const nearest = found.length ? [] : nearestTo(steps[reached], candidates).map(candidateLine);
  finish(scene.tree, scene.options);
  const nodes = shown.map((node) => ({ ...ownKeys(node), ref: refOf(node.item.el) }));
  for (const node of nodes) tell(node);
  return { ...pageIdentity(), count: found.length, nodes, texts, reached, nearest, ...slotsIn(scene.tree) };
}
