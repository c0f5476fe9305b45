// Where a pupil's work on each question is kept, so that it outlasts changes to the other questions.

import { forget, keep, keyFor, recall } from "../play/store.js";

/** @import { Screen } from "../play/types.js" */
/** @typedef {{ key: string, sheet: string, substance: string, prompt: string }} Slot */

export class Work {
    /** Where the list of slots is kept. */
    #list;

    /** @param {string} title */
    constructor(title) {
        this.#list = keyFor(`work on ${title}`);
    }

    /** @returns {Slot[]} */
    #slots() {
        const slots = recall(this.#list);
        return Array.isArray(slots) ? slots : [];
    }

    /**
     * A key for each question. One that was on an earlier version of the sheet keeps its key, even if it is reworded.
     * @param {Screen} screen
     * @param {string} sheet
     */
    keysFor({ kept_as, questions }, sheet) {
        const slots = this.#slots();
        const free = new Set(slots.filter((slot) => slot.sheet === sheet));
        const asked = questions.map(({ substance, prompt }) => ({ sheet, substance: keyFor(substance), prompt: keyFor(prompt) }));
        const take = (/** @type {(slot: Slot) => boolean} */ fits) => [...free].find((slot) => fits(slot) && free.delete(slot));
        const same = asked.map((one) => take((slot) => slot.substance === one.substance && slot.prompt === one.prompt));
        const keys = asked.map((one, index) => {
            const known = same[index] ?? take((slot) => slot.substance === one.substance);
            // Work that is older than the list is under just this key.
            const slot = Object.assign(known ?? { key: `${keyFor(JSON.stringify(kept_as))}:${index}` }, one);
            if (!known) slots.push(slot);
            return slot.key;
        });
        keep(this.#list, slots);
        return keys;
    }

    /** Forgets every sheet of the exercise. */
    clear() {
        for (const { key } of this.#slots()) forget(key);
        keep(this.#list, null);
    }
}
