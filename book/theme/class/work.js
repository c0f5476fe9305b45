// Where a pupil's work on each question is kept, so that it outlasts changes to the title and the other questions.

import { keep, keyFor, keyOn, keysFrom, recall } from "../play/store.js";

/** @import { Screen } from "../play/types.js" */
/**
 * @typedef {object} Slot
 * @property {string} key
 * @property {string} sheet
 * @property {string} substance
 * @property {string} prompt
 * @property {string} [exercise] Which of the exercises with this title it belongs to.
 * @property {number} [seen] When it was last shown.
 */

/** A slot's hashes may start with the name of a page. @type {(a: string, b: string) => boolean} */
const isSame = (a, b) => String(a).split(":").at(-1) === b.split(":").at(-1);
/** @type {(slot: Slot, one: Omit<Slot, "key">) => boolean} */
const asks = (slot, one) => isSame(slot.substance, one.substance) && isSame(slot.prompt, one.prompt);

/** @type {(key: string) => Slot[]} */
function slotsAt(key) {
    const slots = recall(key);
    return Array.isArray(slots) ? slots.filter((slot) => typeof slot?.key === "string") : [];
}

export class Work {
    /** Where the list of slots is kept. */
    #list;
    #exercise;
    /** The keys last given out. A tab with another version of the exercise may have claimed their slots since. @type {string[]} */
    #given = [];

    /**
     * @param {string} title
     * @param {string} exercise Its file.
     */
    constructor(title, exercise) {
        this.#list = keyFor(`work on ${title}`);
        this.#exercise = keyOn("", exercise);
    }

    /**
     * A key for each question. One that was on an earlier version of the sheet keeps its key.
     * @param {Screen} screen
     * @param {string} sheet
     */
    keysFor({ kept_as, questions }, sheet) {
        const now = { sheet, exercise: this.#exercise, seen: Date.now() };
        const asked = questions.map(({ substance, prompt }) => ({ ...now, substance: keyFor(substance), prompt: keyFor(prompt) }));
        const slots = slotsAt(this.#list);
        const known = new Set(slots.map((slot) => slot.sheet));
        if (!known.has(sheet)) slots.push(...this.#underOldTitle(asked).filter((slot) => !known.has(slot.sheet)).map((slot) => this.#copy(slot)));
        const free = new Set(slots.filter((slot) => slot.sheet === sheet));
        const take = (/** @type {(slot: Slot) => boolean} */ fits) => [...free].find((slot) => fits(slot) && free.delete(slot));
        // A pupil can see whether what they wrote fits a reworded question. A letter would seem to fit any.
        const mayDiffer = (/** @type {number} */ index) => !["choice", "proof"].includes(JSON.parse(questions[index].substance).kind);
        const taken = asked
            .map((one) => take((slot) => asks(slot, one)))
            .map((same, index) => same ?? take((slot) => mayDiffer(index) && isSame(slot.substance, asked[index].substance)));
        // Exercises that share a title and a question are versions of one.
        const versions = new Set(taken.flatMap((slot) => (slot ? [slot.exercise] : [])));
        for (const slot of slots) if (versions.has(slot.exercise)) slot.exercise = this.#exercise;
        this.#given = asked.map((one, index) => {
            // Work that is older than the list is under just this key.
            const first = `${keyFor(kept_as)}:${index}`;
            const key = slots.some((slot) => slot.key === first) ? `${this.#list}:${slots.length}` : first;
            const slot = Object.assign(taken[index] ?? { key }, one);
            if (!taken[index]) slots.push(slot);
            return slot.key;
        });
        keep(this.#list, slots);
        return this.#given;
    }

    /**
     * The slots of the exercise that last showed just these questions on this sheet, whatever its title.
     * @param {Omit<Slot, "key">[]} asked
     */
    #underOldTitle(asked) {
        const found = keysFrom("").map(slotsAt).flatMap((slots) => {
            const own = slots.filter((slot) => slot.sheet === asked[0].sheet);
            const seen = Math.max(...own.map((slot) => slot.seen ?? 0));
            const last = own.filter((slot) => (slot.seen ?? 0) === seen);
            const fits = last.length === asked.length && asked.every((one) => last.some((slot) => asks(slot, one)));
            return fits ? [{ seen, slots: slots.filter((slot) => slot.exercise === last[0].exercise) }] : [];
        });
        return found.sort((a, b) => b.seen - a.seen)[0]?.slots ?? [];
    }

    /**
     * A copy, so that nothing done under one title changes the work under another.
     * @param {Slot} slot
     */
    #copy(slot) {
        const key = keyFor(this.#list + slot.key);
        for (const old of keysOf(slot)) keep(key + old.slice(slot.key.length), recall(old));
        return { ...slot, key };
    }

    /** The slots on every sheet of the exercise. */
    #slots() {
        const slots = slotsAt(this.#list);
        const version = slots.find(({ key }) => key === this.#given[0])?.exercise ?? this.#exercise;
        return slots.filter(({ exercise }) => exercise === this.#exercise || exercise === version);
    }

    /** The keys that hold an answer or a move. */
    held() {
        return this.#slots().flatMap(keysOf).filter((key) => recall(key) !== null);
    }

    /** @param {() => void} listener Is called when another tab changes the work. */
    watch(listener) {
        const isOwn = (/** @type {string} */ changed) => this.#slots().some(({ key }) => `${changed}:`.includes(`:${key}:`));
        addEventListener("storage", ({ key }) => (key === null || isOwn(key)) && listener());
    }

    /** Forgets the work. The slots stay, so that none is copied again. */
    clear() {
        for (const key of this.held()) keep(key, null);
    }
}

/** The keys of an answer and of its boards. @param {Slot} slot */
function keysOf({ key }) {
    return [key, ...keysFrom(`${key}:`)];
}
