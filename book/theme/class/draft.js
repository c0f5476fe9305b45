// The exercise that a teacher is working on: its file and its settings, with Undo. It is kept in the browser.

import { keep, keyFor, recall } from "../play/store.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Edit, Keys } from "../play/types.js" */
/** @typedef {{ text: string, variants: string, seed: string }} State */

const KEPT = { text: keyFor("draft"), variants: keyFor("variants"), seed: keyFor("seed") };
const PARTS = /** @type {(keyof State)[]} */ (Object.keys(KEPT));
const REPLACED = keyFor("replaced draft");
const NO_VARIANTS = { variants: "", seed: "1" };

/** @type {(a: State, b: State) => boolean} */
const isSame = (a, b) => PARTS.every((part) => a[part] === b[part]);

export class Draft {
    #engine;
    #ready;
    /** @type {State[]} */
    #past = [];
    /** @type {State[]} */
    #future = [];
    /** The field that is being typed in. All of that typing is one step. @type {unknown} */
    #typist;
    /** What the browser's storage held when this page last looked. */
    #stored;
    /** Told of each change, with the state before it. @type {(isTyped: boolean, before: State) => void} */
    onChange = () => {};
    /** The file's keys. Nothing, while it is not TOML. @type {Keys | undefined} */
    keys;

    /**
     * @param {Engine} engine
     * @param {string[]} ready The ready lessons, of which a newcomer gets the first.
     */
    constructor(engine, ready) {
        this.#engine = engine;
        this.#ready = ready;
        this.state = this.#stored = this.#recall();
        this.#read();
        // A tab that was asleep hears of no change in storage.
        for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, () => this.#catchUp());
    }

    get canUndo() {
        return this.#past.length > 0;
    }

    get canRedo() {
        return this.#future.length > 0;
    }

    /** The teacher's own file that another last took the place of. It outlasts a reload, as Undo does not. */
    get replaced() {
        const text = recall(REPLACED);
        return typeof text === "string" ? text : undefined;
    }

    /**
     * @param {Partial<State>} change
     * @param {unknown} [typist] The field, if the change was typed.
     */
    change(change, typist) {
        this.#catchUp();
        const state = { ...this.state, ...change };
        if (isSame(state, this.state)) return;
        if (!typist || typist !== this.#typist) this.#past.push(this.state);
        this.#future = [];
        this.#show(state, typist);
    }

    /**
     * Changes some keys of the file, as one step.
     * @param {Edit[]} edits
     * @param {{ typist?: unknown, settings?: Partial<State> }} [options]
     */
    edit(edits, { typist, settings } = {}) {
        this.#catchUp();
        this.change({ ...settings, text: this.#engine.ask("class.edit", { exercise: this.state.text, edits }) }, typist);
    }

    /** @param {string} text Another exercise, which starts with no variants. */
    replace(text) {
        this.#catchUp();
        const old = this.state.text;
        if (old.trim() && old !== text && !this.#ready.includes(old)) keep(REPLACED, old);
        this.change({ text, ...NO_VARIANTS });
    }

    undo() {
        this.#travel(this.#past, this.#future);
    }

    redo() {
        this.#travel(this.#future, this.#past);
    }

    /**
     * @param {State[]} from
     * @param {State[]} to
     */
    #travel(from, to) {
        const state = from.pop();
        if (!state) return;
        to.push(this.state);
        this.#show(state);
    }

    #recall() {
        const state = { text: this.#ready[0] ?? "", ...NO_VARIANTS };
        for (const part of PARTS) state[part] = String(recall(KEPT[part]) ?? state[part]);
        return state;
    }

    /** Takes up what another tab has written, so that this one cannot write an older draft over it. */
    #catchUp() {
        const stored = this.#recall();
        if (isSame(stored, this.#stored) || recall(KEPT.text) === null) return;
        const before = this.state;
        if (this.#typist !== KEPT) this.#past.push(before);
        [this.state, this.#stored, this.#typist, this.#future] = [stored, stored, KEPT, []];
        this.#read();
        this.onChange(true, before);
    }

    /**
     * @param {State} state
     * @param {unknown} [typist]
     */
    #show(state, typist) {
        const before = this.state;
        [this.state, this.#typist] = [state, typist];
        for (const part of PARTS) keep(KEPT[part], state[part]);
        this.#stored = this.#recall();
        this.#read();
        this.onChange(Boolean(typist), before);
    }

    #read() {
        try {
            this.keys = this.#engine.ask("class.keys", this.state.text);
        } catch {
            // The page says why, when it has tried to make the sheets.
            this.keys = undefined;
        }
    }
}
