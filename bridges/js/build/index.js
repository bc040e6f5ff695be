// Bundles each entry into the Python package as one function expression. With --check, fails if a bundle is stale.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { build, transform } from "esbuild";
import { minify } from "uglify-js";
import { markPrivateKeys, PRIVATE_KEY } from "./private-keys.js";
import { byUse, loosenEquals, nameThis, toArrows, toParameters, toSums } from "./squeeze.js";
import { shareStrings } from "./strings.js";

const pathOf = (path) => fileURLToPath(new URL("../" + path, import.meta.url));
const TARGET = ["es2017", "chrome69", "safari15"];
const FAILED = '{"v":1,"ok":false,"error":{"code":"internal","message":"The page altered built-in objects."}}';

/** Writes each list of roles as one character a role: its place in `roles`. See roleSet in aria/facts.ts. */
function packRoles(facts) {
  const places = [...facts.roles.split(" "), "iframe"];
  const pack = (list) => String.fromCharCode(...list.split(" ").map((role) => 32 + places.indexOf(role)));
  const isList = ([key, value]) => key.endsWith("Roles") && !value.includes(":");
  return Object.fromEntries(Object.entries(facts).map((fact) => (isList(fact) ? [fact[0], pack(fact[1])] : fact)));
}

const sources = markPrivateKeys(pathOf("tsconfig.json"));
const loader = {
  name: "sources",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: sources.get(path.replaceAll("\\", "/")), loader: "ts" }));
    onLoad({ filter: /aria\.json$/ }, ({ path }) => ({
      contents: JSON.stringify(packRoles(JSON.parse(readFileSync(path, "utf8")))),
      loader: "json",
    }));
  },
};

const entryPoints = ["extractor", "runtime", "serializer"];
// The bundles share objects in the page, so they must shorten keys alike.
let mangleCache = {};

function uglify(source, compress, mangle = true) {
  const { code, error } = minify(source, {
    module: true,
    compress,
    mangle,
    webkit: true,
    output: { ascii_only: true },
  });
  if (error) throw error;
  return code;
}

async function bundle(entry) {
  const built = await build({
    entryPoints: [pathOf(`src/entry/${entry}.ts`)],
    plugins: [loader],
    bundle: true,
    minify: true,
    mangleProps: PRIVATE_KEY,
    mangleCache,
    write: false,
    format: "esm",
    define: { axbridgeMain: "$m", BROKEN_REPLY: "$b", CHECKS_PARAMS: String(entry === "runtime") },
    target: TARGET,
  });
  mangleCache = built.mangleCache;
  const folded = uglify(toSums(built.outputFiles[0].text), {
    passes: 3,
    // Inlining makes closures on hot paths. Only the runtime is short of room.
    ...(entry === "runtime" ? {} : { inline: 0, reduce_funcs: false }),
    pure_getters: true,
    unsafe: true,
    unsafe_comps: true,
    hoist_funs: true,
    keep_fargs: false,
    templates: false,
  });
  const squeezed = await transform(shareStrings(nameThis(toParameters(toArrows(loosenEquals(folded))))), {
    minify: true,
    target: TARGET,
    format: "esm",
  });
  const final = uglify(
    squeezed.code,
    { evaluate: false, reduce_vars: false, pure_getters: true, templates: false },
    false,
  );
  const code = `(()=>{${uglify(`var ${byUse(final)};${final}`, false).replace(/^var [^;]*;/, "")}})();`;
  const id = "_" + createHash("sha256").update(code).digest("hex").slice(0, 6);
  // A document keeps the code of each build, so a repeated script runs functions that are already compiled.
  // The entry hands over its function by assigning to `axbridgeMain`.
  return (
    `function(m,p){"use strict";var $m,$b='${FAILED}';try{$m=window.__AXBRIDGE__;if($m&&$m.${id})return $m.${id}(m,p);` +
    `${code}return(window.__AXBRIDGE__.${id}=$m)(m,p)}catch(e){return $b}}\n`
  );
}

for (const entry of entryPoints) {
  const file = pathOf(`../../sdk_python/axbridge/data/${entry}.js`);
  const code = await bundle(entry);
  if (!process.argv.includes("--check")) writeFileSync(file, code);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== code) {
    process.stderr.write(`${entry}.js is stale: run "npm run build" in bridges/js\n`);
    process.exitCode = 1;
  }
}
