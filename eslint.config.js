import js from "@eslint/js";
import globals from "globals";

/** The page's scripts share one scope, and these are what they give each other. */
const shared = {
  rescue: "readonly",
  install: "readonly",
  tolerateTranslators: "readonly",
  pageWords: "readonly",
  wasm_bindgen: "readonly",
};

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and send functions into the page.
  { ignores: ["page/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["page/*.js"], languageOptions: { sourceType: "script", ecmaVersion: 2022 } },
  { files: ["page/*.js"], ignores: ["page/service-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/boot.js"], languageOptions: { globals: shared } },
  { files: ["page/words.js"], languageOptions: { globals: { language: "readonly", rescue: "readonly" } } },
  { files: ["page/failure.js"], languageOptions: { globals: { language: "readonly" } } },
  {
    files: ["page/language.js", "page/failure.js"],
    languageOptions: { ecmaVersion: 5, globals: { Uint8Array: "readonly" } },
    // ES5 cannot catch an error without naming it.
    rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] },
  },
  { files: ["page/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
