// The draft's editor, and all that is made from the draft: the sheets, the key and the link.

import { make, messageOf } from "../play/dom.js";
import { unpack } from "../play/link.js";
import { Task } from "../play/task.js";
import { Editor } from "./editor.js";
import { Printing } from "./printing.js";
import { Sharing } from "./sharing.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared } from "../play/types.js" */
/** @import { Draft } from "./draft.js" */

/** How long typing must pause, in milliseconds, before the file is read. */
const PAUSE = 500;

/** Fills `#class-write` and `#class-share`. A "sent" event bubbles from them when the draft goes out to a class. */
export class Desk {
    #draft;
    #editor;
    #printing = new Printing();
    #sharing;
    #summary = make("p", { class: "class-summary", role: "status" });
    #warnings = make("p", { class: "class-warnings", role: "status" });
    #task;
    #typing = 0;

    /**
     * @param {Engine} engine
     * @param {Draft} draft
     */
    constructor(engine, draft) {
        this.#draft = draft;
        this.#editor = new Editor(engine, draft);
        this.#sharing = new Sharing(engine, () => this.show(false));
        this.#task = new Task(engine, (message) => (this.#summary.textContent = message), (message) => this.#complain(message));
        const side = make("div", { class: "class-side" }, this.#task.element, this.#summary, this.#warnings, this.#printing.element);
        document.getElementById("class-write")?.replaceChildren(make("div", { class: "class-desk" }, this.#editor.element, side));
        document.getElementById("class-share")?.replaceChildren(this.#sharing.element);
        this.#offer(undefined);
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
        this.#offer(undefined);
        clearTimeout(this.#typing);
        this.#typing = setTimeout(() => this.#prepare(), isTyped ? PAUSE : 0);
    }

    async #prepare() {
        const { text, variants, seed } = this.#draft.state;
        this.#editor.form.compute();
        const prepared = await this.#task.run("class.prepare", { exercise: text, variants, seed, hints: this.#sharing.wantsWrittenHints });
        if (!prepared) return;
        this.#editor.complain("");
        this.#offer(prepared);
    }

    /** @param {string} message */
    #complain(message) {
        this.#summary.replaceChildren();
        this.#editor.complain(message);
    }

    /** @param {Prepared | undefined} prepared Nothing is handed out from a file that has since changed. */
    #offer(prepared) {
        this.#summary.textContent = prepared?.summary.join("\n") ?? "";
        this.#warnings.textContent = prepared?.warnings.join("\n") ?? "";
        this.#printing.show(prepared);
        this.#sharing.show(prepared);
    }
}
