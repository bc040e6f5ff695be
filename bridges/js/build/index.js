// Bundles each entry into the Python package as one function expression.
// --check fails if a bundle is stale, --debug leaves the code readable, and --out names another folder.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const pathOf = (path) => fileURLToPath(new URL("../" + path, import.meta.url));
const { values: flags } = parseArgs({
  options: {
    check: { type: "boolean" },
    debug: { type: "boolean" },
    out: { type: "string", default: pathOf("../../sdk_python/axbridge/data") },
  },
});
const BROKEN = '{"v":1,"ok":false,"error":{"code":"internal","message":"The page altered built-in objects."}}';

/** A document keeps the `main` of each build, so a repeated script runs functions that are already compiled. */
function asFunction(code) {
  const id = "_" + createHash("sha256").update(code).digest("hex").slice(0, 6);
  return `function(method, params) {
"use strict";
try {
if (!window.__AXBRIDGE__ || !window.__AXBRIDGE__.${id}) {
${code}window.__AXBRIDGE__.${id} = entry.main;
}
return window.__AXBRIDGE__.${id}(method, params);
} catch (error) {
return '${BROKEN}';
}
}
`;
}

/**
 * esbuild escapes all but regular expressions. A script of ASCII alone means the same in a file of any encoding, and
 * an engine holds it in half the memory.
 */
const asAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0"));

async function bundle(name, define) {
  const built = await build({
    entryPoints: [pathOf(`src/entry/${name}.ts`)],
    define,
    bundle: true,
    minify: !flags.debug,
    write: false,
    format: "iife",
    globalName: "entry",
    target: ["chrome69", "safari15"],
  });
  return asFunction(asAscii(built.outputFiles[0].text));
}

// The runtime carries the hooks as text too, for the page's world when its own is isolated.
const define = { HOOKS_SCRIPT: JSON.stringify(`(${await bundle("hooks")})()`) };

/** The inspector's page is a page of its own, in a desktop browser. */
async function inspector() {
  const settings = { bundle: true, minify: !flags.debug, write: false, target: "es2020" };
  return (await build({ entryPoints: [pathOf("inspector/main.ts")], ...settings })).outputFiles[0].text;
}

for (const name of ["early", "extractor", "hooks", "inspector", "recorder", "relay", "runtime", "serializer"]) {
  const file = `${flags.out}/${name}.js`;
  const code = await (name === "inspector" ? inspector() : bundle(name, define));
  if (!flags.check) writeFileSync(file, code);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== code) {
    process.stderr.write(`${name}.js is stale: run make generate\n`);
    process.exitCode = 1;
  }
}
