// The list of the teacher's own exercises.

import { button, folded, make, row } from "../play/dom.js";
import { download, opener } from "../play/files.js";
import { textOf } from "./shelf.js";
import { packUp, unpackInto } from "./transfer.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Kept, Shelf, Version } from "./shelf.js" */

/** More than a browser keeps. */
const MAX_MEBIBYTES = 16;

const dated = (/** @type {number} */ time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The list is drawn at each key, and few of its files have changed. @type {Map<string, { title: string, about: string }>} */
const covers = new Map();

/**
 * @param {Engine} engine
 * @param {string} exercise
 */
export function coverOf(engine, exercise) {
    try {
        const { title, about } = covers.get(exercise) ?? engine.ask("class.cover", exercise);
        covers.set(exercise, { title, about });
        return { title, about };
    } catch {
        return { title: "An exercise with a mistake in its file", about: "" };
    }
}

/** @type {(engine: Engine, version: Version, index: number) => string} */
export const versionName = (engine, { text, at }, index) => `Version ${index + 1}, of ${dated(at)}: ${coverOf(engine, text).about}`;

/**
 * Each kept exercise's title, under its ID. Those that share one are numbered.
 * @param {Engine} engine
 * @param {[string, Kept][]} own
 */
export function namesOf(engine, own) {
    const titles = own.map(([id, { text }]) => [id, coverOf(engine, text).title]);
    const before = (/** @type {string[]} */ [id, title]) => titles.filter((other) => other[1] === title && other[0] < id).length;
    return new Map(titles.map((one) => [one[0], before(one) > 0 ? `${one[1]} (${before(one) + 1})` : one[1]]));
}

/**
 * @param {Engine} engine
 * @param {Shelf} shelf
 * @param {Draft} draft
 * @param {() => void} show Takes the teacher to the open exercise.
 */
export function exerciseList(engine, shelf, draft, show) {
    const heading = make("h3", {}, "Your exercises");
    const list = make("ul", { class: "class-kept" });
    const [problem, status] = [make("p", { class: "play-problem", role: "alert" }), make("p", { role: "status", tabindex: "-1" })];
    const risk = make("p", { class: "play-problem class-risk", role: "alert" });
    const save = button("Download everything", () => download("frogs-exercises.json", packUp(shelf), "application/json"));
    let drawn = "";

    /** @param {string} id */
    function open(id) {
        draft.open(id);
        show();
    }

    /** @type {(id: string, version: Version) => void} */
    function goBack(id, version) {
        const now = shelf.get(id);
        const isKept = now.versions.some((one) => [one.text, one.corrected].includes(now.text));
        if (!isKept) shelf.add({ text: now.text, variants: now.variants, seed: now.seed });
        status.textContent = isKept ? "" : "Your later changes are kept, as an exercise of their own.";
        draft.change({ id, text: textOf(version), variants: version.variants, seed: version.seed });
        show();
    }

    /** @type {(kept: [string, Kept], title: string) => HTMLElement} */
    function item([id, { text, variants, seed, changed, versions, table }], title) {
        const name = button(title, () => open(id));
        name.ariaPressed = String(id === shelf.open);
        const remove = () => {
            if (!confirm(`Delete “${title}”, with its versions and marks? Undo cannot bring it back.`)) return;
            shelf.remove(id);
            draft.forgetSteps();
            status.textContent = `“${title}” is deleted.`;
            status.focus();
        };
        const went = versions.length === 1 ? "1 version" : `${versions.length || "no"} versions`;
        const about = `${dated(changed)}, ${went} sent${table ? ", with answers" : ""}`;
        const more = folded(
            about,
            ...versions.map((one, index) => row(make("span", {}, versionName(engine, one, index)), button(`Go back to version ${index + 1}`, () => goBack(id, one)))),
            row(button("Copy it for another class", () => open(shelf.add({ text, variants, seed }))), button("Delete it", remove)),
        );
        return make("li", {}, row(name), more);
    }

    function draw() {
        risk.textContent = shelf.isAtRisk ? "This browser's storage is full or switched off. Press “Download everything”, in step 1, before you close the page." : "";
        const own = shelf.own();
        // A list that is drawn again loses the focus, and any press that has begun.
        const state = JSON.stringify([shelf.open, own.map(([id, { changed }]) => [id, changed])]);
        if (state === drawn) return;
        drawn = state;
        heading.hidden = save.hidden = own.length === 0;
        const names = namesOf(engine, own);
        list.replaceChildren(...own.map((one) => item(one, names.get(one[0]) ?? "")));
    }

    const take = (/** @type {string} */ text) => {
        problem.textContent = status.textContent = "";
        status.textContent = unpackInto(shelf, text);
    };
    shelf.addEventListener("change", draw);
    draw();
    return [heading, list, row(save, opener(engine, "Add from another computer", ".json", take, problem, MAX_MEBIBYTES)), problem, status, risk];
}
