// The open exercise, as the teacher changes it: its file and its settings, with Undo.

/** @import { Engine } from "../play/engine.js" */
/** @import { Edit, Keys } from "../play/types.js" */
/** @import { Plan, Shelf } from "./shelf.js" */
/** @typedef {Plan & { id: string }} State */

/** @type {(a: State, b: State) => boolean} */
const isSame = (a, b) => a.id === b.id && a.text === b.text && a.variants === b.variants && a.seed === b.seed;

export class Draft {
    #engine;
    #shelf;
    /** @type {State[]} */
    #past = [];
    /** @type {State[]} */
    #future = [];
    /** The field that is being typed in. All of that typing is one step. @type {unknown} */
    #typist;
    #isWriting = false;
    /** Told of each change. @type {(isTyped: boolean) => void} */
    onChange = () => {};
    /** The file's keys. Nothing, while it is not TOML. @type {Keys | undefined} */
    keys;

    /**
     * @param {Engine} engine
     * @param {Shelf} shelf
     */
    constructor(engine, shelf) {
        this.#engine = engine;
        this.#shelf = shelf;
        this.state = this.#stored();
        this.#read();
        shelf.addEventListener("change", () => this.#catchUp());
    }

    get canUndo() {
        return this.#past.length > 0;
    }

    get canRedo() {
        return this.#future.length > 0;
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

    /** @param {string} id Opens a kept exercise. */
    open(id) {
        this.change(this.#stored(id));
    }

    /** @param {string} text Opens it as a new exercise, unless one has this file and no class's answers. */
    replace(text) {
        const ids = [this.state.id, ...this.#shelf.own().map(([id]) => id)];
        this.open(ids.find((id) => this.#shelf.get(id).text === text && !this.#shelf.get(id).table) ?? this.#shelf.add({ text }));
    }

    /** Undo must not reach past a deletion, or past what another tab has done. */
    forgetSteps() {
        [this.#past, this.#future, this.#typist] = [[], [], undefined];
        this.#read();
        this.onChange(false);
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

    /** @returns {State} */
    #stored(id = this.#shelf.open) {
        const { text, variants, seed } = this.#shelf.get(id);
        return { id, text, variants, seed };
    }

    /** Takes up what another tab has written, so that this one cannot write an older draft over it. */
    #catchUp() {
        const stored = this.#stored();
        if (this.#isWriting || isSame(stored, this.state)) return;
        this.state = stored;
        this.forgetSteps();
    }

    /**
     * @param {State} state
     * @param {unknown} [typist]
     */
    #show(state, typist) {
        const { id, ...plan } = state;
        [this.state, this.#typist, this.#isWriting] = [state, typist, true];
        const { changed } = this.#shelf.get(id);
        this.#shelf.update(isSame(state, this.#stored(id)) && changed ? { changed } : plan, id);
        this.#shelf.open = id;
        this.#isWriting = false;
        this.#read();
        this.onChange(Boolean(typist));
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
