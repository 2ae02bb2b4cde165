import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", "alert", "confirm", "name", "open"],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "A name or a word must never be markup." },
        { object: "AbortSignal", message: "Safari 15 has neither `timeout` nor `any`." },
      ],
    },
  },
  { files: ["cli/page-types.js", "examples/*.mjs"], languageOptions: { ecmaVersion: 2022, globals: globals.node } },
];
