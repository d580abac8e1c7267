import js from "@eslint/js";
import globals from "globals";

/** web/globals.d.ts says where these come from. */
const pageGlobals = {
  importObject: "readonly",
  init_webgl: "readonly",
  showFailure: "readonly",
  wachesawProbe: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  { ignores: ["target", "dist", "*/dist", "tests/browser/fixtures"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/src/**", "src/server/**"], languageOptions: { globals: { ...globals.browser, ...pageGlobals } } },
  { files: ["web/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**", "benches/**", "examples/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...pageGlobals } } },
];
