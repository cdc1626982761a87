import js from "@eslint/js";
import office from "eslint-plugin-office-addins";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.{js,cjs,mjs}"],
    rules: { "no-undef": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", 280],
      eqeqeq: "error",
    },
  },
  {
    files: ["src/excel/**"],
    plugins: { "office-addins": office },
    rules: {
      "office-addins/no-context-sync-in-loop": "error",
      "office-addins/no-empty-load": "error",
      "office-addins/no-office-initialize": "error",
    },
  },
  {
    files: ["src/taskpane/**", "src/games/*/panel/**", "src/pilots/panel/**", "src/cli/**", "src/preview/**"],
    rules: { "no-restricted-globals": ["error", "Excel", "Office", "OfficeExtension"] },
  },
  {
    files: ["src/engine/**", "src/games/**", "src/pilots/**"],
    ignores: ["src/games/*/panel/**", "src/pilots/panel/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Excel", "Office", "OfficeExtension", "window", "document", "self", "localStorage", "crypto"],
        ...["Date", "performance", "setTimeout", "setInterval"],
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
