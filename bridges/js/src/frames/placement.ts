// What a frame of another origin knows of its place in the page. Its parent works that out, and the host passes it on.
import { refuse } from "../core/errors";
import { readParams, type Rules } from "../core/params";
import { MAX_NODE_DEPTH } from "../generated/messages";
import type { Box } from "../read/layout";

export interface Placement {
  /** The id of the top document, which the host's nodes carry. */
  pageId: string;
  refPrefix: string;
  /** The frame's origin and scale in the top viewport. */
  x: number;
  y: number;
  scale: number;
  /** The part of the frame's own viewport that is on the screen. */
  shown: Box;
  /** The top document's. */
  visualViewport: object;
  /** The levels of the joined tree above the frame's element. */
  depth: number;
  /** The indent of its lines in its parent's text; 0 if its text stands alone. */
  indent: number;
}

const RULES: Rules<Placement> = {
  pageId: { type: "string", default: "" },
  refPrefix: { type: "string", default: "" },
  x: { type: "number", default: 0 },
  y: { type: "number", default: 0 },
  scale: { type: "number", default: 1 },
  shown: { type: "object", default: undefined, required: true },
  visualViewport: { type: "object", default: undefined },
  depth: { type: "integer", default: 0 },
  indent: { type: "integer", default: 0 },
};

/** As the latest call left it, for the work that goes on between calls too. */
export const joining: { isOn: boolean; placement?: Placement } = { isOn: false };

export function enterPlacement(joins: boolean, text: string): void {
  const placement = text ? readParams(JSON.parse(text), RULES) : undefined;
  if (
    placement &&
    (!/^e0\d+$/.test(placement.refPrefix) || Math.max(placement.depth, placement.indent) > MAX_NODE_DEPTH)
  )
    refuse("bad_request", "The placement must be one that the frame's parent gave.");
  joining.isOn = joins;
  joining.placement = placement;
}

/**
 * For work that goes on between calls, whatever those calls say: it joins frames if it did when it began, and a frame's
 * lines stay lines for under its element, with an indent of 1. Only the frame's place on the screen follows the calls.
 */
export function keepJoining(): <T>(work: () => T) => T {
  const { isOn } = joining;
  let { placement } = joining;
  return (work) => {
    const ofLatestCall = { ...joining };
    placement &&= { ...(joining.placement || placement), indent: 1 };
    Object.assign(joining, { isOn, placement });
    try {
      return work();
    } finally {
      Object.assign(joining, { placement: undefined }, ofLatestCall);
    }
  };
}

/**
 * A frame's refs begin with its element's ref, so no two documents give the same one. The frame at e12 has the prefix
 * e0212: a 0, which begins no other ref, the number's length, and the number.
 */
export const refPrefix = (): string => joining.placement?.refPrefix || "e";
export const prefixInside = (number: number): string => `${refPrefix()}0${`${number}`.length}${number}`;

/** A point of this viewport in the top one. */
export function inTopViewport(x: number, y: number): { x: number; y: number } {
  const at = joining.placement;
  return at ? { x: at.x + x * at.scale, y: at.y + y * at.scale } : { x, y };
}

export function fromTopViewport(x: number, y: number): { x: number; y: number } {
  const at = joining.placement;
  return at ? { x: (x - at.x) / at.scale, y: (y - at.y) / at.scale } : { x, y };
}

export function topVisualViewport(): object {
  const { offsetLeft: x, offsetTop: y, width, height } = visualViewport!;
  return joining.placement?.visualViewport || { x, y, width, height };
}
