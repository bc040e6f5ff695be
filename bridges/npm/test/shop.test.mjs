import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { newTab, ROOT, serve } from "./support/engine.mjs";
import { android, driver, ios } from "./support/hosts.mjs";
import { PASSWORD, runShopFlow } from "./support/shop.mjs";

for (const [name, host] of Object.entries({ driver, android, ios }))
  test(`the shop's whole flow on ${name}`, async (context) => {
    const [origin, tab] = [await serve(context), await newTab(context)];
    const secrets = { shop: { value: PASSWORD, origins: [origin] } };
    const { bridge } = await host(context, tab, { allowedOrigins: [origin], secrets });
    await tab.goto(origin + "/shop/index.html");
    await runShopFlow(bridge, { secret: "shop" });
    assert.equal(await tab.textContent("#greeting"), "Signed in as kim@example.org");
  });

test("the shop's whole flow from the page's own code, under a policy that forbids evaluation", async (context) => {
  const contents = `import * as ax from "./dist/browser.mjs"; import { runShopFlow } from "./test/support/shop.mjs";
    const texts = [];
    window.done = ax.observe(({ text }) => texts.push(text), { format: "text" })
      .then(() => runShopFlow({ ...ax, snapshot: ax.extract }))
      .then(() => texts.join());`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT + "bridges/npm" },
    bundle: true,
    write: false,
  });
  const [origin, tab] = [await serve(context, { "app.js": outputFiles[0].text }), await newTab(context)];
  await tab.route("**/index.html", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": "script-src 'self'" };
    await route.fulfill({ headers, body: (await response.text()) + "<script src=/app.js defer></script>" });
  });
  const violations = [];
  tab.on("console", (message) => message.text().includes("Content Security Policy") && violations.push(message.text()));
  await tab.goto(origin + "/shop/index.html");
  assert.match(await tab.evaluate(() => window.done), /Order 1 placed/);
  assert.deepEqual(violations, []);
});
