// It is run from the folder above, so that it also reaches the benchmark's script.

import js from "@eslint/js";
import globals from "globals";

const FILLED_IN = { WORKER_SOURCE: false, GAME_TEMPLATE: false, FILES: false, EDITION: false };

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "max-lines": ["error", 300],
    },
  },
  { ignores: ["web/studio/**"], languageOptions: { globals: { ...globals.node, ...FILLED_IN } } },
];
