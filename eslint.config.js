import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  // A test hands some of its functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
