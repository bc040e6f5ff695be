// Bundles each entry as ESM and as CommonJS, with the runtime's scripts from `make generate`.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const bundleOf = (name) => readFileSync(`../../sdk_python/axbridge/data/${name}.js`, "utf8").trim().replace(/;$/, "");

/** `bundle:NAME` is a script's text, and `function:NAME` is the same script as code. */
const bundles = {
  name: "bundles",
  setup(plugin) {
    plugin.onResolve({ filter: /^(bundle|function):/ }, ({ path }) => ({ path, namespace: "axbridge" }));
    plugin.onLoad({ filter: /./, namespace: "axbridge" }, ({ path }) => {
      const [kind, name] = path.split(":");
      const code = bundleOf(name);
      return kind === "bundle" ? { contents: code, loader: "text" } : { contents: `export default (${code})` };
    });
  },
};

rmSync("dist", { recursive: true, force: true });
for (const format of ["esm", "cjs"])
  await build({
    entryPoints: ["src/index.ts", "src/browser.ts", "src/react-native.ts"],
    bundle: true,
    format,
    splitting: format === "esm",
    outdir: "dist",
    outExtension: { ".js": format === "esm" ? ".mjs" : ".js" },
    platform: "node",
    target: ["chrome69", "safari15"],
    external: ["react"],
    plugins: [bundles],
  });
copyFileSync("../../LICENSE", "dist/LICENSE");
