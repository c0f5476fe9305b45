import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["book/theme/vendor/"] },
    js.configs.recommended,
    { languageOptions: { globals: globals.browser } },
    { files: ["book/tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
