// Marking a class. The answers stay in this page: they are neither sent nor stored.

import { button, make, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { Task } from "../play/task.js";

/** @import { Engine } from "../play/engine.js" */

export class Marking {
    #engine;
    #exercise;
    #task;
    /** A spelling checker may send text away, and a browser that fills in forms keeps it. */
    #table = make("textarea", { rows: "6", spellcheck: "false", autocomplete: "off", id: "class-answers" });
    #problem = make("p", { class: "play-problem", role: "alert" });
    #status = make("p", { role: "status" });
    #result = make("div");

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
        this.#table.addEventListener("input", () => this.clear());
        const take = (/** @type {string} */ text) => {
            this.#table.value = text;
            this.#mark();
        };
        this.element = make(
            "div",
            {},
            make("label", { for: this.#table.id }, "The class's answers"),
            row(this.#table),
            row(button("Mark", () => this.#mark()), opener(engine, "Open a CSV file", ".csv,.tsv,.txt", take, this.#problem)),
            this.#task.element,
            this.#problem,
            this.#status,
            this.#result,
        );
    }

    /** Takes away a report that no longer fits the answers or the exercise. */
    clear() {
        this.#task.cancel();
        for (const part of [this.#problem, this.#status, this.#result]) part.replaceChildren();
    }

    async #mark() {
        this.clear();
        const exercise = this.#exercise();
        const marked = await this.#task.run("class.mark", { exercise, table: this.#table.value });
        if (!marked) return;
        const stem = `${stemOf(this.#engine.ask("class.cover", exercise).title)}-marks`;
        this.#status.textContent = "The report is below.";
        this.#result.replaceChildren(
            row(
                button("Download as CSV", () => download(`${stem}.csv`, marked.csv, "text/csv")),
                button("Download as JSON", () => download(`${stem}.json`, marked.json, "application/json")),
                button("Download as text", () => download(`${stem}.txt`, `${marked.report}\n`, "text/plain")),
            ),
            make("pre", { class: "class-report" }, marked.report),
        );
    }
}
