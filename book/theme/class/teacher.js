// The teacher's workshop: one exercise file gives the sheets, the key, the link and the marking.

import { make, messageOf } from "../play/dom.js";
import { unpack } from "../play/link.js";
import { Task } from "../play/task.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { lessonCards, readyLessons } from "./lessons.js";
import { Marking } from "./marking.js";
import { Printing } from "./printing.js";
import { Sharing } from "./sharing.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared } from "../play/types.js" */

/** How long typing must pause, in milliseconds, before the file is read. */
const PAUSE = 500;

class Classroom {
    #draft;
    #editor;
    #printing = new Printing();
    #sharing;
    #marking;
    #task;
    #summary = make("p", { class: "class-summary", role: "status" });
    #warnings = make("p", { class: "class-warnings", role: "status" });
    #typing = 0;

    /** @param {Engine} engine */
    constructor(engine) {
        const lessons = readyLessons();
        const draft = (this.#draft = new Draft(engine, lessons.map(({ text }) => text)));
        this.#editor = new Editor(engine, draft);
        this.#sharing = new Sharing(engine, () => this.#changed(false));
        this.#marking = new Marking(engine, () => draft.state.text);
        this.#task = new Task(
            engine,
            (message) => (this.#summary.textContent = message),
            (message) => this.#complain(message),
        );
        draft.onChange = (isTyped, before) => {
            if (before.text !== draft.state.text) this.#marking.clear();
            this.#editor.show(isTyped);
            this.#changed(isTyped);
        };
        const side = make("div", { class: "class-side" }, this.#task.element, this.#summary, this.#warnings, this.#printing.element);
        const cards = lessonCards(engine, lessons, (text) => draft.replace(text));
        const desk = make("div", { class: "class-desk" }, this.#editor.element, side);
        const places = {
            "class-lessons": cards,
            "class-write": [desk],
            "class-share": [this.#sharing.element],
            "class-mark": [this.#marking.element],
        };
        for (const [id, parts] of Object.entries(places)) {
            document.getElementById(id)?.replaceChildren(...parts);
        }
        this.#start();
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
            if (!exercise) return;
            this.#draft.replace(exercise);
            this.#changed(false);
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
        const { text, variants, seed } = this.#draft.state;
        this.#editor.compute();
        const prepared = await this.#task.run("class.prepare", { exercise: text, variants, seed, hints: this.#sharing.wantsWrittenHints });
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
        this.#warnings.textContent = prepared?.warnings.join("\n") ?? "";
        this.#printing.show(prepared);
        this.#sharing.show(prepared);
    }
}

/** @param {Engine} engine */
export function openClassroom(engine) {
    new Classroom(engine);
}
