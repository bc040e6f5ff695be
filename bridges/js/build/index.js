// Bundles each entry into the Python package as one function expression. With --check, fails if a bundle is stale.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { build } from "esbuild";
import { minify } from "uglify-js";
import { toShortNames } from "./names.js";
import { markPrivateKeys, PRIVATE_KEY } from "./private-keys.js";
import { chainFields, loosenEquals, nameThis, toArrows, toSums } from "./squeeze.js";
import { shareStrings } from "./strings.js";
import { toParameters, toVars } from "./variables.js";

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
const loader = (rewrite) => ({
  name: "sources",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: rewrite(sources.get(path.replaceAll("\\", "/"))),
      loader: "ts",
    }));
    onLoad({ filter: /aria\.json$/ }, ({ path }) => ({
      contents: JSON.stringify(packRoles(JSON.parse(readFileSync(path, "utf8")))),
      loader: "json",
    }));
  },
});

/** Writes the defaults in place of the options that `_COMPACT_OPTIONS` in scripts.py lacks, so that their code is dropped. */
const withFewOptions = (source) =>
  source
    .replace(/options\.(include(Bounds|Attributes|Selectors|Hidden)|excludeLikely\w+|viewportOnly)/g, "false")
    .replace(/options\.(root|cursor)/g, '""')
    .replaceAll("options.mode", '"compact"')
    .replaceAll("options.maxChars", "0")
    .replaceAll("options.maxNodes", "100000");

const BUNDLES = {
  extractor: { entry: "extractor" },
  runtime: { entry: "runtime", inlines: true },
  serializer: { entry: "serializer" },
  // The default extractor. With few options there is room to leave the strings in place, which is faster.
  compact: { entry: "extractor", rewrite: withFewOptions, packs: false },
};
// The bundles share objects in the page, so they must shorten keys alike.
let mangleCache = {};

function uglify(source, compress) {
  const { code, error } = minify(source, {
    module: true,
    compress,
    mangle: false,
    webkit: true,
    output: { ascii_only: true },
  });
  if (error) throw error;
  return code;
}

async function bundle({ entry, rewrite = (source) => source, packs = true, inlines = false }) {
  const built = await build({
    entryPoints: [pathOf(`src/entry/${entry}.ts`)],
    plugins: [loader(rewrite)],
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
  const folded = uglify(toVars(toSums(built.outputFiles[0].text)), {
    passes: 3,
    // Inlining makes closures on hot paths. Only the runtime is short of room.
    ...(inlines ? {} : { inline: 0, reduce_funcs: false }),
    pure_getters: true,
    unsafe: true,
    unsafe_comps: true,
    hoist_funs: true,
    keep_fargs: false,
    templates: false,
  });
  const squeezed = toParameters(nameThis(chainFields(toArrows(loosenEquals(folded)))));
  const shared = packs ? shareStrings(squeezed) : squeezed;
  const final = uglify(shared, { evaluate: false, reduce_vars: false, pure_getters: true, templates: false });
  const code = `(()=>{${toShortNames(final)}})();`;
  const id = "_" + createHash("sha256").update(code).digest("hex").slice(0, 6);
  // A document keeps the code of each build, so a repeated script runs functions that are already compiled.
  // The entry hands over its function by assigning to `axbridgeMain`.
  return (
    `function(m,p){"use strict";var $m,$b='${FAILED}';try{$m=window.__AXBRIDGE__;if($m&&$m.${id})return $m.${id}(m,p);` +
    `${code}return(window.__AXBRIDGE__.${id}=$m)(m,p)}catch(e){return $b}}\n`
  );
}

for (const [name, settings] of Object.entries(BUNDLES)) {
  const file = pathOf(`../../sdk_python/axbridge/data/${name}.js`);
  const code = await bundle(settings);
  if (!process.argv.includes("--check")) writeFileSync(file, code);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== code) {
    process.stderr.write(`${name}.js is stale: run "npm run build" in bridges/js\n`);
    process.exitCode = 1;
  }
}
