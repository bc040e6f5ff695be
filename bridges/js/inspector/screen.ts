// The picture of the page, with marks on the hovered, the selected and the found nodes.
import type { Bounds } from "../src/generated/messages";
import { byId, make, say, show } from "./dom";
import { isMatch, model, onChange, type Row } from "./model";
import { get } from "./server";

const MAX_MARKS = 200;
const LABEL_HEIGHT = 24;

const picture = byId<HTMLImageElement>("picture");
let wanted = "";

async function loadPicture(tag: string): Promise<void> {
  wanted = tag;
  const blob = await (await get("picture")).blob();
  if (wanted !== tag) return;
  const old = picture.src;
  picture.src = URL.createObjectURL(blob);
  URL.revokeObjectURL(old);
}

export function isOnScreen({ node: { bounds, state } }: Row): boolean {
  const [width, height] = model.state.size || [0, 0];
  if (!bounds || state?.offscreen || state?.clipped || !(bounds.width && bounds.height)) return false;
  return bounds.x < width && bounds.y < height && bounds.x + bounds.width > 0 && bounds.y + bounds.height > 0;
}

function mark(row: Row, tone: string, isLabelled: boolean): HTMLElement {
  const [width, height] = model.state.size!;
  const box = row.node.bounds as Bounds;
  const [left, top] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [right, bottom] = [Math.min(box.x + box.width, width), Math.min(box.y + box.height, height)];
  const label = [row.parts[0]?.[0] === "role" ? row.parts[0][1] : "text", row.node.ref].join(" ").trim();
  const el = make("span", `mark ${tone}`, isLabelled ? make("b", "", label) : "");
  if (top < LABEL_HEIGHT) el.classList.add(bottom < height - LABEL_HEIGHT ? "label-below" : "label-inside");
  el.classList.toggle("at-right", left > width * 0.6);
  const percents = [top / height, 1 - right / width, 1 - bottom / height, left / width];
  el.style.inset = percents.map((part) => `${part * 100}%`).join(" ");
  return el;
}

onChange(() => {
  const { state, rows, query, hovered, selection } = model;
  if (state.picture && state.picture !== wanted) loadPicture(state.picture).catch(() => (wanted = ""));
  show("screen", state.picture);
  say(
    "no-picture",
    state.picture ? "" : state.pictureTrouble ? `No picture: ${state.pictureTrouble}` : "Waiting for a picture…",
  );
  say("device", state.label);
  byId("device").title = [state.label, state.size?.join(" × ")].filter(Boolean).join(" · ");
  const selected = selection && !selection.isGone ? selection.row : undefined;
  const found = query ? rows.filter((row) => isMatch(row) && isOnScreen(row)).slice(0, MAX_MARKS) : [];
  const marks = found.map((row) => mark(row, "warn", false));
  const isHovering = !!hovered && hovered !== selected && isOnScreen(hovered);
  if (selected && isOnScreen(selected)) marks.push(mark(selected, "accent", !isHovering));
  if (isHovering) marks.push(mark(hovered, "hovered", true));
  byId("marks").replaceChildren(...marks);
});
