// Marking a class. The answers stay in this page: they are neither sent nor stored.

import { button, choice, enable, folded, make, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { Task } from "../play/task.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Marked, Menus, ToRead } from "../play/types.js" */

export class Marking {
    #engine;
    #exercise;
    #task;
    /** A spelling checker may send text away, and a browser that fills in forms keeps it. */
    #table = make("textarea", { rows: "6", spellcheck: "false", autocomplete: "off", id: "class-answers" });
    #problem = make("p", { class: "play-problem", role: "alert" });
    #status = make("p", { role: "status" });
    #menus = make("div", { class: "class-columns" });
    #columns = folded("What each column holds", this.#menus);
    /** What the teacher has said that columns hold, under their headings. @type {Record<string, string>} */
    #chosen = {};
    #toRead = make("div", { class: "class-to-read" });
    #result = make("div");
    /** The marks that the teacher has typed, each under the key of its answer. @type {Record<string, string>} */
    #marks = {};
    /** Whether there are answers or marks that no download holds. */
    #isUnsaved = false;

    /**
     * @param {Engine} engine
     * @param {() => string} exercise Reads the exercise file as it is now.
     */
    constructor(engine, exercise) {
        this.#engine = engine;
        this.#exercise = exercise;
        const say = (/** @type {string} */ message) => (this.#status.textContent = message);
        this.#task = new Task(engine, say, (message) => {
            say("");
            this.#problem.textContent = message;
        });
        this.#table.addEventListener("input", () => {
            this.#isUnsaved = this.#table.value.trim() !== "";
            this.clear();
        });
        addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
        const take = (/** @type {string} */ text) => {
            this.#table.value = text;
            this.#mark();
        };
        this.element = make(
            "div",
            {},
            make("label", { for: this.#table.id }, "The class's answers"),
            row(this.#table),
            row(button("Mark", () => this.#mark()), opener(engine, "Open a CSV file", ".csv,.tsv,.txt,.xls", take, this.#problem)),
            this.#task.element,
            this.#problem,
            this.#columns,
            this.#status,
            this.#toRead,
            this.#result,
        );
        this.clear();
    }

    /** Takes away a report that no longer fits the answers or the exercise. The marks come back with the next. */
    clear(keepsMenus = false) {
        this.#task.cancel();
        this.#columns.hidden = !keepsMenus;
        for (const part of [this.#problem, this.#status, this.#toRead, this.#result]) part.replaceChildren();
    }

    async #mark(keepsMenus = false) {
        this.clear(keepsMenus);
        const marked = await this.#report();
        if (!marked) return;
        this.#offer(marked.menus);
        if (marked.menus.doubt) return;
        this.#status.textContent = marked.to_read.length > 0 ? "Some answers are for you to mark. The report is below them." : "The report is below.";
        this.#toRead.replaceChildren(...marked.to_read.flatMap((one, index) => this.#ask(one, marked.to_read[index - 1])));
    }

    /** @param {Menus} menus */
    #offer({ columns, roles, doubt }) {
        const focused = [...this.#menus.querySelectorAll("select")].findIndex((menu) => menu === document.activeElement);
        const labels = columns.map(({ name, roles: taken, example }) => {
            const menu = choice(roles.map((role) => [role, role]));
            // While there is a doubt, even "nothing" is something that the teacher must be able to choose.
            const [role, isGuess] = [taken[0] ?? roles[0], doubt && !Object.hasOwn(this.#chosen, name)];
            if (isGuess) menu.prepend(make("option", { value: "" }, `${role}?`));
            menu.value = isGuess ? "" : role;
            menu.addEventListener("change", () => {
                this.#chosen[name] = menu.value;
                this.#mark(true);
            });
            return make("label", { class: "play-row" }, make("span", { dir: "auto" }, name, make("small", {}, example)), menu);
        });
        this.#menus.replaceChildren(...labels);
        this.#menus.querySelectorAll("select")[focused]?.focus();
        this.#columns.hidden = columns.length === 0;
        this.#columns.open ||= doubt !== null;
        if (doubt) this.#problem.textContent = `${doubt} Say below what the columns hold.`;
    }

    /**
     * An answer and a box for its mark, under its question unless the one before was to that too.
     * @param {ToRead} one
     * @param {ToRead | undefined} before
     */
    #ask({ key, pupil, question, prompt, answer, is_unreadable, mark, out_of }, before) {
        const box = make("input", { class: "class-number", inputmode: "decimal", autocomplete: "off", "aria-label": `Mark for ${pupil}, q${question}` });
        box.value = this.#marks[key] ?? String(mark ?? "");
        box.addEventListener("input", () => {
            if (box.value.trim()) this.#marks[key] = box.value;
            else delete this.#marks[key];
            this.#report().then((marked) => {
                if (marked) box.ariaInvalid = String(key in this.#marks && marked.to_read.find((other) => other.key === key)?.mark === null);
            });
        });
        const who = make("b", {}, pupil, is_unreadable ? " (the program could not read this)" : "");
        return [
            before?.question === question && before.prompt === prompt ? "" : make("h3", {}, `q${question}. ${prompt}`),
            row(make("div", {}, who, make("p", { dir: "auto" }, answer)), make("span", {}, box, ` of ${out_of}`)),
        ];
    }

    /** @returns {Promise<Marked | undefined>} */
    async #report() {
        const exercise = this.#exercise();
        // A download must hold the last mark that was typed.
        for (const control of this.#result.querySelectorAll("button")) enable(control, false);
        this.#isUnsaved = this.#table.value.trim() !== "";
        const marked = await this.#task.run("class.mark", { exercise, table: this.#table.value, marks: this.#marks, columns: this.#chosen });
        if (!marked || marked.menus.doubt) return marked;
        const stem = `${stemOf(this.#engine.ask("class.cover", exercise).title)}-marks`;
        /** @type {(name: string, ending: string, text: string, type: string) => HTMLElement} */
        const saver = (name, ending, text, type) =>
            button(`Download as ${name}`, () => {
                download(`${stem}.${ending}`, text, type);
                this.#isUnsaved = false;
            });
        this.#result.replaceChildren(
            row(
                saver("CSV", "csv", marked.csv, "text/csv"),
                saver("JSON", "json", marked.json, "application/json"),
                saver("text", "txt", `${marked.report}\n`, "text/plain"),
            ),
            make("pre", { class: "class-report" }, marked.report),
        );
        return marked;
    }
}
