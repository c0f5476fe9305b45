// The one file that takes all of a teacher's exercises, versions and marks to another computer.

import { EMPTY } from "./shelf.js";

/** @import { Kept, Shelf } from "./shelf.js" */

const HOLDS = "frogs exercises";
const FORMAT = 1;

/** @param {Shelf} shelf */
export function packUp(shelf) {
    return JSON.stringify({ holds: HOLDS, format: FORMAT, exercises: shelf.own().map(([, one]) => one) }, null, 1);
}

/** @type {(value: any, model: object) => boolean} */
const isLike = (value, model) => Object.entries(model).every(([key, part]) => value?.[key]?.constructor === part.constructor);

/** @param {Kept} one */
function isWhole(one) {
    const version = { text: "", variants: "", seed: "", at: 0 };
    if (!isLike(one, EMPTY) || !one.versions.every((it) => isLike(it, version))) return false;
    const texts = [...Object.values(one.marks), ...Object.values(one.columns), ...one.versions.map((it) => it.corrected ?? "")];
    return texts.every((text) => typeof text === "string");
}

/** Whether the first holds all that the second does. @type {(a: Kept, b: Kept) => boolean} */
const covers = (a, b) =>
    [a, ...a.versions].some(({ text }) => text === b.text) &&
    b.versions.every(({ text, corrected }, index) => a.versions[index]?.text === text && (!corrected || a.versions[index].corrected === corrected)) &&
    b.table.split("\n").every((line) => a.table.includes(line)) &&
    Object.entries(b.marks).every(([key, mark]) => a.marks[key] === mark);

/**
 * Adds a file's exercises. One takes the place of a kept one only if nothing is lost by that.
 * Gives a sentence on what was done, and throws an Error whose message is meant for the teacher.
 * @param {Shelf} shelf
 * @param {string} text
 */
export function unpackInto(shelf, text) {
    let file;
    try {
        file = JSON.parse(text);
    } catch {
        if (text.includes(HOLDS)) throw new Error("The file is cut short or damaged. Nothing was added.");
    }
    if (file?.holds !== HOLDS) throw new Error("This file did not come from “Download everything”. For one exercise's own file, use “Open a file” below.");
    if (file.format !== FORMAT) throw new Error("The file comes from a newer version of this book. Open it there.");
    if (!Array.isArray(file.exercises) || !file.exercises.every(isWhole)) throw new Error("The file is damaged. Nothing was added.");
    const counts = { Added: 0, "Brought up to date": 0, "Already here": 0 };
    const added = [];
    const here = new Map(shelf.own());
    for (const one of /** @type {Kept[]} */ (file.exercises)) {
        const same = [...here].find(([, own]) => covers(own, one) && (own.changed >= one.changed || !covers(one, own)));
        const [id] = same ?? [...here].find(([, own]) => covers(one, own)) ?? [];
        if (id === undefined) added.push(shelf.add(one));
        else if (!same) shelf.update(one, id);
        here.delete(id ?? "");
        counts[same ? "Already here" : id === undefined ? "Added" : "Brought up to date"] += 1;
    }
    if (added.length > 0) shelf.open = added[0];
    return Object.entries(counts).flatMap(([how, count]) => (count ? [`${how}: ${count}.`] : [])).join(" ") || "The file holds no exercises.";
}
