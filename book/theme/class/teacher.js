// The teacher's workshop: one exercise file gives the sheets, the key, the link and the marking.

import { make, messageOf, row } from "../play/dom.js";
import { unpack } from "../play/link.js";
import { keep, keyFor, recall } from "../play/store.js";
import { Task } from "../play/task.js";
import { Editor } from "./editor.js";
import { Marking } from "./marking.js";
import { Printing } from "./printing.js";
import { Sharing } from "./sharing.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared } from "../play/types.js" */

/** How long typing must pause, in milliseconds, before the file is read. */
const PAUSE = 500;

class Classroom {
    #editor;
    #printing = new Printing();
    #sharing;
    #marking;
    #task;
    #variants = this.#setting("variants", "", "none");
    #seed = this.#setting("seed", "1", "");
    #summary = make("p", { class: "class-summary", role: "status" });
    #typing = 0;

    /** @param {Engine} engine */
    constructor(engine) {
        this.#editor = new Editor(engine, (isTyped) => {
            this.#marking.clear();
            this.#changed(isTyped);
        });
        this.#sharing = new Sharing(engine, () => this.#changed(false));
        this.#marking = new Marking(engine, () => this.#editor.text);
        this.#task = new Task(
            engine,
            (message) => (this.#summary.textContent = message),
            (message) => this.#complain(message),
        );
        const settings = row(make("label", {}, "Variants ", this.#variants), make("label", {}, "Seed ", this.#seed));
        const places = {
            "class-write": [this.#editor.element, settings, this.#task.element, this.#summary],
            "class-print": [this.#printing.element],
            "class-share": [this.#sharing.element],
            "class-mark": [this.#marking.element],
        };
        for (const [id, parts] of Object.entries(places)) {
            document.getElementById(id)?.replaceChildren(...parts);
        }
        this.#start();
    }

    /**
     * A box for a number, which is kept with the draft.
     * @param {string} name
     * @param {string} usual
     * @param {string} placeholder
     */
    #setting(name, usual, placeholder) {
        const input = make("input", { class: "class-number", inputmode: "numeric", autocomplete: "off", placeholder });
        input.value = String(recall(keyFor(name)) ?? usual);
        input.addEventListener("input", () => {
            keep(keyFor(name), input.value);
            this.#changed(true);
        });
        return input;
    }

    /** A link from the puzzle workshop brings a puzzle, which gets the standard questions. */
    async #start() {
        this.#show(undefined);
        try {
            const puzzle = unpack("puzzle", location.hash);
            if (puzzle === undefined) return this.#changed(false);
            // A reload must find the draft, not start again from the puzzle.
            history.replaceState(null, "", location.pathname);
            const exercise = await this.#task.run("class.standard", puzzle);
            if (exercise) this.#editor.replace(exercise);
        } catch (error) {
            this.#complain(messageOf(error));
        }
    }

    /** @param {boolean} isTyped */
    #changed(isTyped) {
        this.#task.cancel();
        this.#show(undefined);
        clearTimeout(this.#typing);
        this.#typing = setTimeout(() => this.#prepare(), isTyped ? PAUSE : 0);
    }

    async #prepare() {
        const prepared = await this.#task.run("class.prepare", {
            exercise: this.#editor.text,
            variants: this.#variants.value,
            seed: this.#seed.value,
            hints: this.#sharing.wantsWrittenHints,
        });
        if (!prepared) return;
        this.#editor.complain("");
        this.#show(prepared);
    }

    /** @param {string} message */
    #complain(message) {
        this.#summary.replaceChildren();
        this.#editor.complain(message);
    }

    /** @param {Prepared | undefined} prepared Nothing is handed out from a file that has since changed. */
    #show(prepared) {
        this.#summary.textContent = prepared?.summary.join("\n") ?? "";
        this.#printing.show(prepared);
        this.#sharing.show(prepared);
    }
}

/** @param {Engine} engine */
export function openClassroom(engine) {
    new Classroom(engine);
}
