// Tells the host where the frames of other origins are, so that it can join their trees to this one.
import { documentElement, flatParent, ownerDocument } from "../core/dom";
import { stringify } from "../core/json";
import { refNumber, refOf } from "../core/refs";
import { session } from "../core/shared";
import { MAX_NODE_DEPTH, type Slot } from "../generated/messages";
import type { Item } from "../read/item";
import { intersect, onScreenPart } from "../read/layout";
import { Frame } from "../read/reading";
import { addressBook, STEP } from "../read/selectors";
import { lineOf } from "../render/line";
import type { AxNode } from "../tree/node";
import { placeOfFrame } from "./elements";
import { inTopViewport, joining, type Placement, prefixInside, topVisualViewport } from "./placement";

/** What is hidden or kept secret has no content to join. */
export const canJoin = (item: Item): boolean => !item.hidden && !item.inert && !item.secret;

function routeTo(el: Element): string[] {
  const addressOf = addressBook();
  const doc = ownerDocument(el)!;
  const owner = doc !== document && flatParent(documentElement(doc));
  const { selector } = addressOf(el);
  return owner ? [...routeTo(owner), selector.slice((addressOf(owner).selector + STEP).length)] : [selector];
}

function placementOf(item: Item, refPrefix: string, depth: number, indent: number): Placement {
  const { x, y, scale, clip } = Frame.inside(item);
  const { left, top, right, bottom } = intersect(clip, onScreenPart());
  const outer = joining.placement;
  return {
    pageId: outer?.pageId || session().documentId,
    refPrefix,
    ...inTopViewport(x, y),
    scale: scale * (outer?.scale || 1),
    shown: {
      left: (left - x) / scale,
      top: (top - y) / scale,
      right: (right - x) / scale,
      bottom: (bottom - y) / scale,
    },
    visualViewport: topVisualViewport(),
    depth: Math.min(depth + (outer?.depth || 0), MAX_NODE_DEPTH - 2),
    indent,
  };
}

/** `depth` counts the levels of this document's tree above the element. */
export function slotOf(item: Item, depth: number, indent = 0): Slot {
  const el = item.el as HTMLIFrameElement;
  const ref = refOf(el);
  const refPrefix = prefixInside(refNumber(ref));
  return {
    ref,
    refPrefix,
    placement: stringify(placementOf(item, refPrefix, depth, indent)),
    route: routeTo(el),
    place: placeOfFrame(el),
  };
}

function indentAfter(line: string, text = ""): number {
  const found = text.split("\n").find((each) => each.trim().startsWith(line + " "));
  return found ? found.search(/\S/) + 1 : 0;
}

/** The key `frames` for a result that comes from this finished tree, and from this text of it. */
export function slotsIn(tree: AxNode, textOf = (): string | undefined => ""): { frames?: Slot[] } {
  if (!joining.isOn) return {};
  const frames: Slot[] = [];
  const path: number[] = [];
  const visit = (node: AxNode): void => {
    // A child of a node at the last level but one would be too deep.
    if (node.unavailable && canJoin(node.item) && path.length + (joining.placement?.depth || 0) < MAX_NODE_DEPTH - 1) {
      const { role, name, hint, interactive, ref } = node;
      const line = lineOf({ role, name, hint, interactive, ref } as AxNode, false);
      frames.push({ ...slotOf(node.item, path.length, indentAfter(line, textOf())), line, path: path.slice() });
    }
    node.children?.forEach((child, i) => {
      path.push(i);
      visit(child);
      path.pop();
    });
  };
  visit(tree);
  return { frames };
}
