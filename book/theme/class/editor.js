// The exercise file in a text box. The draft is kept in the browser.

import { button, choice, make, row } from "../play/dom.js";
import { download, opener, stemOf } from "../play/files.js";
import { keep, keyFor, recall } from "../play/store.js";

/** @import { Engine } from "../play/engine.js" */

/** What "Add" puts at the end of the file. @type {Record<string, string>} */
const ADDITIONS = {
    "Find a route": '[[question]]\nkind = "route"',
    "How many?": '[[question]]\nkind = "how-many"\nof = "moves" # or "jumps", "slides" and more',
    "Fill in a table": '[[question]]\nkind = "table"\nof = ["jumps", "slides", "moves"]\nrows = [1, 2, 3]\ngiven = 1\npredict = [10]',
    "Give the formula": '[[question]]\nkind = "formula"\nof = "moves"',
    "Is this position lost?": '[[question]]\nkind = "lost"',
    "Find the mistake": '[[question]]\nkind = "mistake"',
    "Complete the counting argument": '[[question]]\nkind = "counting"',
    "Is it possible?": '[[question]]\nkind = "possible"',
    "Invent a score": '[[question]]\nkind = "score"',
    "Order cards into a strategy": '[[question]]\nkind = "strategy"',
    "Give the row after run k": '[[question]]\nkind = "induction"',
    "A question of your own": '[[question]]\nkind = "free"\nprompt = "What did you notice?"',
    "Ranges for variants": "[variants]\nfrogs = [2, 5]\ntoads = [2, 5]",
};

const [DRAFT, REPLACED] = ["draft", "replaced draft"].map(keyFor);

/** @param {string} key */
function recallText(key) {
    const text = recall(key);
    return typeof text === "string" ? text : undefined;
}

export class Editor {
    #engine;
    #changed;
    /** The files that the page holds. */
    #ready;
    #replaced = recallText(REPLACED);
    #text = make("textarea", { rows: "16", spellcheck: "false", autocapitalize: "off", autocomplete: "off", id: "exercise-file" });
    #problem = make("p", { class: "play-problem", role: "alert" });
    #line = 0;
    #goToLine = button("", () => this.#select(this.#line));
    #bringBack = button("Bring back the draft before", () => this.replace(this.#replaced ?? ""));

    /**
     * @param {Engine} engine
     * @param {(isTyped: boolean) => void} changed
     */
    constructor(engine, changed) {
        this.#engine = engine;
        this.#changed = changed;
        const held = [...document.querySelectorAll('script[type="application/toml"]')];
        const files = held.map((script) => ({ note: script.getAttribute("data-note"), text: `${script.textContent?.trim()}\n` }));
        this.#ready = files.map((file) => ({ ...file, title: this.#titleOf(file.text) })).filter(({ title }) => title);
        this.#text.value = recallText(DRAFT) ?? this.#ready[0]?.text ?? "";
        this.#text.addEventListener("input", () => this.#edited(true));
        this.#goToLine.hidden = true;
        this.#bringBack.hidden = this.#replaced === undefined;
        const save = () => download(`${stemOf(this.#titleOf(this.text))}.toml`, this.text, "application/toml");
        const open = opener(engine, "Open a file", ".toml,.txt", (text) => this.replace(text), this.#problem);
        const ready = this.#ready.map(({ note, title }) => `${note}: ${title}`);
        this.element = make(
            "div",
            {},
            row(...menu("Start from", ready, "Open", (index) => this.replace(this.#ready[index].text))),
            make("label", { for: this.#text.id }, "Exercise file"),
            row(this.#text),
            this.#problem,
            row(this.#goToLine),
            row(...menu("Add at the end", Object.keys(ADDITIONS), "Add", (index) => this.#add(Object.values(ADDITIONS)[index]))),
            row(button("Download the file", save), open, this.#bringBack),
        );
    }

    get text() {
        return this.#text.value;
    }

    /**
     * Puts another file in the box. The teacher's own work can be brought back.
     * @param {string} text
     */
    replace(text) {
        const isOwn = this.text.trim() && this.text !== text && !this.#ready.some((file) => file.text === this.text);
        if (isOwn) keep(REPLACED, (this.#replaced = this.text));
        this.#bringBack.hidden = this.#replaced === undefined;
        this.#text.value = text;
        this.#edited(false);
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

    /** @param {string} text */
    #titleOf(text) {
        try {
            return this.#engine.ask("class.cover", text).title;
        } catch {
            return "";
        }
    }

    /** @param {boolean} isTyped */
    #edited(isTyped) {
        keep(DRAFT, this.text);
        this.#changed(isTyped);
    }

    /** @param {string} lines */
    #add(lines) {
        this.#text.value = `${this.text.trimEnd()}\n\n${lines}\n`;
        this.#text.scrollTop = this.#text.scrollHeight;
        this.#edited(false);
    }

    /** @param {number} line */
    #select(line) {
        const lines = this.text.split("\n");
        const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
        // A browser scrolls to the caret as the box takes the focus, but not to a selection.
        this.#text.setSelectionRange(start, start);
        this.#text.focus();
        this.#text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    }
}

/**
 * A list and a button. The list alone does nothing, so that the arrow keys can look through it.
 * @param {string} name
 * @param {string[]} items
 * @param {string} verb
 * @param {(index: number) => void} action
 */
function menu(name, items, verb, action) {
    if (items.length === 0) return [];
    const picker = choice(items.map((item, index) => [String(index), item]));
    return [make("label", {}, `${name} `, picker), button(verb, () => action(Number(picker.value)))];
}
