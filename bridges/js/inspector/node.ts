// The selected node: its locator, what can be done to it, and what can be expected of it.
import type { Node } from "../src/generated/messages";
import { button, byId, copies, field, fill, make, onSubmit, python, say, show } from "./dom";
import { isInside, isLive, model, onChange, type Row, type Selection } from "./model";
import { isOnScreen } from "./screen";
import { act, type Step } from "./server";

type Offer = [label: string, step: Step];

const SWIPE = 200;
const FRAGILE = "Nothing tells it from its twins but its place, so this breaks when their order changes.";

const isToggle = ({ role }: Node): boolean => /^(checkbox|radio|switch)$/.test(role);
const takesText = ({ role, tag, inputType, state }: Node): boolean =>
  !state?.readonly &&
  tag !== "select" &&
  (/^(textbox|searchbox|spinbutton|slider)$/.test(role) ||
    (tag === "input" && (role === "combobox" || /date|time|month|week|color/.test(inputType || ""))));

/** A tap on it would bring up a keyboard or a picker, for which this pane stands in. */
export const takesEntry = ({ node }: Row): boolean =>
  node.tag === "select" || (takesText(node) && node.role !== "slider");
export const focusEntry = (): void => field(model.selection!.row.node.tag === "select" ? "option" : "text").focus();

const actOnIt = (step: Step) => act({ ...step, steps: model.selection!.locator!.steps });

function actions({ row, isGone }: Selection): Offer[] {
  const { node } = row;
  const isOn = node.state?.checked !== true;
  const offers: (Offer | false)[] = [
    isToggle(node) && (isOn || node.role !== "radio") && [isOn ? "Check" : "Uncheck", { method: "check", isOn }],
    ["Tap", { method: "click" }],
    takesText(node) && ["Press Enter", { method: "press", text: "Enter" }],
    ["Double tap", { method: "doubleClick" }],
    ["Long press", { method: "longPress" }],
    ["Swipe left", { method: "swipe", x: -SWIPE }],
    ["Swipe right", { method: "swipe", x: SWIPE }],
    !isOnScreen(row) && ["Scroll to it", { method: "scroll" }],
  ];
  return isGone ? [] : offers.filter((offer) => offer !== false);
}

function checks({ row: { node }, isGone }: Selection): Offer[] {
  const hasValue = takesText(node) || node.tag === "select";
  const offers: (Offer | false)[] = [
    ["Visible", { method: "toBeVisible" }],
    !hasValue && !isToggle(node) && ["Text", { method: "toHaveText" }],
    hasValue && !node.state?.filled && ["Value", { method: "toHaveValue" }],
    isToggle(node) &&
      (node.state?.checked ? ["Checked", { method: "toBeChecked" }] : ["Unchecked", { method: "notToBeChecked" }]),
    !!node.interactive &&
      (node.state?.disabled ? ["Disabled", { method: "toBeDisabled" }] : ["Enabled", { method: "toBeEnabled" }]),
  ];
  return isGone ? [["Hidden", { method: "toBeHidden" }]] : offers.filter((offer) => offer !== false);
}

function properties({ state, bounds, ...own }: Node): HTMLElement[] {
  const box = bounds && { bounds: `${bounds.x}, ${bounds.y}, ${bounds.width} × ${bounds.height}` };
  return Object.entries({ ...own, ...state, ...box }).reduce<HTMLElement[]>(
    (all, [key, value]) => [
      ...all,
      make("dt", "", key),
      make("dd", "", make("bdi", "", typeof value === "string" ? value : JSON.stringify(value))),
    ],
    [],
  );
}

const buttons = (offers: Offer[]): HTMLElement[] => offers.map(([label, step]) => button(label, () => actOnIt(step)));
const options = (labels: string[]): HTMLElement[] => labels.map((label) => new Option(label, label));

onSubmit("entry", async () => {
  const secret = field("secret").value;
  const { error } = await actOnIt({ method: "fill", ...(secret ? { secret } : { text: field("text").value }) });
  if (!error) field("text").value = "";
});
onSubmit("choice", () => actOnIt({ method: "select", names: [field("option").value] }));
field("secret").onchange = () => (field("text").disabled = !!field("secret").value);
copies("copy-locator", () => model.selection?.locator?.code || "");

let shownKey = "";

onChange(() => {
  const { selection, rows, state } = model;
  show("no-node", !selection);
  show("node", selection);
  if (!selection) return;
  const { row, isGone, locator } = selection;
  const { node } = row;
  if (shownKey !== row.key) Object.assign(field("text"), { value: (field("secret").value = ""), disabled: false });
  shownKey = row.key;
  say("node-place", isGone ? "No longer in the tree" : isOnScreen(row) ? "" : "Off the screen");
  fill("locator", locator?.code || (locator ? "No locator" : "…"), python);
  say("locator-note", locator?.error || (locator?.steps?.some(({ index }) => index !== undefined) ? FRAGILE : ""));
  field("copy-locator").disabled = !locator?.code;
  field("doings").disabled = !isLive() || !locator?.steps;
  show("entry", takesText(node) && !isGone);
  field("text").type = node.inputType === "password" || node.state?.filled ? "password" : "text";
  show("secret", state.secrets?.length);
  fill("secret", state.secrets || [], (names) => [new Option("No secret", ""), ...options(names)]);
  show("choice", node.tag === "select" && !isGone);
  const labels = node.tag === "select" ? rows.filter((each) => each.node.role === "option" && isInside(each, row)) : [];
  fill(
    "option",
    labels.map((each) => each.node.name || ""),
    options,
  );
  byId("actions").parentElement!.hidden = isGone;
  fill("actions", actions(selection), buttons);
  fill("checks", checks(selection), buttons);
  fill("properties", node, properties);
});
