// The table of marks, the answer that a cell opens, and the chart of how each question went.

import { button, enable, make, primary, row } from "../play/dom.js";

/** @import { Cell, MarkGrid, PupilRow, Standing, Tally, Words } from "../play/types.js" */

/** Each has a sign, so that no colour is needed. @type {Record<Standing, [sign: string, name: string]>} */
const STANDINGS = { right: ["✓", "right"], part: ["~", "part marks"], wrong: ["✗", "wrong"], blank: ["○", "blank"], waiting: ["?", "for you to mark"] };
/** @type {Words} */
const VERDICTS = { right: "Right", wrong: "Wrong", blank: "No answer was given", unreadable: "The program could not mark this", unmarked: "For you to mark" };
const ALL = /** @type {Standing[]} */ (Object.keys(STANDINGS));

const quoted = (/** @type {string} */ message) => message.replaceAll(/`(.*?)`/g, "“$1”");

/** @param {Tally} tally */
function bar({ name, prompt, varies, standings, mistake }) {
    const counts = ALL.map((standing) => ({ standing, count: standings.filter((one) => one === standing).length })).filter(({ count }) => count > 0);
    const said = counts.map(({ standing, count }) => `${count} ${STANDINGS[standing][1]}`).join(", ");
    const parts = counts.map(({ standing, count }) => make("span", { "data-standing": standing, style: `flex-grow: ${count}` }, `${STANDINGS[standing][0]} ${count}`));
    return make(
        "li",
        {},
        make("p", {}, make("b", {}, `${name}${varies ? ", on one sheet" : ""}. `), make("bdi", {}, prompt)),
        make("div", { class: "class-bar", role: "img", "aria-label": said }, ...parts),
        mistake ? make("small", {}, `Commonest mistake, made by ${mistake[0]}: ${mistake[1]}`) : "",
    );
}

export class Grid {
    #marks;
    #view = make("div");
    /** @type {PupilRow[]} */
    #rows = [];
    /** The pupils' lines, in the order that they had when a cell was opened: a mark may move its row. @type {number[]} */
    #order = [];
    #at = { line: 0, number: 0 };
    #about = make("div");
    #box = make("input", { class: "class-number", inputmode: "decimal", autocomplete: "off", id: "class-own-mark", "aria-describedby": "class-counted" });
    #outOf = make("span");
    #counted = make("p", { role: "status", id: "class-counted" });
    #back = button("Pupil before", () => this.#step(-1));
    #next = primary(button("Next pupil", () => this.#step(1)));
    #dialog = make("dialog", { class: "class-answer", "aria-labelledby": "class-whose" });
    element = make("div", {}, this.#view, this.#dialog);

    /**
     * @param {() => Words} marks Gives the teacher's marks, as they were typed.
     * @param {(marks: Words) => void} keep
     */
    constructor(marks, keep) {
        this.#marks = marks;
        const own = row(make("label", { for: this.#box.id }, "Your mark"), this.#box, this.#outOf);
        this.#dialog.append(this.#about, own, this.#counted, row(this.#next, this.#back, button("Close", () => this.#dialog.close())));
        this.#dialog.addEventListener("close", () => this.#focus());
        this.#box.addEventListener("keydown", (event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            this.#step(1);
        });
        this.#box.addEventListener("input", () => {
            const [all, key] = [{ ...marks() }, this.#find()?.cell.key ?? ""];
            if (this.#box.value.trim()) all[key] = this.#box.value;
            else delete all[key];
            keep(all);
        });
    }

    /**
     * @param {MarkGrid | undefined} grid
     * @param {boolean} [hasVersions]
     */
    show(grid, hasVersions = false) {
        const [hadFocus, scrolled] = [this.#view.contains(document.activeElement), this.#view.querySelector(".class-grid")?.scrollLeft ?? 0];
        this.#rows = grid?.rows ?? [];
        this.#view.replaceChildren();
        if (!this.#find()) this.#dialog.close();
        if (!grid) return;
        const numbers = [...new Set(grid.rows.flatMap(({ cells }) => cells.map(({ number }) => number)))].sort((a, b) => a - b);
        const head = make("tr", {}, ...["Pupil", "Points", ...numbers.map((number) => `q${number}`)].map((name) => make("th", { scope: "col" }, name)));
        const table = make("table", {}, make("thead", {}, head), ...grid.rows.map((pupil) => this.#row(pupil, numbers, hasVersions)));
        const scroller = make("div", { class: "class-grid", role: "region", tabindex: "0", "aria-label": "The marks" }, table);
        const waiting = grid.rows.flatMap(({ cells }) => cells).filter(({ standing }) => standing === "waiting").length;
        const flagged = grid.rows.filter((pupil) => pupil.is_flagged).length;
        const marks = this.#marks();
        const spare = Object.keys(marks).length - grid.rows.flatMap(({ cells }) => cells).filter(({ key }) => key in marks).length;
        const legend = ALL.map((standing) => make("span", { "data-standing": standing }, STANDINGS[standing].join(" ")));
        this.#view.append(
            make("p", { role: "status" }, `Pupils: ${grid.rows.length}. Flagged, and put first: ${flagged}. Answers for you to mark: ${waiting}. Press a cell to read or mark it.`),
            spare > 0 ? make("p", { class: "class-warnings" }, `Marks of yours whose answers are no longer in the table: ${spare}. They count again if those come back.`) : "",
            make("p", { class: "class-legend" }, ...legend, make("u", {}, "your own mark")),
            scroller,
            make("p", {}, make("small", {}, quoted(grid.notes.join(" ")))),
        );
        if (numbers.length > 0) this.#view.append(make("h3", {}, "How each question went"), make("ul", { class: "class-chart" }, ...grid.questions.map(bar)));
        if (grid.results.length > 0) this.#view.append(make("h3", {}, "The class's results"), make("ul", {}, ...grid.results.map((line) => make("li", {}, line))));
        scroller.scrollLeft = scrolled;
        if (hadFocus) this.#focus();
        this.#confirm();
    }

    /** @type {(pupil: PupilRow, numbers: number[], hasVersions: boolean) => HTMLElement} */
    #row = ({ name, line, sheet, version, is_flagged, notes, points, cells }, numbers, hasVersions) => {
        const opener = (/** @type {Cell} */ { number, standing, points, out_of, mark }) => {
            const [sign, words] = STANDINGS[standing];
            const isScored = points !== null && standing !== "waiting";
            const element = button(isScored ? `${sign} ${points}` : sign, () => {
                this.#order = this.#rows.map((pupil) => pupil.line);
                this.#open({ line, number });
            });
            element.ariaLabel = `${name}, q${number}: ${words}${isScored ? `, ${points} of ${out_of}` : ""}${mark === null ? "" : ", your own mark"}`;
            Object.assign(element.dataset, { standing, at: `${line} ${number}`, isOwn: mark !== null });
            return element;
        };
        const which = [sheet, hasVersions && cells.length > 0 && `version ${version}`].filter(Boolean).join(", ");
        const who = make("th", { scope: "row" }, is_flagged ? make("b", { role: "img", "aria-label": "Flagged:" }, "! ") : "", make("bdi", {}, name), make("small", {}, which));
        const answers = numbers.map((number) => make("td", {}, ...cells.filter((cell) => cell.number === number).map(opener)));
        const why = make("tr", {}, make("td", { colspan: String(numbers.length + 2) }, make("small", {}, `Line ${line}: ${quoted(notes.join(" "))}`)));
        const total = make("td", {}, cells.length > 0 ? points.join(" of ") : "not marked");
        return make("tbody", { class: is_flagged ? "is-flagged" : "" }, make("tr", {}, who, total, ...answers), notes.length > 0 ? why : "");
    };

    #focus() {
        /** @type {HTMLElement | null} */ (this.#view.querySelector(`[data-at="${this.#at.line} ${this.#at.number}"]`))?.focus();
    }

    #find({ line, number } = this.#at) {
        const pupil = this.#rows.find((one) => one.line === line);
        const cell = pupil?.cells.find((one) => one.number === number);
        return pupil && cell && { pupil, cell };
    }

    /** @param {1 | -1} way Gives the nearest answer to the same question. */
    #beside(way) {
        const lines = way > 0 ? this.#order : this.#order.toReversed();
        return lines.slice(lines.indexOf(this.#at.line) + 1).map((line) => ({ ...this.#at, line })).find((at) => this.#find(at));
    }

    /** @param {1 | -1} way */
    #step(way) {
        const at = this.#beside(way);
        if (at) this.#open(at);
        else this.#dialog.close();
    }

    /** @param {{ line: number, number: number }} at */
    #open(at) {
        const found = this.#find(at);
        if (!found) return;
        this.#at = at;
        const { key, grade, language, prompt, answer, reason, model, out_of } = found.cell;
        const theirs = { dir: "auto", lang: language };
        this.#about.replaceChildren(
            make("h3", { id: "class-whose" }, make("bdi", {}, found.pupil.name), `, q${at.number}`),
            make("p", theirs, prompt),
            answer ? make("blockquote", theirs, answer) : "",
            make("h4", {}, VERDICTS[grade]),
            reason ? make("p", theirs, quoted(reason)) : "",
            model && grade !== "right" ? make("div", {}, make("h4", {}, "The key has"), make("p", theirs, model)) : "",
        );
        this.#box.value = this.#marks()[key] ?? "";
        this.#outOf.textContent = `of ${out_of}`;
        enable(this.#back, this.#beside(-1) !== undefined);
        enable(this.#next, this.#beside(1) !== undefined);
        this.#confirm();
        if (!this.#dialog.open) this.#dialog.showModal();
        this.#box.select();
        this.#box.focus();
    }

    /** Says what the open answer counts for. */
    #confirm() {
        const cell = this.#find()?.cell;
        if (!cell) return;
        const isRefused = cell.key in this.#marks() && cell.mark === null;
        this.#box.ariaInvalid = String(isRefused);
        const counts = cell.standing === "waiting" ? "It counts for nothing until you mark it." : `It counts for ${cell.points} of ${cell.out_of}.`;
        this.#counted.textContent = isRefused ? `A mark is a number from 0 to ${cell.out_of}.` : counts;
    }
}
