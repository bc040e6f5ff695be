// Bundles each entry into the Python package as one function expression. With --check, fails if a bundle is stale.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const FAILED = JSON.stringify({
  v: 1,
  ok: false,
  error: { code: "internal", message: "The page altered built-in objects so that axbridge can't run." },
});

function bundle(entry) {
  const code = buildSync({
    entryPoints: [here(`src/entry/${entry}.ts`)],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["es2017", "chrome69", "safari15"],
  }).outputFiles[0].text.trim();
  const build = "_" + createHash("sha256").update(code).digest("hex").slice(0, 8);
  // A document keeps the code of each build, so a repeated script runs functions that are already compiled.
  // The entry hands over its function by assigning to `axbridgeMain`.
  return (
    `function(m,p){try{var axbridgeMain,s=window.__AXBRIDGE__;if(s&&typeof s.${build}=="function")return s.${build}(m,p);` +
    `${code}return(window.__AXBRIDGE__.${build}=axbridgeMain)(m,p)}catch(e){return'${FAILED.replace("'", "\\'")}'}}\n`
  );
}

for (const entry of ["extractor", "runtime"]) {
  const file = here(`../../sdk_python/axbridge/data/${entry}.js`);
  const code = bundle(entry);
  if (!process.argv.includes("--check")) writeFileSync(file, code);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== code) {
    process.stderr.write(`${entry}.js is stale: run "npm run build" in bridges/js\n`);
    process.exitCode = 1;
  }
}
