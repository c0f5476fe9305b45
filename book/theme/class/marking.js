// Marking a class. Its answers and marks are kept with the open exercise, and are sent nowhere.

import { button, choice, enable, folded, make, primary, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { Task } from "../play/task.js";
import { coverOf, namesOf, versionName } from "./exercises.js";
import { Grid } from "./grid.js";
import { UNMARKED, textOf } from "./shelf.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Marked, Menus } from "../play/types.js" */
/** @import { Kept, Shelf, Version } from "./shelf.js" */

export class Marking {
    #engine;
    #shelf;
    #task;
    #title = make("b", { dir: "auto" });
    /** A spelling checker may send text away, and a browser that fills in forms keeps it. */
    #table = make("textarea", { rows: "4", spellcheck: "false", autocomplete: "off", id: "class-answers" });
    #problem = make("p", { class: "play-problem", role: "alert" });
    #status = make("p", { role: "status" });
    #changed = make("p", { class: "class-warnings" }, "These marks are for the exercise as it was. If you have since corrected its points or a right answer, press Mark.");
    #menus = make("div", { class: "class-columns" });
    #columns = folded("What each column holds", this.#menus);
    #choices = make("div");
    #grid = new Grid(() => this.#shelf.get().marks, (marks) => this.#shelf.update({ marks }));
    #downloads = row();
    #clear = button("Clear the answers and marks", () => confirm("Clear this class's answers, and your marks for them?") && this.#shelf.update(UNMARKED));
    /** What the marks in view were made from. */
    #shown = "";
    #id = "";

    /**
     * @param {Engine} engine
     * @param {Shelf} shelf
     */
    constructor(engine, shelf) {
        this.#engine = engine;
        this.#shelf = shelf;
        this.#task = new Task(engine, (message) => (this.#status.textContent = message), (message) => {
            this.#blank();
            this.#problem.textContent = message;
        });
        this.#table.addEventListener("input", () => {
            // A change within a row loses that one row.
            if (this.#replace(this.#table.value, 1)) this.#blank();
            else this.#table.value = shelf.get().table;
        });
        const take = (/** @type {string} */ text) => this.#replace(text.replaceAll("\r\n", "\n"), 0) && this.#mark(true);
        const open = opener(engine, "Open a CSV file", ".csv,.tsv,.txt,.xls", take, this.#problem);
        this.element = make(
            "div",
            { class: "class-marking" },
            make("label", { for: this.#table.id }, "The class's answers to ", this.#title),
            row(this.#table),
            row(primary(button("Mark", () => this.#mark(true))), open, make("span", { class: "class-gap" }), this.#clear),
            ...[this.#task.element, this.#problem, this.#status, this.#changed, this.#choices, this.#columns, this.#grid.element, this.#downloads],
        );
        shelf.addEventListener("change", () => this.#follow());
        this.#follow();
    }

    /** @param {Kept} kept */
    #source({ table, known, usual, columns, marks, versions }) {
        return JSON.stringify([this.#shelf.open, table, known, usual, columns, marks, versions.map(({ corrected }) => corrected).join("")]);
    }

    /** @param {Partial<Kept>} change One that calls for no new marking. */
    #keep(change) {
        this.#shown = this.#source({ ...this.#shelf.get(), ...change });
        this.#shelf.update(change);
    }

    /**
     * Takes another table, if the teacher agrees to the loss of any rows that were marked.
     * @param {string} table
     * @param {number} spare How many may go without asking.
     */
    #replace(table, spare) {
        const [old, rows] = [this.#shelf.get(), new Set(table.split("\n"))];
        const lost = old.table.split("\n").filter((line) => line.trim() && !rows.has(line) && !table.includes(line)).length;
        if (old.known && lost > spare && !confirm(`This takes rows out of the marked table: ${lost}. To add a row, put it below the others. Go on?`)) return false;
        this.#keep({ table });
        return true;
    }

    /** Shows what the shelf holds. A change to the exercise moves no mark until Mark is pressed. */
    #follow() {
        const kept = this.#shelf.get();
        const { text, table, known, marks, markedWith } = kept;
        if (this.#table.value !== table) this.#table.value = table;
        this.#title.textContent = namesOf(this.#engine, this.#shelf.own()).get(this.#shelf.open) ?? coverOf(this.#engine, text).title;
        this.#clear.hidden = !table && Object.keys(marks).length === 0;
        this.#changed.hidden = !known || text === markedWith;
        const source = this.#source(kept);
        if (this.#shown === source) return;
        if (this.#id !== this.#shelf.open || !known || !table) this.#blank();
        [this.#shown, this.#id] = [source, this.#shelf.open];
        if (known && table) this.#mark(false);
    }

    #blank() {
        this.#task.cancel();
        this.#columns.hidden = true;
        for (const part of [this.#problem, this.#status, this.#choices, this.#downloads]) part.replaceChildren();
        this.#grid.show(undefined);
    }

    /**
     * @param {boolean} isAsked Whether the teacher asks for it, so that the exercise counts as it is now.
     * @param {number} [chosen] The version for rows that do not show their own.
     */
    async #mark(isAsked, chosen) {
        const { text, variants, seed, table, columns, marks, ...kept } = this.#shelf.get();
        const versions = kept.versions.slice(0, isAsked ? undefined : kept.known).map(textOf);
        const usual = chosen ?? (kept.usual || versions.length || 1);
        // A download must hold the last mark that was typed.
        for (const control of this.#downloads.querySelectorAll("button")) enable(control, false);
        const marked = await this.#task.run("class.mark", { versions, now: isAsked ? text : null, usual, table, columns, marks });
        if (!marked) return;
        const { menus, grid, apart } = marked;
        const isOnPaper = grid.rows.some((one) => one.is_version_assumed);
        this.#problem.textContent = this.#status.textContent = "";
        if (isOnPaper && !chosen && !kept.usual && new Set(marked.versions).size > 1) {
            this.#blank();
            this.#problem.textContent = "Several versions went out, and these rows do not show which they answer.";
            return this.#choices.append(...this.#versions(0));
        }
        const used = grid.rows.flatMap(({ version, cells }) => (cells.length > 0 ? [version] : []));
        if (isAsked) {
            /** @type {Version[]} */
            const all = this.#shelf.get().versions.map((one, index) => ({ ...one, corrected: marked.versions[index] === one.text ? undefined : marked.versions[index] }));
            if ([usual, ...used].includes(all.length + 1)) all.push({ text, variants, seed, at: Date.now() });
            this.#keep({ versions: all, markedWith: text, known: all.length, usual: isOnPaper ? usual : 0 });
        }
        const fixed = apart.filter((number) => used.includes(number)).join(" or ");
        if (fixed) this.#status.textContent = `The exercise now has another puzzle, language or animals, so changes to it do not reach version ${fixed}. To correct that, go back to it under Your exercises.`;
        this.#offer(menus);
        this.#choices.replaceChildren(...(isOnPaper ? this.#versions(usual) : this.#elsewhere(marked)));
        this.#grid.show(menus.doubt ? undefined : grid, this.#shelf.get().versions.length > 1);
        /** @type {(name: string, ending: string, text: string, type: string) => HTMLButtonElement} */
        const saver = (name, ending, text, type) => button(`Download as ${name}`, () => download(`${stemOf(grid.title)}-marks.${ending}`, text, type));
        const savers = [saver("CSV", "csv", marked.csv, "text/csv"), saver("JSON", "json", marked.json, "application/json"), saver("text", "txt", marked.report, "text/plain")];
        this.#downloads.replaceChildren(...(menus.doubt ? [] : savers));
    }

    /** @param {number} usual Rows in columns do not show their version, so the teacher is shown which is taken, or is asked. */
    #versions(usual) {
        const { text, versions } = this.#shelf.get();
        const names = [...versions.map((one, index) => versionName(this.#engine, one, index)), ...(versions.some((one) => textOf(one) === text) ? [] : ["The exercise as it is now"])];
        const menu = choice(names.map((name, index) => [String(index + 1), name]));
        if (!usual) menu.prepend(make("option", { value: "0", disabled: "" }, "Choose a version"));
        menu.value = String(usual);
        menu.addEventListener("change", () => this.#mark(true, Number(menu.value)).then(() => this.#choices.querySelector("select")?.focus()));
        return names.length > 1 ? [row(make("label", {}, "These pupils had ", menu))] : [];
    }

    /** @param {Marked} marked If none of it fits, offers to move it to each other exercise that it names. */
    #elsewhere({ grid }) {
        if (grid.rows.some(({ cells }) => cells.length > 0)) return [];
        const [from, { table }] = [this.#shelf.open, this.#shelf.get()];
        return [...namesOf(this.#engine, this.#shelf.own())].flatMap(([id, name]) => {
            const isNamed = id !== from && this.#shelf.get(id).versions.some(({ text }) => table.includes(`| ${coverOf(this.#engine, text).title} |`));
            const move = () => {
                this.#shelf.update({ table: `${this.#shelf.get(id).table}\n${table}`.trim() }, id);
                this.#shelf.update({ table: "", known: 0 }, from);
                this.#shelf.open = id;
                this.#mark(true);
            };
            return isNamed ? [row(button(`Mark them under “${name}”`, move))] : [];
        });
    }

    /** @param {Menus} menus */
    #offer({ columns, roles, doubt }) {
        const focused = [...this.#menus.querySelectorAll("select")].findIndex((menu) => menu === document.activeElement);
        const labels = columns.map(({ name, roles: taken, example }) => {
            const menu = choice(roles.map((role) => [role, role]));
            // While there is a doubt, even "nothing" is something that the teacher must be able to choose.
            const [role, isGuess] = [taken[0] ?? roles[0], doubt && !Object.hasOwn(this.#shelf.get().columns, name)];
            if (isGuess) menu.prepend(make("option", { value: "" }, `${role}?`));
            menu.value = isGuess ? "" : role;
            menu.addEventListener("change", () => this.#shelf.update({ columns: { ...this.#shelf.get().columns, [name]: menu.value } }));
            return make("label", { class: "play-row" }, make("span", { dir: "auto" }, name, make("small", {}, example)), menu);
        });
        this.#menus.replaceChildren(...labels);
        this.#menus.querySelectorAll("select")[focused]?.focus();
        this.#columns.hidden = columns.length === 0;
        this.#columns.open ||= doubt !== null;
        if (doubt) this.#problem.textContent = `${doubt} Say below what the columns hold.`;
    }
}
