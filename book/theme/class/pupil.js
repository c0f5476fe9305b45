// The pupil's page: choosing a sheet, and handing in its answers.

import { button, copy, drawn, make, row } from "../play/dom.js";
import { keep, keyFor, recall } from "../play/store.js";
import { Task } from "../play/task.js";
import { speak, spokenLanguage } from "../play/words.js";
import { pose } from "./pose.js";
import { Work } from "./work.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Screen } from "../play/types.js" */
/** @import { Assignment } from "./assignment.js" */

class Pupil {
    #engine;
    #assignment;
    #phrases;
    #task;
    #work;
    /** Where the choice of sheet is kept. */
    #choice;
    #heading = make("h1", { tabindex: "-1" });
    #status = make("p", { role: "status", dir: "auto" });
    #body = make("div");

    /**
     * @param {HTMLElement} main
     * @param {Engine} engine
     * @param {Assignment} assignment
     */
    constructor(main, engine, assignment) {
        const { title, kept_as, language, direction, phrases, words } = engine.ask("class.cover", assignment.exercise);
        speak(language, words);
        this.#status.lang = spokenLanguage();
        this.#work = new Work(kept_as, assignment.exercise);
        this.#engine = engine;
        this.#assignment = assignment;
        this.#phrases = phrases;
        this.#choice = keyFor(kept_as + assignment.sheets);
        this.#task = new Task(engine, (message) => (this.#status.textContent = message));
        this.#heading.textContent = document.title = title;
        Object.assign(document.documentElement, { lang: language, dir: direction });
        main.replaceChildren(this.#heading, this.#status, this.#task.element, this.#body);
    }

    async start() {
        const { sheets } = this.#assignment;
        const label = sheets.length === 1 ? sheets[0] : sheets.find((one) => one === recall(this.#choice));
        if (label === undefined) this.#offer();
        else await this.#open(label);
    }

    /** @param {...(Node | string)} parts */
    #show(...parts) {
        const hadFocus = this.#body.contains(document.activeElement);
        this.#status.replaceChildren();
        this.#body.replaceChildren(...parts);
        if (hadFocus) this.#heading.focus();
    }

    #offer() {
        keep(this.#choice, null);
        const item = (/** @type {string} */ label) => make("li", {}, row(button(label, () => this.#open(label))));
        this.#show(make("p", {}, this.#phrases.page_choose), make("ol", { class: "sheets" }, ...this.#assignment.sheets.map(item)));
    }

    /** @param {string} label */
    async #open(label) {
        const { exercise, sheets, help } = this.#assignment;
        const sheet = await this.#task.run("class.sheet", { exercise, label });
        keep(this.#choice, sheet && sheets.length > 1 ? label : null);
        if (!sheet) return;
        const keys = this.#work.keysFor(sheet, label);
        const clear = () => {
            if (!confirm(this.#phrases.page_clear_sure)) return;
            this.#work.clear();
            keep(this.#choice, null);
            scrollTo(0, 0);
            location.reload();
        };
        const posed = sheet.questions.map((question, index) =>
            pose(question, this.#engine, { key: keys[index], help, phrases: this.#phrases }),
        );
        const questions = make("div", { class: "questions" }, ...posed.map(({ element }) => element));
        this.#show(
            row(
                label ? make("b", { class: "label" }, `${this.#phrases.sheet} `, make("bdi", {}, sheet.head.label)) : "",
                sheets.length > 1 ? button(this.#phrases.page_change, () => this.#offer()) : "",
            ),
            drawn(sheet.opening),
            questions,
            this.#handIn(sheet, questions, () => posed.map(({ answer }) => answer())),
            row(button(this.#phrases.page_clear, clear)),
        );
    }

    /**
     * @param {Screen} sheet
     * @param {HTMLElement} questions
     * @param {() => string[]} read
     */
    #handIn({ head }, questions, read) {
        const phrases = this.#phrases;
        const line = make("textarea", { readonly: "", rows: "3", dir: "ltr", "aria-label": phrases.page_hand_in });
        const [missing, copied] = [make("p"), make("p", { role: "status" })];
        const update = () => {
            const answers = read();
            const blank = answers.flatMap((answer, index) => (answer ? [] : [index + 1]));
            line.value = this.#engine.ask("class.line", { head, answers });
            missing.textContent = blank.length > 0 ? `${phrases.page_blank} ${blank.join(", ")}` : "";
            copied.replaceChildren();
        };
        questions.addEventListener("input", update);
        update();
        const take = async () => (copied.textContent = await copy(line, phrases.page_copied, phrases.page_selected));
        const parts = [make("p", {}, phrases.page_how), missing, row(line, button(phrases.page_copy, take)), copied];
        return make("section", {}, make("h2", {}, phrases.page_hand_in), ...parts);
    }
}

/**
 * @param {HTMLElement} main
 * @param {Engine} engine
 * @param {Assignment} assignment
 */
export function openAssignment(main, engine, assignment) {
    return new Pupil(main, engine, assignment).start();
}
