// The pointer on the picture. With Select it chooses a node, and with Touch it is a finger.
import type { Bounds, Point } from "../src/generated/messages";
import { byId } from "./dom";
import { change, isInside, isLive, model, type Row } from "./model";
import { focusEntry, takesEntry } from "./node";
import { isOnScreen } from "./screen";
import { act, ask, select } from "./server";
import { reveal } from "./tree";

const SLOP = 12;
const LONG_PRESS_MS = 500;
const REST_MS = 150;
const LINE_HEIGHT = 40;

const screen = byId("screen");
const isTouching = (): boolean => document.body.classList.contains("touching");

/** In the page's CSS pixels. */
function pointOf({ clientX, clientY }: MouseEvent): Point {
  const box = screen.getBoundingClientRect();
  const scale = model.state.size![0] / box.width;
  return { x: Math.round((clientX - box.left) * scale), y: Math.round((clientY - box.top) * scale) };
}

const holds = (box: Bounds, { x, y }: Point, margin = 0): boolean =>
  x >= box.x - margin && y >= box.y - margin && x <= box.x + box.width + margin && y <= box.y + box.height + margin;
const liesIn = (box: Bounds, outer: Bounds): boolean =>
  holds(outer, box, 2) && holds(outer, { x: box.x + box.width, y: box.y + box.height }, 2);
const areaOf = ({ node: { bounds } }: Row): number => bounds!.width * bounds!.height;

/** Boxes don't tell what lies on top, so this takes the smallest, in the last dialog if one is there. */
function rowAt(point: Point, within?: Bounds): Row | undefined {
  let rows = model.rows.filter((row) => isOnScreen(row) && holds(row.node.bounds!, point));
  const dialog = rows.filter(({ node }) => /dialog$/.test(node.role)).pop();
  if (within) rows = rows.filter(({ node }) => liesIn(node.bounds!, within));
  else if (dialog) rows = rows.filter((row) => isInside(row, dialog));
  const [smallest] = rows.reverse().sort((a, b) => areaOf(a) - areaOf(b));
  for (let row: Row | undefined = smallest; row; row = row.parent)
    if (row.node.interactive && row.node.role !== "generic") return row;
  return smallest;
}

/** For a click, the page itself is asked what is on top. */
async function selectAt(at: Point): Promise<Row | undefined> {
  const { bounds } = isLive() ? await ask<{ bounds: Bounds }>({ do: "pick", at }) : { bounds: undefined };
  const row = (bounds && rowAt(at, bounds)) || rowAt(at);
  if (!row) return undefined;
  reveal(row);
  await select(row);
  return row;
}

async function tap(at: Point): Promise<void> {
  const guess = rowAt(at);
  const row = guess && takesEntry(guess) ? await selectAt(at) : undefined;
  if (row && takesEntry(row)) focusEntry();
  else await act({ method: "click" }, at);
}

let down: { at: Point; time: number } | undefined;
let movedAt = 0;

screen.onpointerdown = (event) => {
  if (event.button) return;
  down = { at: pointOf(event), time: event.timeStamp };
  screen.setPointerCapture(event.pointerId);
};

screen.onpointermove = (event) => {
  movedAt = event.timeStamp;
  const hovered = rowAt(pointOf(event));
  if (hovered === model.hovered) return;
  change({ hovered });
  if (hovered && !isTouching()) reveal(hovered, false);
};

screen.onpointerleave = () => {
  change({ hovered: undefined });
  if (model.selection && !model.selection.isGone && !isTouching()) reveal(model.selection.row, false);
};

screen.onpointerup = (event) => {
  if (!down) return;
  const { at, time } = down;
  down = undefined;
  const end = pointOf(event);
  const [x, y] = [end.x - at.x, end.y - at.y];
  if (!isTouching()) void selectAt(at);
  else if (!isLive()) return;
  else if (Math.hypot(x, y) > SLOP)
    void act({ method: event.timeStamp - movedAt > REST_MS ? "drag" : "swipe", x, y }, at);
  else if (event.timeStamp - time >= LONG_PRESS_MS) void act({ method: "longPress" }, at);
  else void tap(at);
};

let unsent = { x: 0, y: 0 };
let isScrolling = false;

/** Turns of the wheel add up while the page is still busy with the last. */
screen.onwheel = async (event) => {
  if (!isLive() || event.ctrlKey) return;
  event.preventDefault();
  const unit = event.deltaMode ? LINE_HEIGHT : 1;
  unsent = { x: unsent.x + event.deltaX * unit, y: unsent.y + event.deltaY * unit };
  if (isScrolling) return;
  isScrolling = true;
  while (Math.abs(unsent.x) >= 1 || Math.abs(unsent.y) >= 1) {
    const step = Math.abs(unsent.x) > Math.abs(unsent.y) ? { x: unsent.x } : { y: unsent.y };
    unsent = { x: 0, y: 0 };
    await ask({ do: "act", step: { method: "scroll", ...step }, at: pointOf(event) });
  }
  isScrolling = false;
};

for (const tool of document.getElementsByName("tool") as NodeListOf<HTMLInputElement>)
  tool.onchange = () => document.body.classList.toggle("touching", tool.value === "touch");
