import js from "@eslint/js";
import ts from "typescript-eslint";

const PARSE_HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default ts.config(
  js.configs.recommended,
  ...ts.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error", "no-control-regex": "off" } },
  {
    files: ["inspector/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...PARSE_HTML.map((property) => ({ property, message: "Page text stays text." })),
      ],
    },
  },
);
