// The draft's editor, and all that is made from the draft: the sheets, the key and the link.

import { button, make, messageOf } from "../play/dom.js";
import { unpack } from "../play/link.js";
import { Task } from "../play/task.js";
import { Editor } from "./editor.js";
import { questionOf } from "./form/notes.js";
import { Printing } from "./printing.js";
import { Sharing } from "./sharing.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared, Remark } from "../play/types.js" */
/** @import { Draft } from "./draft.js" */

/** How long typing must pause, in milliseconds, before the file is read. */
const PAUSE = 500;

/** Fills `#class-write` and `#class-share`. A "sent" event bubbles from them when the draft goes out to a class. */
export class Desk {
    #draft;
    #editor;
    #printing = new Printing(() => this.#latest());
    #sharing;
    /** Beside the sheets and beside the link: why there are none. */
    #holds = [0, 1].map(() => make("div", { class: "play-row class-hold", role: "status" }));
    #task;
    /** The timer, while a change waits to be read. */
    #waiting = 0;
    /** @type {Promise<unknown> | undefined} */
    #coming;

    /**
     * @param {Engine} engine
     * @param {Draft} draft
     */
    constructor(engine, draft) {
        this.#draft = draft;
        const { element, summary, warnings } = (this.#editor = new Editor(engine, draft));
        this.#sharing = new Sharing(engine, () => this.#latest(), () => this.show(false));
        this.#task = new Task(engine, (message) => (summary.textContent = message), (message) => this.#complain(message));
        const side = make("div", { class: "class-side" }, this.#task.element, summary, warnings, this.#holds[0], this.#printing.element);
        document.getElementById("class-write")?.replaceChildren(make("div", { class: "class-desk" }, element, side));
        document.getElementById("class-share")?.replaceChildren(this.#holds[1], this.#sharing.element);
        this.#offer(undefined, false);
    }

    /** Makes the first sheets. A link from the puzzle workshop brings a puzzle, which gets the standard questions. */
    async open() {
        try {
            const puzzle = unpack("puzzle", location.hash);
            if (puzzle !== undefined) {
                // A reload must find the draft, not start again from the puzzle.
                history.replaceState(null, "", location.pathname);
                const exercise = await this.#task.run("class.standard", puzzle);
                if (!exercise) return;
                this.#draft.replace(exercise);
            }
            this.show(false);
        } catch (error) {
            this.#complain(messageOf(error));
        }
    }

    /**
     * Follows a change in the draft.
     * @param {boolean} isTyped
     */
    show(isTyped) {
        this.#editor.show(isTyped);
        this.#task.cancel();
        this.#offer(undefined, true);
        clearTimeout(this.#waiting);
        this.#waiting = setTimeout(() => this.#start(), isTyped ? PAUSE : 0);
    }

    #start() {
        clearTimeout(this.#waiting);
        this.#waiting = 0;
        this.#coming = this.#prepare();
    }

    /** Waits until all that has been typed is in the sheets and the link, or has been refused. */
    async #latest() {
        // A puzzle's numbers count once their box is left, and on a tablet a button does not take the focus.
        if (document.activeElement?.matches(".class-puzzle input")) /** @type {HTMLElement} */ (document.activeElement).blur();
        for (let awaited; this.#waiting || awaited !== this.#coming; ) {
            if (this.#waiting) this.#start();
            await (awaited = this.#coming);
        }
    }

    async #prepare() {
        const { state } = this.#draft;
        const plan = { exercise: state.text, variants: state.variants, seed: state.seed, hints: this.#sharing.wantsWrittenHints };
        this.#editor.form.compute();
        const reply = await this.#task.run("class.prepare", plan);
        if (this.#waiting) return;
        if (!reply) this.#offer(undefined, false);
        else if ("refusal" in reply) this.#report(undefined, reply.refusal);
        else this.#report(reply);
    }

    /** @param {string} message */
    #complain(message) {
        this.#report(undefined, { key: "", in_form: message, in_file: message });
    }

    /**
     * @param {Prepared | undefined} prepared
     * @param {Remark} [refusal]
     */
    #report(prepared, refusal) {
        this.#editor.report(prepared, refusal);
        const what = refusal && questionOf(refusal) ? `Question ${questionOf(refusal)}` : "The exercise";
        const why = refusal ? `${what} is not finished, so there is nothing to hand out yet.` : "";
        for (const hold of this.#holds.filter((it) => (it.firstChild?.textContent ?? "") !== why)) {
            hold.replaceChildren(...(why ? [why, button("Show me", () => this.#editor.goToProblem())] : []));
        }
        this.#offer(prepared, false);
    }

    /**
     * @param {Prepared | undefined} prepared Nothing is handed out from a file that has since changed.
     * @param {boolean} isComing
     */
    #offer(prepared, isComing) {
        this.#printing.show(prepared, isComing);
        this.#sharing.show(prepared, isComing);
    }
}
