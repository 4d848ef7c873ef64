// Patterns are relative to the top of the project, from where `lint` runs this.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "dangerouslySetInnerHTML"];

export default [
  { ignores: ["src/web/vendor/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        {
          object: "Date",
          property: "now",
          message: "A device's clock may be stepped: use performance.now().",
        },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=/^(${markup.join("|")})$/]`, message: "Users' text must stay text." },
      ],
    },
  },
  // The protocol and the text know nothing of the state, and none of them knows of the views.
  {
    files: ["src/web/protocol/**", "src/web/text/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../state/*", "../views/*"] }] },
  },
  {
    files: ["src/web/state/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../views/*"] }] },
  },
  {
    files: ["tests/web/**", "tools/colyseus/*"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
