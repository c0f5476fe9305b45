// Stands each problem and warning beside the control whose `data-key` it names.

import { make } from "../../play/dom.js";

/** @import { Remark } from "../../play/types.js" */
/** @typedef {Remark & { isWarning?: boolean }} Note */

const CONTROL = "input, textarea, select";
const TEXT_BOX = "textarea, input:not([type=checkbox])";

/** The number of the question that a remark is about. @type {(remark: Remark) => number | undefined} */
export const questionOf = ({ key }) => (key.startsWith("question.") ? Number(key.split(".")[1]) + 1 : undefined);

export class Notes {
    #form;
    /** @type {Note[]} */
    #all = [];
    /** @type {{ note: Note, places: HTMLElement[], element: HTMLElement }[]} */
    #shown = [];
    /** The box that is being typed in, or is about to be. @type {Element | undefined} */
    #typed;
    #hasInput = false;
    /** Told when `warnings` or `homeless` may have changed. */
    onShow = () => {};

    /** @param {HTMLElement} form */
    constructor(form) {
        this.#form = form;
        const begin = (/** @type {Event} */ { type, target }) => {
            const box = /** @type {HTMLInputElement} */ (target);
            if (!box.matches(TEXT_BOX) || (type === "focusin" && box.value !== "")) return;
            [this.#typed, this.#hasInput] = [box, type === "input"];
            if (this.#hasInput) this.#draw();
        };
        for (const type of ["input", "focusin"]) form.addEventListener(type, begin);
        form.addEventListener("focusout", () => {
            this.#typed = undefined;
            // A note that came between a press and its release would move the button away.
            const later = () => setTimeout(() => this.#draw());
            if (document.body.matches(":active")) addEventListener("mouseup", later, { once: true });
            else later();
        });
    }

    get warnings() {
        return this.#shown.map(({ note }) => note).filter((note) => note.isWarning);
    }

    /** The problems that no control is to blame for. */
    get homeless() {
        return this.#shown.filter(({ note, places }) => !note.isWarning && places.length === 0).map(({ note }) => note);
    }

    /** @param {Note[]} all */
    show(all) {
        // A value that cannot be read at all is known only to its control, which says so in `data-flaw`.
        const flawed = /** @type {HTMLElement[]} */ ([...this.#form.querySelectorAll("[data-flaw]:not([data-flaw=''], [hidden])")]);
        const own = flawed.map(({ dataset: { key = "", flaw = "" } }) => ({ key, in_form: flaw, in_file: flaw }));
        this.#all = [...own, ...all.filter(({ key }) => key || own.length === 0)];
        this.#draw();
    }

    /** Shows even what is merely unfinished, and goes to the first problem. */
    reveal() {
        for (const card of this.#form.querySelectorAll(".is-new")) card.classList.remove("is-new");
        this.#draw();
        const place = this.#shown.find(({ note }) => !note.isWarning)?.places[0] ?? this.#form;
        /** @type {HTMLElement | null} */ (place.matches(CONTROL) ? place : place.querySelector(`${CONTROL}, button`))?.focus();
    }

    /**
     * The controls for a key, or else for the nearest key that holds it.
     * @param {string} key
     * @returns {HTMLElement[]}
     */
    #placesOf(key) {
        if (!key) return [];
        const all = /** @type {HTMLElement[]} */ ([...this.#form.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)]);
        const places = all.filter((place) => !place.closest(".class-form [hidden]"));
        return places.length > 0 ? places : this.#placesOf(key.replace(/\.?[^.]*$/, ""));
    }

    /** While a box is being typed in, it gets no note, and nothing else gets a new one. */
    #draw() {
        const old = this.#shown;
        const wanted = this.#all.flatMap((note) => {
            const places = this.#placesOf(note.key);
            const isEarly = note.is_unfinished && places[0]?.closest(".is-new");
            const isOld = old.some((other) => other.note.key === note.key);
            const isTyped = this.#typed && (!isOld || (this.#hasInput && places.some((place) => place === this.#typed)));
            return isEarly || isTyped ? [] : [{ note, places }];
        });
        if (wanted.length === old.length && wanted.every(({ note, places }, at) => note.in_form === old[at].note.in_form && places[0] === old[at].places[0])) return;
        for (const { places, element } of old) {
            element.remove();
            for (const place of places) for (const name of ["aria-describedby", "aria-invalid"]) place.removeAttribute(name);
        }
        this.#shown = wanted.map(({ note, places }, at) => ({ note, places, element: stand(note, places, `class-note-${at}`) }));
        this.onShow();
    }
}

/**
 * @param {Note} note
 * @param {HTMLElement[]} places
 * @param {string} id
 */
function stand({ in_form, isWarning }, places, id) {
    const element = make("p", isWarning ? { id, class: "class-warnings" } : { id, class: "play-problem", role: "alert" }, in_form);
    for (const place of places) {
        place.setAttribute("aria-describedby", `${place.getAttribute("aria-describedby") ?? ""} ${id}`.trim());
        if (!isWarning && place.matches(CONTROL)) place.ariaInvalid = "true";
        if (!isWarning) place.closest("details")?.setAttribute("open", "");
    }
    (places[0]?.closest(".play-row") ?? places[0]?.firstElementChild)?.after(element);
    return element;
}
