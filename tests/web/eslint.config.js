import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-undef": "off", // tsc finds these in the page, and running the tests finds them there.
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        // The scripts become one, so what each declares is there for the others.
        files: ["ui/web/page/*.js"],
        languageOptions: { ecmaVersion: 2020, sourceType: "script" },
        rules: {
            "no-eval": "error",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
                    property,
                    message: "A title, a clue or a name must stay text.",
                })),
            ],
            "no-unused-vars": ["error", { vars: "local" }],
        },
    },
];
