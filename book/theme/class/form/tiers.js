// The switches for tiers and for variants, and what each unfolds.

import { button, folded, make, row } from "../../play/dom.js";
import { group, listOf, plain } from "./fields.js";
import { ownPuzzle } from "./puzzle.js";

/** @import { Edit, Keys } from "../../play/types.js" */
/** @import { Fields } from "./fields.js" */

export const TIERS = { support: "Support", core: "Core", stretch: "Stretch" };
const SWITCH = { role: "switch" };
const NUMBER = { inputmode: "numeric", class: "class-number" };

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

/**
 * The ranges that variants are drawn from. An end that is left empty is "any".
 * @param {Fields} fields
 * @param {string} key
 */
function ranges(fields, key) {
    /** @type {(of: string, name: string, end: 0 | 1) => HTMLElement} */
    const limit = (of, name, end) => {
        const ends = () => [0, -1].map((at) => listOf(fields.get(`${key}.${of}`)).at(at) ?? "any");
        const change = (/** @type {string} */ typed, /** @type {HTMLElement} */ typist) => {
            const both = ends().with(end, typed.trim() || "any");
            const all = { ...fields.get(key), [of]: both.every((one) => one === "any") ? undefined : both.map(plain) };
            fields.edit([fields.setting(key, Object.values(all).some(Boolean) ? all : null)], { typist });
        };
        const attributes = { ...NUMBER, placeholder: "any", ...fields.mark(`${key}.${of}`) };
        return fields.box(`${name} ${of}`, () => ends()[end].replace(/^any$/, ""), change, { attributes });
    };
    return ["frogs", "toads", "moves"].map((of) => row(limit(of, "Fewest", 0), limit(of, "Most", 1)));
}

/** @param {Fields} fields */
export function tiersPart(fields) {
    const isOn = () => tiersOf(fields.keys).length > 0;
    const tier = (/** @type {string[]} */ [key, name]) => {
        const words = row(fields.text("Words for this tier alone", `tiers.${key}.text`));
        return fields.when(() => tiersOf(fields.keys).includes(key), group(name, fields.mark(`tiers.${key}`), ...ownPuzzle(fields, `tiers.${key}.puzzle`), words));
    };
    const share = (/** @type {boolean} */ isShared) =>
        fields.edit([isShared ? fields.setting("results.of", ["jumps", "slides", "moves"]) : fields.setting("results", null)]);
    const change = (/** @type {boolean} */ isWanted) =>
        fields.editPuzzles(isWanted ? Object.keys(TIERS).map((key) => fields.setting(`tiers.${key}`, {})) : dropTiers(fields));
    const results = row(fields.tick("One table of results for the whole class", () => fields.get("results"), share, fields.mark("results")));
    return [
        row(fields.tick("Three tiers", isOn, change, SWITCH)),
        fields.when(isOn, make("div", { class: "class-tiers" }, ...Object.entries(TIERS).map(tier), results)),
    ];
}

/** @param {Fields} fields */
export function variantsPart(fields) {
    const { draft } = fields.desk;
    // While the number is being typed it is a space, so that the switch stays on.
    const count = fields.box("Variants", () => draft.state.variants.trim(), (typed, box) => draft.change({ variants: typed || " " }, box), {
        attributes: { ...NUMBER, ...fields.mark("count") },
    });
    const next = () => String(BigInt.asUintN(64, BigInt(draft.state.seed.trim().match(/^\d+$/)?.[0] ?? 0) + 1n));
    const other = button("Pick other puzzles", () => draft.change({ seed: next() }));
    const picked = make("span", { class: "class-note" });
    fields.watch(() => (picked.textContent = `This is pick ${draft.state.seed}.`));
    const isOn = () => draft.state.variants !== "";
    const keys = ["variants", ...Object.keys(TIERS).map((tier) => `tiers.${tier}.variants`)];
    const change = (/** @type {boolean} */ isWanted) =>
        fields.editPuzzles(isWanted ? [] : keys.map((key) => fields.setting(key, null)), isWanted ? "4" : "");
    const shared = fields.when(() => fields.get("variants") || tiersOf(fields.keys).length === 0, group("Every sheet", fields.mark(keys[0]), ...ranges(fields, keys[0])));
    const own = Object.entries(TIERS).map(([tier, name], at) =>
        fields.when(() => tiersOf(fields.keys).includes(tier), group(name, fields.mark(keys[at + 1]), ...ranges(fields, keys[at + 1]))),
    );
    return [
        row(fields.tick("Different puzzles for neighbours", isOn, change, SWITCH)),
        fields.when(() => isOn() || keys.some((key) => fields.get(key)), make("div", {}, fields.when(isOn, row(count, other, picked)), folded("Sizes to pick from", shared, ...own))),
    ];
}
