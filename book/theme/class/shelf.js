// The teacher's exercises, each with the versions that went out and its class's marks. They are kept in the browser.

import { keep, keyFor, keysFrom, recall } from "../play/store.js";

/** @import { Words } from "../play/types.js" */
/** @typedef {{ text: string, variants: string, seed: string }} Plan An exercise file, and the settings beside it. */
/** @typedef {Plan & { at: number, corrected?: string }} Version It is marked by `corrected`, if that has other points or answers. */
/**
 * @typedef {object} Round
 * @property {number} changed
 * @property {Version[]} versions They are known by their places, so none is ever taken out.
 * @property {string} table The class's answers.
 * @property {string} markedWith The exercise's file when Mark was last pressed.
 * @property {number} known How many versions there were when the table was last marked. 0 if it never was.
 * @property {number} usual The version for rows that do not show their own. 0 if there are none.
 * @property {Words} columns What the teacher has said that columns hold.
 * @property {Words} marks The teacher's own marks.
 *
 * @typedef {Plan & Round} Kept
 */

const OPEN = keyFor("open exercise");
const EACH = `${keyFor("exercises")}:`;
/** The ID of a newcomer's exercise. Later ones sort in the order in which they were made. */
const FIRST = "0";
export const UNMARKED = { table: "", markedWith: "", known: 0, usual: 0, columns: {}, marks: {} };
/** @type {Kept} */
export const EMPTY = { text: "", variants: "", seed: "1", changed: 0, versions: [], ...UNMARKED };

/** The file that a version is marked by. */
export const textOf = (/** @type {Version} */ { text, corrected }) => corrected ?? text;

/** Sends "change" whenever what it holds may have changed, here or in another tab. */
export class Shelf extends EventTarget {
    #ready;
    #open = String(recall(OPEN) ?? "");
    /** What the browser refused to keep. @type {Map<string, unknown>} */
    #refused = new Map();

    /** @param {string[]} ready The ready lessons, of which a newcomer gets the first. */
    constructor(ready) {
        super();
        this.#ready = ready;
        this.#open = this.open;
        this.#takeLooseDrafts();
        // A tab that was asleep hears of no change in storage.
        for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, () => this.#tell());
        addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
    }

    /** Whether closing the page would lose some of the teacher's work. */
    get isAtRisk() {
        return this.#refused.size > 0 && this.own().some(([id]) => this.#refused.has(EACH + id));
    }

    /** The ID of the exercise that this tab shows. A new tab shows the one that was last used. */
    get open() {
        return this.#open === FIRST || this.#read(EACH + this.#open) ? this.#open : (this.own()[0]?.[0] ?? FIRST);
    }

    set open(id) {
        const left = this.open;
        keep(OPEN, (this.#open = id));
        if (left !== id && !this.#isOwn(this.get(left))) this.#write(EACH + left, null);
        this.#tell();
    }

    /**
     * All but an untouched ready lesson, the newest first.
     * @returns {[string, Kept][]}
     */
    own() {
        const ids = [...new Set([...keysFrom(EACH), ...this.#refused.keys()])].map((key) => key.slice(EACH.length));
        const all = ids.map((id) => /** @type {[string, Kept]} */ ([id, this.get(id)]));
        return all.filter(([, one]) => this.#isOwn(one)).sort(([, a], [, b]) => b.changed - a.changed);
    }

    /** @returns {Kept} */
    get(id = this.open) {
        return { ...EMPTY, text: this.#ready[0] ?? "", ...Object(this.#read(EACH + id)) };
    }

    /** @param {Partial<Kept>} change */
    update(change, id = this.open) {
        this.#write(EACH + id, { ...this.get(id), changed: Date.now(), ...change });
        if (id === this.#open) keep(OPEN, id);
        this.#tell();
    }

    /** @param {Partial<Kept>} exercise Gives its ID. */
    add(exercise) {
        const id = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
        this.update(exercise, id);
        return id;
    }

    /** @param {string} id */
    remove(id) {
        this.#write(EACH + id, null);
        if (id === this.#open) this.open = this.own()[0]?.[0] ?? FIRST;
        this.#tell();
    }

    /** Notes that the open exercise has gone out to a class. */
    addVersion() {
        const { text, variants, seed, versions } = this.get();
        if (versions.at(-1)?.text !== text) this.update({ versions: [...versions, { text, variants, seed, at: Date.now() }] });
    }

    /** @param {Kept} one */
    #isOwn({ text, variants, versions, table }) {
        return !this.#ready.includes(text) || Boolean(variants || versions.length || table);
    }

    /** A release before the list kept two drafts. Either may have gone out, so each is its own first version. */
    #takeLooseDrafts() {
        for (const name of ["replaced draft", "draft"]) {
            const keys = (name === "draft" ? [name, "variants", "seed"] : [name]).map(keyFor);
            const [text, variants, seed] = keys.map(recall);
            if (typeof text !== "string") continue;
            const plan = { text, variants: String(variants ?? ""), seed: String(seed ?? 1) };
            this.open = this.own().find(([, one]) => one.text === text)?.[0] ?? this.add({ ...plan, versions: [{ ...plan, at: Date.now() }] });
            if (!this.isAtRisk) for (const key of keys) keep(key, null);
        }
    }

    /** @param {string} key */
    #read(key) {
        return this.#refused.get(key) ?? recall(key);
    }

    /**
     * @param {string} key
     * @param {unknown} value
     */
    #write(key, value) {
        if (keep(key, value) || value === null) this.#refused.delete(key);
        else this.#refused.set(key, value);
    }

    #tell() {
        this.dispatchEvent(new Event("change"));
    }
}
