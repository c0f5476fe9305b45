// Controls that each show one key of the exercise file, and change it.

import { choice, make, messageOf } from "../../play/dom.js";

/** @import { Engine } from "../../play/engine.js" */
/** @import { Edit, Keys, Place } from "../../play/types.js" */
/** @import { Draft, State } from "../draft.js" */
/** @typedef {{ engine: Engine, draft: Draft, complain: (message: string) => void }} Desk */
/**
 * @typedef {object} Options
 * @property {(typed: string) => unknown} [read] The key's value for a text. `null` takes the key out.
 * @property {(value: any) => string} [write]
 * @property {Record<string, string>} [attributes]
 * @property {boolean} [isLong]
 */

/** A key's value as a list, which a file may give as one item. @type {(value: unknown) => string[]} */
export const listOf = (value) => (value === undefined ? [] : [value].flat().map(String));

/** A whole number is written without quotes. @type {(text: string) => string | number} */
export const plain = (text) => (/^(0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);

/** @type {(name: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLFieldSetElement} */
export const group = (name, attributes, ...children) => make("fieldset", attributes, make("legend", {}, name), ...children);

/** The controls of one part of the file: its top, or one question. */
export class Fields {
    #question;
    /** @type {(() => void)[]} */
    #watchers = [];

    /**
     * @param {Desk} desk
     * @param {number} [question] Its index.
     */
    constructor(desk, question) {
        this.desk = desk;
        this.#question = question;
    }

    /** @returns {Keys} */
    get keys() {
        const { keys } = this.desk.draft;
        return (this.#question === undefined ? keys : keys?.question?.[this.#question]) ?? {};
    }

    /** @param {string} key Such as `tiers.core.text`. */
    get(key) {
        return key.split(".").reduce((/** @type {any} */ part, name) => part?.[name], this.keys);
    }

    /**
     * @param {string} key
     * @returns {Place}
     */
    place(key) {
        return { question: this.#question, keys: key.split(".") };
    }

    /**
     * The attribute by which a problem with this key finds its control.
     * @param {string} [key] None, for the whole question.
     */
    mark(key) {
        return { "data-key": [...(this.#question === undefined ? [] : ["question", this.#question]), ...listOf(key)].join(".") };
    }

    /**
     * @param {string} key
     * @param {unknown} value `null` takes the key out.
     * @returns {Edit}
     */
    setting(key, value) {
        return { set: [this.place(key), value] };
    }

    /**
     * @param {Edit[]} edits
     * @param {{ typist?: unknown, settings?: Partial<State> }} [options]
     */
    edit(edits, options) {
        try {
            this.desk.draft.edit(edits, options);
        } catch (error) {
            this.desk.complain(messageOf(error));
        }
        // A control whose change came to nothing goes back.
        this.show();
    }

    /**
     * Makes some edits, after which each tier's puzzle and range of moves follow, unless the teacher has set them.
     * @param {Edit[]} edits
     * @param {string} [variants] How many there are to be.
     */
    editPuzzles(edits, variants = this.desk.draft.state.variants) {
        this.edit([...edits, { follow: [this.desk.draft.state.variants !== "", variants !== ""] }], { settings: { variants } });
    }

    /** @param {() => void} watcher Brings something up to date with the file. */
    watch(watcher) {
        this.#watchers.push(watcher);
    }

    show() {
        for (const watcher of this.#watchers) watcher();
    }

    /**
     * @template {HTMLElement} E
     * @param {() => unknown} isShown
     * @param {E} element
     */
    when(isShown, element) {
        this.watch(() => (element.hidden = !isShown()));
        return element;
    }

    /**
     * A box whose text is left as it is typed, for as long as the file agrees with it.
     * @param {string} name
     * @param {() => string} current
     * @param {(typed: string, box: HTMLElement) => void} change
     * @param {Options} [options]
     */
    box(name, current, change, { attributes, isLong } = {}) {
        const box = make(isLong ? "textarea" : "input", { autocomplete: "off", dir: "auto", ...attributes });
        /** What the file said just after the last keystroke. @type {string | undefined} */
        let agreed;
        let isTyping = false;
        box.addEventListener("input", () => {
            isTyping = true;
            change(box.value, box);
            [agreed, isTyping] = [current(), false];
        });
        this.watch(() => {
            if (!isTyping && current() !== agreed) box.value = agreed = current();
            box.dataset.flaw = box.validity.valid ? "" : "Give a whole number, neither negative nor huge.";
        });
        return make("label", { class: attributes?.type === "number" ? "" : "class-text" }, `${name} `, box);
    }

    /**
     * @param {string} name
     * @param {string} key
     * @param {Options} [options]
     */
    text(name, key, options = {}) {
        const { read = (typed) => typed || null, write = (value) => String(value ?? "") } = options;
        const change = (/** @type {string} */ typed, /** @type {HTMLElement} */ typist) => this.edit([this.setting(key, read(typed))], { typist });
        return this.box(name, () => write(this.get(key)), change, { ...options, attributes: { ...this.mark(key), ...options.attributes } });
    }

    /**
     * @param {string} name
     * @param {string} key
     * @param {Record<string, string>} [attributes]
     */
    number(name, key, attributes) {
        return this.text(name, key, {
            attributes: { type: "number", ...(attributes?.step ? {} : { min: "0", max: "999999" }), ...attributes },
            read: (typed) => (typed === "" ? null : Number(typed)),
            write: (value) => (Number.isNaN(Number(value)) ? "" : String(value)),
        });
    }

    /**
     * A list to choose from. It also offers whatever else the file has.
     * @param {string} name
     * @param {string} key
     * @param {() => [value: string, label: string][]} offered The first is meant if the key is missing.
     * @param {() => unknown} [current]
     */
    pick(name, key, offered, current = () => this.get(key)) {
        const select = make("select", this.mark(key));
        let shown = "";
        select.addEventListener("change", () => this.edit([this.setting(key, select.value || null)]));
        this.watch(() => {
            const options = offered();
            const value = String(current() ?? options[0][0]);
            if (!options.some(([known]) => known === value)) options.push([value, value]);
            if (JSON.stringify(options) !== shown) select.replaceChildren(...choice(options).children);
            [shown, select.value] = [JSON.stringify(options), value];
        });
        return make("label", {}, `${name} `, select);
    }

    /**
     * @param {string} name
     * @param {() => unknown} isOn
     * @param {(isOn: boolean) => void} change
     * @param {Record<string, string>} [attributes]
     */
    tick(name, isOn, change, attributes) {
        const box = make("input", { type: "checkbox", ...attributes });
        box.addEventListener("change", () => change(box.checked));
        this.watch(() => (box.checked = Boolean(isOn())));
        return make("label", {}, box, ` ${name}`);
    }

    /**
     * A tick for each of some values, of which at least one stays ticked.
     * @param {string} key
     * @param {Record<string, string>} names
     * @param {() => string[]} usual What is meant if the key is missing.
     */
    ticks(key, names, usual) {
        const current = () => (this.get(key) === undefined ? usual() : listOf(this.get(key)).map((one) => one.toLowerCase()));
        const change = (/** @type {string} */ value, /** @type {boolean} */ isOn) => {
            const values = isOn ? [...current(), value] : current().filter((other) => other !== value);
            const isUsual = String(values.toSorted()) === String(usual().toSorted());
            this.edit(values.length > 0 ? [this.setting(key, isUsual ? null : values)] : []);
        };
        return Object.entries(names).map(([value, name]) => this.tick(name, () => current().includes(value), (isOn) => change(value, isOn)));
    }
}
