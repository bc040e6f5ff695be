// Replays protocol/scenarios, whose README gives the format, on Chromium.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { stepSchema } from "../dist/index.mjs";
import { eventually, newTab, ROOT, serve } from "./support/engine.mjs";
import { android, driver, ios } from "./support/hosts.mjs";

const FOLDER = ROOT + "protocol/scenarios/";
const ODD_ANSWERS = {
  broken: (response) => response.destroy(),
  empty: (response) => response.writeHead(204).end(),
  file: (response) => response.writeHead(200, { "Content-Disposition": "attachment; filename=bill.zip" }).end("PK"),
};
const UNSEEN_BY_REACT_NATIVE = /handle_dialog|A download began/;

function stepsFor(tab, { bridge, lose }) {
  let observer;
  let updates = [];
  const questions = [];
  return {
    lose,
    async tool(step) {
      const { text } = await bridge.runTool(step.tool, JSON.stringify(step.arguments));
      assert.match(text, new RegExp(step.reply));
      assert.ok(!step.without || !text.includes(step.without), text);
      if (step.refs) assert.deepEqual(stepSchema(text).$defs.ref.enum, step.refs);
    },
    options({ options }) {
      const confirm = async ({ guess, summary, url }) =>
        questions.push(`${guess}: ${summary} at ${url}`) && options.confirm;
      bridge.toolOptions = { ...options, confirm: "confirm" in options ? confirm : undefined };
    },
    asked: ({ asked }) => assert.deepEqual(questions.splice(0), asked),
    script: ({ script, gives }) =>
      gives ? eventually(async () => (await tab.evaluate(script)) === gives, script) : tab.evaluate(script),
    observe: async () => (observer = await bridge.observe((update) => updates.push(update))),
    mute({ mute }) {
      if (mute) observer.idle = () => eventually(() => !Object.hasOwn(observer, "idle"), "the end of muting");
      else delete observer.idle;
    },
    async observed({ observed, reset }) {
      await eventually(() => updates.at(-1)?.snapshot.findAll(undefined, observed).length, observed);
      assert.ok(!reset || updates.some((update) => update.reset));
      updates = updates.slice(-1).map((update) => ({ ...update, reset: false }));
    },
  };
}

for (const [name, host] of Object.entries({ driver, android, ios }))
  for (const file of readdirSync(FOLDER).filter((each) => each.endsWith(".json"))) {
    const text = readFileSync(FOLDER + file, "utf8");
    const skip = host !== driver && UNSEEN_BY_REACT_NATIVE.test(text) && "the library doesn't tell of that";
    test(`${file} on ${name}`, { skip }, async (context) => {
      const pages = { ...ODD_ANSWERS };
      const [origin, other] = [await serve(context, pages), await serve(context, pages)];
      const place = (_, mark) => ({ origin, other })[mark] || `${origin}/${mark}`;
      const scenario = JSON.parse(text.replace(/\{(origin|other|broken|empty|file)\}/g, place));
      assert.equal(scenario.version, 1);
      Object.assign(pages, scenario.pages);
      const tab = await newTab(context);

      const steps = stepsFor(tab, await host(context, tab, { allowedOrigins: [origin], secrets: scenario.secrets }));
      await tab.goto(origin + "/start");
      for (const step of scenario.steps) await steps[Object.keys(steps).find((kind) => kind in step)](step);
    });
  }
