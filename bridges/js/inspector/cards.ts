// The cards under the node: the test that is being recorded, the last result, and the page's errors.
import { button, byId, copies, field, fill, make, python, say, show } from "./dom";
import { type Answer, isLive, model, onChange, type Test } from "./model";
import { order } from "./server";
import { partsOf } from "./tree";

const EFFECTS: Record<string, [label: string, tone: string]> = {
  changed: ["The page changed", "accent"],
  navigated: ["The page navigated", "accent"],
  none_observed: ["Nothing changed", ""],
  dialog: ["A dialog opened", "warn"],
  passed: ["Passed", "good"],
  failed: ["Failed", "bad"],
};
const SIGNS: Record<string, string> = { "+": "good", "-": "gone", "~": "accent" };

function step({ id, code, note }: Test["lines"][number], index: number): HTMLElement {
  const remove = button("✕", () => order({ do: "remove", id }), "quiet");
  remove.ariaLabel = remove.title = `Remove step ${index + 1}`;
  return make("li", "", make("code", "", ...python(code), note && make("small", "", note)), remove);
}

function changes(lines: Answer["lines"] = []): HTMLElement[] {
  return lines.map(({ sign, depth, parts }) => {
    const el = make("li", SIGNS[sign] || "", sign && make("span", "sign", `${sign} `), ...partsOf(parts));
    el.style.setProperty("--depth", `${depth}`);
    return el;
  });
}

const stop = () => order({ do: "stop", name: field("test-name").value });

byId("record").onclick = () => (model.state.test?.isOn ? stop() : order({ do: "record" }));
byId("save-test").onclick = stop;
copies("copy-test", () => model.state.test?.source || "");

let stepCount = 0;

function drawTest(test?: Test): void {
  show("test", test);
  document.body.classList.toggle("recording", !!test?.isOn);
  say("record-label", test?.isOn ? "Stop" : "Record");
  field("record").disabled = !isLive() && !(test?.isOn && model.state.status !== "lost");
  if (!test) return;
  fill("steps", test.lines, (lines) => lines.map(step));
  if (test.lines.length > stepCount) byId("steps").scrollTop = byId("steps").scrollHeight;
  stepCount = test.lines.length;
  show("test-name", !test.file);
  if (test.file) field("test-name").value = "";
  show("test-hint", test.isOn);
  show("save-test", !test.isOn && !test.file);
  show("copy-test", !test.isOn);
  show("test-saved", test.file);
  say("test-command", test.command);
}

function drawResult(result?: Answer): void {
  show("result", result);
  if (!result) return;
  const [label, tone] = EFFECTS[result.effect || "failed"];
  say("effect", model.working ? "Working…" : label);
  byId("effect").className = `badge ${model.working ? "" : tone}`;
  say("failure", result.error);
  show("changes", result.lines?.length);
  fill("changes", result.lines || [], changes);
}

onChange(() => {
  const { test, errors = [] } = model.state;
  drawTest(test);
  drawResult(model.result);
  show("errors", errors.length);
  say("error-count", `${errors.length}`);
  say("error-lines", errors.join("\n"));
});
