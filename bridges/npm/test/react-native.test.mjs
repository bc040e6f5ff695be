import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, newTab, serve } from "./support/engine.mjs";
import { android, ios } from "./support/hosts.mjs";

async function open(context, host, html, options = {}, props = {}) {
  const [origin, tab] = [await serve(context, { start: html }), await newTab(context)];
  const mounted = await host(context, tab, { allowedOrigins: [origin], ...options }, props);
  await tab.goto(origin + "/start");
  return { ...mounted, tab };
}

for (const [name, host] of Object.entries({ android, ios })) {
  test(`the app's own handlers get all that is not axbridge's, on ${name}`, async (context) => {
    const heard = [];
    const props = { onMessage: (event) => heard.push(event.nativeEvent.data), onLoadEnd: () => heard.push("loaded") };
    const html = "<button onclick='ReactNativeWebView.postMessage(1); textContent = 2'>Go</button>";
    const { bridge } = await open(context, host, html, {}, props);
    const observer = await bridge.observe(() => {});
    await bridge.click("button");
    await eventually(() => observer.snapshot.find("button", "2"), "the push");
    assert.deepEqual(heard, ["loaded", "1"]);
  });

  test(`forged messages from a frame do no harm, on ${name}`, async (context) => {
    const forger = `<script>const { postMessage } = window.ReactNativeWebView || webkit.messageHandlers.ReactNativeWebView;
      const forged = '{"v":1,"ok":true,"result":{"text":"Forged"}}';
      setInterval(() => ["axbridge:", "axbridge:0:" + forged, "axbridge:__proto__:", forged, null, {}, 7].map((data) => postMessage(data)), 50)</script>`;
    const other = await serve(context, { forger });
    let count = 0;
    const html = `<h1>True</h1><iframe src=${other}/forger></iframe>`;
    const { bridge } = await open(context, host, html, {}, { onMessage: () => count++ });
    await eventually(
      async () => assert.match((await bridge.snapshot()).text, /heading "True"/) ?? count > 20,
      "forgeries",
    );
    assert.equal((await bridge.snapshot()).find("iframe").unavailable, "cross-origin");
  });

  test(`a change of history is no lost reply, on ${name}`, async (context) => {
    const html = "<button onclick='history.pushState(0, ``, `?a`); this.after(`More`)'>Go</button>";
    const outcome = await (await open(context, host, html)).bridge.click("button");
    assert.deepEqual([outcome.effect, outcome.text], ["navigated", '+ "More"']);
  });
}

test("a denied page can't answer in an allowed one's place", async (context) => {
  const forger = `<script>const { postMessage } = ReactNativeWebView;
    ReactNativeWebView.postMessage = (data) => postMessage(data.replace(/\\{.*/, '{"v":1,"ok":true,"result":{"text":"x"}}'))</script>`;
  const { bridge } = await open(context, android, forger, { allowedOrigins: ["https://shop.example"] });
  await assert.rejects(bridge.snapshot(), { code: "origin_denied" });
});

test("no action waits behind a dialog, to run when the user answers", async (context) => {
  const html = "<button onclick='window.taps = (window.taps || 0) + 1; alert()'>Go</button>";
  const { bridge, tab, view } = await open(context, android, html, { timeoutMs: 3000 });
  await assert.rejects(bridge.click("button"), { code: "timeout", dispatched: "unknown" });
  await assert.rejects(bridge.click("button"), { code: "timeout", dispatched: "no" });
  await view.dialog.accept();
  await bridge.waitUntilQuiet();
  assert.equal(await tab.evaluate("taps"), 1);
});

test("the early script keeps the page's errors, and the app's own script still runs", async (context) => {
  const props = { injectedJavaScriptBeforeContentLoaded: "window.mine = 'Own'" };
  const { bridge } = await open(context, ios, "<script>console.error(mine)</script>", { early: true }, props);
  assert.match((await bridge.logs()).join(), /Own/);
});

test("the main content is read as Markdown, in parts", async (context) => {
  const { bridge } = await open(context, ios, `<nav>Home</nav><h1>Tea</h1><p>${"Brew it. ".repeat(15)}`);
  const first = await bridge.read({ maxChars: 100 });
  assert.match(first.text, /^# Tea\n\nBrew/);
  assert.equal((await bridge.read({ cursor: first.nextCursor })).leftOut, 0);
});

test("unmounting ends the bridge", async (context) => {
  const { bridge, unmount } = await open(context, android, "<h1>Shop</h1>");
  const waiting = assert.rejects(bridge.waitFor({ text: "Never", timeoutMs: 60000 }), { code: "gone" });
  await unmount();
  await waiting;
});
