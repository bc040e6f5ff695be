import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(js.configs.recommended, ...ts.configs.recommended, {
  rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error", "no-control-regex": "off" },
});
