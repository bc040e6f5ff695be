import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error", "no-control-regex": "off" } },
  // These run in Node, and hand functions to a page.
  { files: ["test/**", "build.mjs"], rules: { "no-undef": "off" } },
);
