// Real Chromium, and web servers on loopback.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const TYPES = { css: "text/css", js: "text/javascript" };

let browser;
before(async () => {
  const names = "chromium-headless-shell chromium chromium-browser google-chrome";
  const found = () => execSync(`command -v ${names}`, { shell: "bash" }).toString();
  browser = await chromium.launch({
    executablePath: process.env.AXBRIDGE_BROWSER || found().split("\n")[0],
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});
after(() => browser.close());

export async function newTab(test) {
  const tab = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test.after(() => tab.close());
  return tab;
}

/** Serves `pages` by name, and the demo shop under /shop. A page is HTML, or a function that writes the response. */
export async function serve(test, pages = {}) {
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://any").pathname.slice(1);
    const file = ROOT + "demo/" + name;
    const page = pages[name] ?? (name.startsWith("shop/") && existsSync(file) && readFileSync(file));
    if (typeof page === "function") return page(response);
    response.writeHead(page ? 200 : 404, {
      "Content-Type": `${TYPES[name.split(".")[1]] || "text/html"}; charset=utf-8`,
    });
    response.end(page || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function eventually(condition, what) {
  for (const deadline = Date.now() + 10000; Date.now() < deadline; await new Promise((done) => setTimeout(done, 50)))
    // The page may be navigating.
    if (await (async () => condition())().catch(() => false)) return;
  throw new Error(`never came true: ${what}`);
}
