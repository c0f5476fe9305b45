// The two views of the draft, the form and the file, and the buttons that serve both.

import { button, enable, make, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { Form } from "./form/form.js";
import { questionOf } from "./form/notes.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared, Remark } from "../play/types.js" */
/** @import { Draft } from "./draft.js" */

export class Editor {
    #draft;
    #text = make("textarea", { rows: "24", spellcheck: "false", autocapitalize: "off", autocomplete: "off", id: "exercise-file" });
    #file = make("div", {}, make("label", { for: this.#text.id }, "Exercise file"), row(this.#text));
    #tabs = [button("Form", () => this.#turnTo(0)), button("File", () => this.#turnTo(1))];
    #problem = make("p", { class: "play-problem", role: "alert" });
    #line = 0;
    /** @type {Remark | undefined} */
    #refusal;
    /** @type {Prepared | undefined} */
    #prepared;
    /** The page puts these beside the sheets. Their words suit the view that is shown. */
    summary = make("p", { class: "class-summary", role: "status" });
    warnings = make("p", { class: "class-warnings", role: "status" });
    #goToLine = button("", () => this.#select(this.#line));
    #undo = button("Undo", () => this.#draft.undo());
    #redo = button("Redo", () => this.#draft.redo());

    /**
     * @param {Engine} engine
     * @param {Draft} draft
     */
    constructor(engine, draft) {
        this.#draft = draft;
        this.form = new Form(engine, draft, (message) => (this.#problem.textContent = message));
        this.form.notes.onShow = () => this.#say();
        this.#text.addEventListener("input", () => draft.change({ text: this.#text.value }, this.#text));
        const save = () => download(`${stemOf(String(draft.keys?.title ?? ""))}.toml`, draft.state.text, "application/toml");
        const open = opener(engine, "Open a file", ".toml,.txt", (text) => draft.replace(text), this.#problem);
        const tools = row(...this.#tabs, make("span", { class: "class-gap" }), this.#undo, this.#redo);
        this.element = make(
            "div",
            { class: "play-editor" },
            make("div", { class: "class-tools" }, tools, this.#problem, row(this.#goToLine)),
            this.form.element,
            this.#file,
            row(button("Download the file", save), open),
        );
        this.element.addEventListener("keydown", (event) => {
            const key = event.key.toLowerCase();
            if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
            event.preventDefault();
            if (key === "y" || event.shiftKey) draft.redo();
            else draft.undo();
        });
        this.#turnTo(draft.keys ? 0 : 1);
        this.show(false);
    }

    /** @param {boolean} isTyped */
    show(isTyped) {
        const { state, canUndo, canRedo } = this.#draft;
        if (this.#text.value !== state.text) this.#text.value = state.text;
        enable(this.#undo, canUndo);
        enable(this.#redo, canRedo);
        this.form.show(isTyped);
    }

    /**
     * Says what came of the draft.
     * @param {Prepared | undefined} prepared
     * @param {Remark} [refusal]
     */
    report(prepared, refusal) {
        [this.#prepared, this.#refusal] = [prepared, refusal];
        this.form.remark(refusal ? [refusal] : (prepared?.warnings ?? []).map((warning) => ({ ...warning, isWarning: true })));
        this.#say();
    }

    /** Goes to what stops the draft from being handed out. */
    goToProblem() {
        if (this.#file.hidden) this.form.notes.reveal();
        else this.#select(Math.max(this.#line, 1));
    }

    /** Only the file's view speaks of keys and lines. */
    #say() {
        const [isForm, { notes }, prepared] = [this.#file.hidden, this.form, this.#prepared];
        const words = (/** @type {Remark} */ remark) => (isForm ? remark.in_form : remark.in_file);
        const placed = (/** @type {Remark} */ remark) => (isForm && questionOf(remark) ? `Question ${questionOf(remark)}: ` : "") + words(remark);
        const problem = isForm ? notes.homeless[0] : this.#refusal;
        this.#problem.textContent = problem ? words(problem) : "";
        this.#line = isForm ? 0 : Number(/\bline (\d+)/i.exec(this.#problem.textContent)?.[1] ?? 0);
        this.#goToLine.textContent = `Go to line ${this.#line}`;
        this.#goToLine.hidden = this.#line === 0;
        this.summary.textContent = prepared ? [prepared.summary, ...prepared.notes.map(words)].join("\n") : "";
        this.warnings.textContent = (isForm ? notes.warnings : (prepared?.warnings ?? [])).map(placed).join("\n");
    }

    /** @param {number} shown */
    #turnTo(shown) {
        [this.form.element, this.#file].forEach((view, index) => {
            view.hidden = index !== shown;
            this.#tabs[index].ariaPressed = String(index === shown);
        });
        this.#say();
    }

    /** @param {number} line */
    #select(line) {
        const lines = this.#text.value.split("\n");
        const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
        this.#turnTo(1);
        // A browser scrolls to the caret as the box takes the focus, but not to a selection.
        this.#text.setSelectionRange(start, start);
        this.#text.focus();
        this.#text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    }
}
