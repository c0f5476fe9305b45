// The workshop's controls. They only read and set keys of a puzzle file; the library judges the result.

import { choice, folded, make } from "./dom.js";

/** @import { PuzzleFile, Step } from "./types.js" */

const ROW = /^(F*)(_*)(T*)$/;
const OVER = { other: "the other kind", own: "its own kind", empty: "a gap" };
/** The library has the real limit. This one only keeps a slip of the finger from filling the memory. */
const MOST = 9999;

const number = () => make("input", { type: "number", min: "0", max: String(MOST), required: "" });
const tick = () => make("input", { type: "checkbox" });

const bare = (picture = "") => picture.trim().replaceAll(" ", "");

/**
 * The numbers of frogs, gaps and toads, if the file starts from such a row.
 * @param {PuzzleFile} file
 */
const sidesOf = (file) => (file.lines ? undefined : bare(file.start).match(ROW)?.slice(1).map(({ length }) => length));

/** @param {PuzzleFile} file */
const isSwap = (file) => !file.goals && (file.goal === undefined || bare(file.goal) === [...bare(file.start)].reverse().join(""));

const rowOf = (/** @type {number[]} */ sides) => sides.map((count, index) => "F_T"[index].repeat(count)).join("");

export class Controls {
    #sides = [number(), number(), number()];
    #reach = { slide: number(), jump: number() };
    #over = Object.keys(OVER).map(tick);
    #backward = tick();
    #way = choice([["steps", "slides and jumps"], ["knight", "a knight's leap"]]);
    #shape = choice([["row", "a row"], ["ring", "a ring"], ["banks", "a row with banks"]]);
    #count = choice([["moves", "moves"], ["plays", "plays"], ["turns", "turns"], ["cost", "cost"]]);
    #costs = make("input", { size: "8", pattern: " *[0-9]+([, ]+[0-9]+)* *", title: "Whole numbers, such as 1, 1, 2" });
    #costsField = make("label", {}, "Cost of 1 stone, 2, … ", this.#costs);
    #groups;
    /** @type {PuzzleFile | undefined} */
    #file;

    /**
     * @param {(file: PuzzleFile) => void} onChange
     * @param {boolean} [foldsRules] Whether all but the sides are folded away.
     */
    constructor(onChange, foldsRules) {
        const field = (/** @type {string} */ name, /** @type {HTMLElement} */ input) => make("label", {}, `${name} `, input);
        const box = (/** @type {string} */ name, /** @type {HTMLElement} */ input) => make("label", {}, input, ` ${name}`);
        const group = (/** @type {string} */ name, /** @type {Node[]} */ ...children) =>
            make("fieldset", {}, make("legend", {}, name), make("div", { class: "play-row" }, ...children));
        this.#groups = {
            sides: group("Sides", ...["Frogs", "Gaps", "Toads"].map((name, index) => field(name, this.#sides[index]))),
            way: group("Pieces", field("Move by", this.#way)),
            moves: group(
                "Moves",
                field("Longest slide", this.#reach.slide),
                field("Most stones jumped", this.#reach.jump),
                box("May move backward", this.#backward),
            ),
            over: group("A piece may jump over", ...Object.values(OVER).map((name, index) => box(name, this.#over[index]))),
            board: group("Board and count", field("Play on", this.#shape), field("Count", this.#count), this.#costsField),
        };
        const [sides, ...rules] = Object.values(this.#groups);
        const rest = foldsRules ? [folded("Rules", make("div", { class: "play-controls" }, ...rules))] : rules;
        this.element = make("div", { class: "play-controls" }, sides, ...rest);
        this.element.addEventListener("change", () => {
            const isValid = [...this.element.querySelectorAll("input")].every((input) => input.reportValidity());
            if (this.#file && isValid) onChange(this.#applyTo(structuredClone(this.#file)));
        });
    }

    /**
     * Sets the controls from a file, and turns off those that do not apply to it.
     * @param {PuzzleFile | undefined} file Nothing, while the text cannot be read.
     */
    show(file) {
        this.#file = file;
        for (const group of Object.values(this.#groups)) group.disabled = !file;
        if (!file) return;
        const runs = sidesOf(file);
        this.#sides.forEach((input, index) => (input.value = runs ? String(runs[index]) : ""));
        const { slide = 1, jump = 1, over = ["other"], backward = false, leap, cost } = file.rules ?? {};
        this.#reach.slide.value = String(slide);
        this.#reach.jump.value = String(jump);
        Object.keys(OVER).forEach((name, index) => (this.#over[index].checked = over.includes(name)));
        this.#backward.checked = backward;
        this.#way.value = leap ? "knight" : "steps";
        this.#groups.way.disabled = Boolean(file.lines || (leap && String([...leap].sort()) !== "1,2"));
        this.#shape.value = file.ring ? "ring" : file.banks ? "banks" : "row";
        this.#count.value = file.count ?? (cost ? "cost" : "moves");
        this.#costs.value = cost?.join(", ") ?? "";
        this.#costsField.hidden = !cost;
        this.#groups.sides.disabled = !runs;
        this.#groups.moves.disabled = Boolean(leap || file.lines);
        this.#groups.over.disabled = this.#groups.moves.disabled || jump === 0;
        this.#shape.disabled = this.#shape.value === "row" && Boolean(file.lines || leap || file.start?.trim().includes("\n"));
    }

    /**
     * Keys at their usual values are left out, so that the file stays short.
     * @param {PuzzleFile} file
     */
    #applyTo(file) {
        /** @type {<T>(value: T, usual: unknown) => T | undefined} */
        const unless = (value, usual) => (String(value) === String(usual) ? undefined : value);
        if (!this.#groups.sides.disabled) {
            const start = rowOf(this.#sides.map((input) => input.valueAsNumber));
            // A goal of the reader's own is kept while it still has the right stones.
            const isKept = !isSwap(file) && start.length === bare(file.start).length;
            file = isKept ? { ...file, start } : { ...file, start, goal: undefined, goals: undefined };
        }
        const isLeaping = this.#way.value === "knight";
        if (isLeaping !== Boolean(file.rules?.leap)) {
            file = { ...file, rules: isLeaping ? { leap: /** @type {Step} */ ([1, 2]) } : {}, forward: undefined, ring: false, banks: false };
            return this.#withCount(file);
        }
        if (!this.#groups.moves.disabled) {
            const over = Object.keys(OVER).filter((_, index) => this.#over[index].checked);
            file.rules = {
                slide: unless(this.#reach.slide.valueAsNumber, 1),
                jump: unless(this.#reach.jump.valueAsNumber, 1),
                over: this.#reach.jump.valueAsNumber > 0 ? unless(over, "other") : undefined,
                backward: unless(this.#backward.checked, false),
            };
        }
        file.ring = this.#shape.value === "ring";
        file.banks = this.#shape.value === "banks";
        return this.#withCount(file);
    }

    /**
     * A length of move whose cost is not given costs as much as it covers.
     * @param {PuzzleFile} file
     */
    #withCount(file) {
        const { slide = 1, jump = 1, leap } = file.rules ?? {};
        const given = this.#costs.value.match(/\d+/g)?.map(Number) ?? [];
        const length = Math.max(given.length, leap || file.lines ? 1 : Math.max(slide, jump + 1));
        const cost = this.#count.value === "cost" ? Array.from({ length }, (_, index) => given[index] ?? index + 1) : undefined;
        return { ...file, count: this.#count.value === "moves" ? undefined : this.#count.value, rules: { ...file.rules, cost } };
    }
}
