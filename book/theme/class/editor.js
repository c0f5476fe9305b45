// The two views of the draft, the form and the file, and the buttons that serve both.

import { button, enable, make, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { Form } from "./form/form.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Draft } from "./draft.js" */

export class Editor {
    #draft;
    #text = make("textarea", { rows: "24", spellcheck: "false", autocapitalize: "off", autocomplete: "off", id: "exercise-file" });
    #file = make("div", {}, make("label", { for: this.#text.id }, "Exercise file"), row(this.#text));
    #tabs = [button("Form", () => this.#turnTo(0)), button("File", () => this.#turnTo(1))];
    #problem = make("p", { class: "play-problem", role: "alert" });
    #line = 0;
    #goToLine = button("", () => this.#select(this.#line));
    #undo = button("Undo", () => this.#draft.undo());
    #redo = button("Redo", () => this.#draft.redo());

    /**
     * @param {Engine} engine
     * @param {Draft} draft
     */
    constructor(engine, draft) {
        this.#draft = draft;
        this.form = new Form(engine, draft, (message) => this.complain(message));
        this.#text.addEventListener("input", () => draft.change({ text: this.#text.value }, this.#text));
        this.#goToLine.hidden = true;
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
     * Shows what is wrong, with a way to the line that it names.
     * @param {string} message Empty if nothing is.
     */
    complain(message) {
        this.#problem.textContent = message;
        this.#line = Number(/\bline (\d+)/i.exec(message)?.[1] ?? 0);
        this.#goToLine.textContent = `Go to line ${this.#line}`;
        this.#goToLine.hidden = this.#line === 0;
    }

    /** @param {number} shown */
    #turnTo(shown) {
        [this.form.element, this.#file].forEach((view, index) => {
            view.hidden = index !== shown;
            this.#tabs[index].ariaPressed = String(index === shown);
        });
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
