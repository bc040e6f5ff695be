// From the element that took an event to the one that a test would name, and its locator.
import { areaOf, screenBox, shownBox } from "../finger/spot";
import type { LocatorStep } from "../generated/messages";
import { bestSteps, nodeOf } from "../locate/best";
import { follow, readScene, type Scene } from "../locate/scene";
import { readStep } from "../locate/step";
import { controlOf } from "../tree/labels";
import type { AxNode } from "../tree/node";
import { tape } from "./tape";

/** Of the screen. Something larger is a backdrop or a surface, on which the place of a tap matters. */
const LARGE = 1 / 3;
const ROW = 1 / 6;

export interface Subject {
  scene: Scene;
  node: AxNode;
  /** Missing if nothing tells the element from others. */
  steps?: LocatorStep[];
  /** A tap on its middle may do something else than the tap that was made. */
  byPoint: boolean;
}

export const matchesIn = (scene: Scene, steps: LocatorStep[]): AxNode[] => follow(scene, steps.map(readStep)).found;

const shareOfScreen = ({ item }: AxNode): number => areaOf(shownBox(item)) / areaOf(screenBox());
export const hasOwnText = ({ children = [] }: AxNode): boolean => children.some(({ role }) => role === "text");

function controlAround(scene: Scene, hit: AxNode): AxNode | undefined {
  for (let node: AxNode | undefined = hit; node; node = scene.parents.get(node)) {
    const control = node.tag === "label" && controlOf(node.item);
    const labelled = control && nodeOf(scene, control.el);
    if (labelled && labelled.interactive && labelled.item.el === control.el) return labelled;
    if (node.interactive) return node.role === "generic" && shareOfScreen(node) > LARGE ? undefined : node;
  }
  return undefined;
}

function isTelling(steps: LocatorStep[]): boolean {
  const { role, name, text, testId } = steps[steps.length - 1];
  return !!(name || text || testId) || !/^(generic|none|document)$/.test(role!);
}

/** It reads the page at once, so it must come before the page's own listeners. */
export function subjectOf(target: Element, scene = readScene(tape.options)): Subject {
  const hit = nodeOf(scene, target) || scene.tree;
  const control = controlAround(scene, hit);
  const node = control || hit;
  const found = node === scene.tree ? undefined : bestSteps(scene, node);
  const steps = found && isTelling(found) ? found : undefined;
  const isSurface = node.role === "slider" || hit.tag === "canvas";
  const byPoint = isSurface || !(control || hasOwnText(node) || shareOfScreen(node) < ROW);
  return { scene, node, steps, byPoint: byPoint || !steps };
}
