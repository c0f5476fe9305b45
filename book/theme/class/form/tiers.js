// The switches for tiers and for variants, and what each unfolds.

import { grown } from "../../play/controls.js";
import { make, row } from "../../play/dom.js";
import { group, listOf } from "./fields.js";
import { ownPuzzle, puzzleText } from "./puzzle.js";

/** @import { Edit, Keys } from "../../play/types.js" */
/** @import { Fields } from "./fields.js" */

export const TIERS = { support: "Support", core: "Core", stretch: "Stretch" };
const SWITCH = { role: "switch" };

/** @type {(keys: Keys | undefined) => Keys[]} */
export const questionsOf = (keys) => (Array.isArray(keys?.question) ? keys.question : []);

/**
 * The tiers that get a sheet.
 * @param {Keys | undefined} keys
 */
export function tiersOf(keys) {
    const lists = questionsOf(keys).map((question) => listOf(question.tier));
    const named = [...Object.keys(keys?.tiers ?? {}), ...lists.flat()].map((name) => name.toLowerCase());
    if (!keys?.tiers && named.length > 0 && lists.some(({ length }) => length === 0)) named.push("core");
    return Object.keys(TIERS).filter((tier) => named.includes(tier));
}

/**
 * The core keeps the exercise's puzzle. A row is made smaller for support, and larger for stretch.
 * @param {Fields} fields
 */
function makeTiers(fields) {
    const { engine } = fields.desk;
    const edits = Object.keys(TIERS).map((tier) => fields.setting(`tiers.${tier}`, {}));
    try {
        const { file } = engine.ask("read", puzzleText(fields, fields.get("puzzle")));
        for (const [tier, puzzle] of Object.entries({ support: grown(file, -1), stretch: grown(file, 1) })) {
            if (puzzle) edits.push({ puzzle: [fields.place(`tiers.${tier}.puzzle`), engine.ask("write", puzzle)] });
        }
    } catch {
        // The exercise has no one puzzle to start from.
    }
    return edits;
}

/**
 * @param {Fields} fields
 * @returns {Edit[]}
 */
function dropTiers(fields) {
    const kept = ["tiers.core.puzzle", "puzzle", "tiers.support.puzzle", "tiers.stretch.puzzle"].map((key) => fields.get(key));
    return [
        fields.setting("puzzle", kept.find((puzzle) => puzzle !== undefined) ?? null),
        fields.setting("tiers", null),
        ...(fields.get("results.rows") ? [] : [fields.setting("results", null)]),
        ...questionsOf(fields.keys).map((_, question) => /** @type {Edit} */ ({ set: [{ question, keys: ["tier"] }, null] })),
    ];
}

/** @param {Fields} fields */
export function tiersPart(fields) {
    const isOn = () => tiersOf(fields.keys).length > 0;
    const tier = (/** @type {string[]} */ [key, name]) => {
        const words = row(fields.text("Words for this tier alone", `tiers.${key}.text`));
        return fields.when(() => tiersOf(fields.keys).includes(key), group(name, ...ownPuzzle(fields, `tiers.${key}.puzzle`), words));
    };
    const share = (/** @type {boolean} */ isShared) =>
        fields.edit([isShared ? fields.setting("results.of", ["jumps", "slides", "moves"]) : fields.setting("results", null)]);
    const change = (/** @type {boolean} */ isWanted) => fields.edit((isWanted ? makeTiers : dropTiers)(fields));
    const results = row(fields.tick("One table of results for the whole class", () => fields.get("results"), share));
    return [
        row(fields.tick("Three tiers", isOn, change, SWITCH)),
        fields.when(isOn, make("div", { class: "class-tiers" }, ...Object.entries(TIERS).map(tier), results)),
    ];
}

/** @param {Fields} fields */
export function variantsPart(fields) {
    const { draft } = fields.desk;
    const setting = (/** @type {string} */ name, /** @type {"variants" | "seed"} */ part) =>
        fields.box(name, () => draft.state[part].trim(), (typed, box) => draft.change({ [part]: typed || " " }, box), {
            attributes: { inputmode: "numeric", class: "class-number" },
        });
    /** @type {(key: string, name: string, end: 0 | 1) => HTMLElement} */
    const limit = (key, name, end) => {
        const ends = () => [0, -1].map((at) => listOf(fields.get(`variants.${key}`)).at(at) ?? "");
        const change = (/** @type {string} */ typed, /** @type {HTMLElement} */ typist) => {
            const both = ends().with(end, typed).map((one) => Number(one || typed));
            fields.edit([fields.setting(`variants.${key}`, typed ? both : null)], { typist });
        };
        return fields.box(name, () => ends()[end], change, { attributes: { type: "number", min: "1" } });
    };
    const ranges = ["frogs", "toads", "moves"].map((key) => row(limit(key, `Fewest ${key}`, 0), limit(key, `Most ${key}`, 1)));
    // While the number is being typed it is a space, so that the switch stays on.
    const isOn = () => draft.state.variants !== "";
    const change = (/** @type {boolean} */ isWanted) =>
        fields.edit(isWanted ? [] : [fields.setting("variants", null)], { settings: { variants: isWanted ? "4" : "" } });
    return [
        row(fields.tick("Different puzzles for neighbours", isOn, change, SWITCH)),
        fields.when(isOn, group("Drawn from", row(setting("Variants", "variants"), setting("Seed", "seed")), ...ranges)),
    ];
}
