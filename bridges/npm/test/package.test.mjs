// The package as a user gets it: packed, and installed in an empty project.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "axbridge-npm-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(project, name), text) ?? name;
const USE = `attach(() => '{"v":1,"ok":true,"result":{"tree":{"role":"document","name":"Shop"}}}')
  .snapshot().then((page) => console.log(page.text, typeof extract));`;
const IMPORTS = 'import { attach } from "axbridge"; import { extract } from "axbridge/browser";';
const PRINTED = 'page "Shop" "" function';

before(() => {
  write("package.json", "{}");
  const archive = run("npm", "pack", "--silent", PACKAGE).split("\n").pop();
  run("npm", "install", "--offline", "--silent", "./" + archive);
});
after(() => rmSync(project, { recursive: true }));

test("it brings no other package", () => {
  assert.deepEqual(
    readdirSync(join(project, "node_modules")).filter((name) => name[0] !== "."),
    ["axbridge"],
  );
});

test("it works from ESM", () => assert.equal(run("node", write("use.mjs", IMPORTS + USE)), PRINTED));

test("it works from CommonJS", () => {
  const requires = 'const { attach } = require("axbridge"), { extract } = require("axbridge/browser");';
  assert.equal(run("node", write("use.cjs", requires + USE)), PRINTED);
});

test("it works from a bundler, and the React Native entry needs only React", async () => {
  const bundle = (name) =>
    build({ absWorkingDir: project, entryPoints: [name], bundle: true, outfile: "out.js", external: ["react"] });
  await bundle(write("app.mjs", IMPORTS + USE));
  assert.equal(run("node", "out.js"), PRINTED);
  await bundle(write("hook.mjs", 'import { useAxBridge } from "axbridge/react-native"; useAxBridge();'));
});

test("its types hold from both kinds of module", () => {
  const use = IMPORTS + USE + '\n// @ts-expect-error There is no such mode.\nextract({ mode: "all" });';
  const files = [write("typed.mts", use), write("typed.cts", use)];
  run(join(PACKAGE, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "node16", ...files);
});

test("the guide's code is the examples'", () => {
  const pages = ["guides/react-native.md", "reference/npm.md"];
  const guide = pages.map((page) => readFileSync(join(PACKAGE, "../../docs", page), "utf8")).join("");
  for (const name of readdirSync(join(PACKAGE, "examples")))
    assert.ok(guide.includes(readFileSync(join(PACKAGE, "examples", name), "utf8")), name);
});
