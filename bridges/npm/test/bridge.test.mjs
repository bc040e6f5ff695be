import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as axbridge from "../dist/index.mjs";
import { newTab, serve } from "./support/engine.mjs";
import { driver } from "./support/hosts.mjs";

const { attach, createExtractorScript, createObserverScript, formatText, parseReply } = axbridge;

async function open(context, html, options) {
  const [origin, tab] = [await serve(context, { start: html }), await newTab(context)];
  await tab.goto(origin + "/start");
  return { ...(await driver(context, tab, options)), tab, origin };
}

test("the generated scripts run, and the formatter writes what the runtime does", async (context) => {
  const tab = await newTab(context);
  await tab.goto((await serve(context)) + "/shop/index.html");
  const page = parseReply(await tab.evaluate(createExtractorScript()));
  const { text } = parseReply(await tab.evaluate(createObserverScript({ format: "text" })));
  assert.match(text, /-- screen ends --/);
  assert.equal(formatText(page.tree, page), text);
  assert.throws(() => createExtractorScript({ mode: "all" }), { code: "bad_request", message: /one of full/ });
});

test("bad options are refused with their cause", () => {
  const cases = [
    [{ allowedOrigins: ["shop.example"] }, /not an origin/],
    [{ allowedOrigins: "https://shop.example" }, /a list/],
    [{ timeoutMs: 0 }, /timeoutMs/],
    [{ secrets: { bank: { value: "x", origins: ["*"] } } }, /must name its origins/],
    [{ frameOrigins: [] }, /can't enter frames/],
  ];
  for (const [options, message] of cases) assert.throws(() => attach(() => "", options), { message });
  attach(() => "", { allowedOrigins: ["capacitor://localhost", "HTTPS://Shop.example:443/"] });
});

test("a host that never answers times out, and one that throws gives no reply", async () => {
  await assert.rejects(attach(() => new Promise(() => {}), { timeoutMs: 20 }).click("e1"), {
    code: "timeout",
    dispatched: "no",
  });
  await assert.rejects(attach(() => assert.fail("closed")).snapshot(), { code: "no_reply", message: /closed/ });
});

test("actions that are started together take turns", async (context) => {
  const { bridge } = await open(context, "<input>".repeat(12));
  const fields = (await bridge.snapshot()).findAll("textbox");
  const outcomes = await Promise.all(fields.map((field, i) => bridge.fill(field, `text ${i}`)));
  assert.deepEqual(
    outcomes.map(({ node }) => node.value),
    fields.map((_, i) => `text ${i}`),
  );
});

test("a node of an earlier page is stale, and a native tap is unsupported", async (context) => {
  const { bridge, origin } = await open(context, "<button>Pay</button>");
  const button = (await bridge.snapshot()).find("button");
  await assert.rejects(bridge.click(button, { native: true }), { code: "unsupported", dispatched: "no" });
  assert.equal((await bridge.navigate(origin + "/start?2")).effect, "navigated");
  await assert.rejects(bridge.click(button), { code: "stale_ref", dispatched: "no" });
  assert.equal((await bridge.back()).url, origin + "/start");
});

test("an earlier failed load doesn't end a wait for quiet", async (context) => {
  const { bridge } = await open(context, "<p>Here");
  bridge.loadFailed("offline");
  await assert.doesNotReject(bridge.waitUntilQuiet({ quietMs: 20, timeoutMs: 30000 }));
});

test("an outcome with an unknown effect is refused", async () => {
  const bridge = attach(() => '{"v":1,"ok":true,"result":{"id":1,"done":true,"effect":"later"}}');
  await assert.rejects(bridge.click("e1"), { code: "no_reply", dispatched: "yes" });
});

test("a secret is in no error, and in no printout of the bridge", async (context) => {
  const { tab, origin } = await open(context, "<input type=password>");
  const secrets = { pin: { value: "hunter-two", origins: [origin] } };
  const quoting = (script) => (script.includes("hunter") ? assert.fail(script) : tab.evaluate(script));
  const bridge = attach(quoting, { secrets });
  for (const entry of [{ secret: "pin" }, "hunter-three"]) {
    const error = await bridge.fill("input", entry).catch((thrown) => thrown);
    assert.equal(error.dispatched, "unknown");
    assert.doesNotMatch(inspect([error, bridge], { depth: 9, showHidden: true }), /hunter-t/);
  }
});

test("a model uploads only what is on offer, and a reply keeps to its budget", async (context) => {
  const html = `<input type=file aria-label=Photo onchange='this.outerHTML += Array(900).fill(files[0].name).join("<hr>")'>`;
  const { bridge } = await open(context, html, { offeredFiles: [{ name: "a.txt", data: "aGk=" }] });
  const { ref } = await bridge.waitFor({ name: "Photo" });
  assert.match(
    (await bridge.runTool("upload", { ref, files: ["/etc/passwd"] })).text,
    /^error bad_request.*\n.*\n.*"a.txt"/,
  );
  const { text, isError } = await bridge.runTool("upload", { ref, files: ["a.txt"] }, 500);
  assert.match(text, /^changed\n(.*\n)*<\/untrusted_page>\nCut to fit/);
  assert.ok(!isError && text.length <= 3000);
  assert.match((await bridge.runTool("screenshot")).text, /^error unsupported/);
});

test("each format has its vendor's key for the schema", () => {
  const keys = {
    mcp: "inputSchema",
    anthropic: "input_schema",
    openai: "function",
    openai_responses: "parameters",
    gemini: "parametersJsonSchema",
  };
  for (const [format, key] of Object.entries(keys)) {
    const [full, small] = ["full", "small"].map((profile) => axbridge.toolDefinitions(format, profile));
    assert.ok(key in full[0] && key in small[0] && small.length < full.length, format);
  }
});

test("a page too long for a phone's heap is refused, and can be read in parts", async (context) => {
  const { bridge } = await open(context, `<p>${"word ".repeat(1000)}</p>`.repeat(900));
  await assert.rejects(bridge.snapshot({ maxTextLength: 0 }), { code: "limit", message: /in parts/ });
  assert.ok((await bridge.snapshot({ maxTextLength: 0, maxChars: 100000 })).nextCursor);
});
