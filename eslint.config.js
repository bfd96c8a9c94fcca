import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and send functions into the page.
  { ignores: ["page/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["page/boot.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  { files: ["page/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
