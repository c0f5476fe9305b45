// The kinds of question, and the controls that each has beyond those that all share.

import { row } from "../../play/dom.js";
import { listOf, plain } from "./fields.js";
import { steps } from "./steps.js";

/** @import { Keys } from "../../play/types.js" */
/** @import { Fields } from "./fields.js" */
/** @typedef {{ name: string, first?: Keys, controls?: (fields: Fields) => HTMLElement[] }} Kind */

const COLUMNS = { moves: "moves", jumps: "jumps", slides: "slides", pairs: "pairs that pass", travel: "stones travelled" };
const COUNTS = {
    ...COLUMNS,
    routes: "shortest solutions",
    positions: "positions",
    dead_ends: "dead ends",
    lost: "lost positions",
    winnable: "positions that can be won",
};
const QUANTITIES = { ...COUNTS, chance: "the chance that random play wins", runs: "the lengths of the runs" };

/** Sizes such as `1, 2, 3+2`. @type {import("./fields.js").Options} */
const SIZES = {
    read: (typed) => {
        const sizes = typed.split(/[,;]|(?<=\d)\s+(?=\d)/).map((size) => size.trim()).filter(Boolean);
        return sizes.length > 0 ? sizes.map(plain) : null;
    },
    write: (value) => listOf(value).join(", "),
};

const LETTERS = [..."ABCDEFGHIJKL"];

/**
 * The right choice is written as its words, so that it stays right when the others change.
 * @param {Fields} fields
 */
function choices(fields) {
    const all = () => listOf(fields.get("choices"));
    // An answer that reads like a letter is taken for one.
    const asAnswer = (/** @type {string} */ text, /** @type {string[]} */ list) =>
        LETTERS.includes(text.toUpperCase()) ? (LETTERS[list.indexOf(text)] ?? "") : text;
    const right = () => {
        const answer = String(fields.get("answer") ?? "");
        return all()[LETTERS.indexOf(answer.toUpperCase())] ?? answer;
    };
    const change = (/** @type {string} */ typed, /** @type {HTMLElement} */ typist) => {
        const list = typed.split("\n").map((line) => line.trim()).filter(Boolean);
        fields.edit([fields.setting("choices", list), fields.setting("answer", asAnswer(right(), list) || null)], { typist });
    };
    /** @type {() => [string, string][]} */
    const offered = () => all().map((text, at) => [asAnswer(text, all()), `${LETTERS[at] ?? ""}: ${text}`]);
    const isGeneral = () => fields.get("picture") === false;
    return [
        fields.box("Choices, one on each line", () => all().join("\n"), change, { isLong: true, attributes: { rows: "4", ...fields.mark("choices") } }),
        fields.pick("The right one", "answer", () => [["", "not chosen"], ...offered()], () => asAnswer(right(), all())),
        fields.tick("It is right for any puzzle", isGeneral, (isOn) => fields.edit([fields.setting("picture", isOn ? false : null)])),
    ].map((control) => row(control));
}

const ownAnswer = (/** @type {Fields} */ fields) => row(fields.text("An answer of your own", "formula", { attributes: { placeholder: "worked out for you" } }));

const gaps = (/** @type {Fields} */ fields) => [row(fields.pick("For", "gaps", () => [["", "the puzzle's gaps"], ["b", "any number of gaps"]])), ownAnswer(fields)];

/** `first` holds the keys that a new question starts with. @type {Record<string, Kind>} */
export const KINDS = {
    free: {
        name: "A question of your own",
        first: { prompt: "What did you notice?" },
    },
    choice: {
        name: "Multiple choice",
        first: { prompt: "How many stones does a jump cover?", choices: ["1", "2", "3"], answer: "2" },
        controls: choices,
    },
    route: {
        name: "Find a route",
        controls: (fields) => [
            row(
                fields.pick("Length", "length", () => [["", "any"], ["shortest", "the shortest"]]),
                fields.number("or exactly", "length"),
            ),
        ],
    },
    "how-many": {
        name: "How many?",
        controls: (fields) => [row(fields.pick("Ask for", "of", () => Object.entries(QUANTITIES)))],
    },
    table: {
        name: "Fill in a table",
        first: { of: ["jumps", "slides", "moves"], rows: [1, 2, 3], given: 1, predict: [10] },
        controls: (fields) => [
            row("Columns", ...fields.ticks("of", COLUMNS, () => ["moves"])),
            row(fields.text("Sizes to play", "rows", SIZES), fields.text("Sizes to predict", "predict", SIZES)),
            row(fields.number("Rows filled in already", "given", { placeholder: "0" })),
        ],
    },
    formula: {
        name: "Give the formula",
        controls: (fields) => [
            row(
                fields.pick("Ask for", "of", () => Object.entries(COUNTS)),
                fields.pick("With", "frogs", () => [["", "n of each"], ["m", "m frogs and n toads"]]),
            ),
            ownAnswer(fields),
        ],
    },
    lost: {
        name: "Is this position lost?",
        controls: (fields) => [
            fields.when(() => !fields.get("position"), row(fields.text("After the moves", "after", { attributes: { placeholder: "picked for you" } }))),
            fields.when(() => fields.get("position"), row(fields.text("The position", "position"))),
        ],
    },
    mistake: {
        name: "Find the mistake",
        controls: (fields) => [row(fields.text("In the moves", "route", { attributes: { placeholder: "picked for you" } }))],
    },
    counting: { name: "Complete the counting argument" },
    possible: { name: "Is it possible?" },
    score: {
        name: "Invent a score",
        controls: (fields) => [row(fields.number("It must prove", "bound", { placeholder: "all" })), ownAnswer(fields)],
    },
    strategy: { name: "Order cards into a strategy" },
    induction: { name: "Give the row after run k" },
    shapes: { name: "Give shapes that solve every size", controls: gaps },
    theorem: { name: "Prove the minimum for every size", controls: gaps },
    proof: {
        name: "Order the steps of a proof",
        first: {
            prompt: "Prove that the minimum is {moves}.",
            step: [
                { text: "No solution has fewer than {moves} moves.", shows: "that nothing is shorter" },
                { text: "We have played a route of {moves} moves to the goal.", shows: "a solution" },
                { text: "Nobody has done better, so nobody can.", flaw: "Not finding a route does not prove that there is none." },
                { text: "So the minimum is {moves}.", needs: [1, 2] },
            ],
        },
        controls: steps,
    },
    heuristic: {
        name: "Invent a heuristic",
        controls: (fields) => [row(fields.text("It must beat", "beat", { attributes: { placeholder: "0" } })), ownAnswer(fields)],
    },
};
