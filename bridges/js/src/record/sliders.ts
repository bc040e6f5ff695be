// A touch on a slider or its track is recorded as the value that it led to, which holds on any screen.
import { isInPage } from "../core/dom";
import { bestSteps } from "../locate/best";
import { look } from "../snapshot";
import { type AxNode, eachNode } from "../tree/node";
import { hasOwnText, type Subject } from "./subject";
import type { Deed } from "./tape";

/** A track may be a sibling of its handle, or of the handle's wrapper. */
const LEVELS = 3;

/** Gives the step, once a slider has moved. */
export type Slide = () => Deed | undefined;

const valueOf = ({ item: { el } }: AxNode): string => (isInPage(el) && look().itemOf(el).attr("aria-valuenow")) || "";

function slidersAt({ scene, node }: Subject): AxNode[] {
  if (node.role === "slider") return [node];
  const found: AxNode[] = [];
  let at: AxNode | undefined = node;
  for (let level = 0; level < LEVELS && !found.length && at?.role === "generic" && !hasOwnText(at); level++) {
    eachNode(at, (each) => each.role === "slider" && found.push(each));
    at = scene.parents.get(at);
  }
  return found;
}

/** It must come before the page's own listeners. */
export function watchSliders(subject: Subject): Slide {
  const sliders = slidersAt(subject);
  const before = sliders.map(valueOf);
  return () => {
    const moved = sliders.find((slider, index) => valueOf(slider) && valueOf(slider) !== before[index]);
    return moved && { method: "fill", steps: bestSteps(subject.scene, moved), text: valueOf(moved) };
  };
}
