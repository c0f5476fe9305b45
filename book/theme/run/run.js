// The Edit, Run and Reset buttons of each snippet in a chapter.

import { make } from "../play/dom.js";
import { keep, keyFor, recall } from "../play/store.js";
import { showStrays } from "../site/strays.js";
import { split, Unbalanced } from "./cells.js";
import { gist } from "./reply.js";
import { evaluate, isLocal, NotRun, Refused } from "./send.js";

const WAITING = isLocal ? "Running…" : "Running on the Rust Playground…";
const STILL_WAITING = isLocal
    ? "Still running. The first run compiles the library, which can take a few minutes."
    : "Still waiting for the Rust Playground…";
const STILL_WAITING_MS = 8000;
const FAILURES = {
    compile: "This does not compile.",
    earlier: "An earlier cell of this section stopped. If you changed one, mend it or reset it.",
    run: "This stopped before its end.",
    slow: "This takes longer than the Rust Playground allows.",
    killed: isLocal ? "This stopped before its end." : "This stopped before its end, perhaps for lack of memory.",
};

/**
 * The part of some cells that a later cell can depend on. A last line matters only if there is something for it to change.
 * @param {string[]} cells
 */
function lasting(cells) {
    try {
        return String(cells.map((cell) => (cells.some((any) => /\bmut\b/.test(any)) ? cell : split(cell).statements)));
    } catch {
        return String(cells);
    }
}

class Snippet {
    /** @type {AbortController | undefined} */
    #running;
    /**
     * The stored output, while that of a run takes its place.
     * @type {Node[] | undefined}
     */
    #stored;
    /** The earlier cells and this one, as they were at the last run. @type {string[]} */
    #ran = [];
    /** Where the reader's code is kept between visits. */
    key;
    /** The reader's code, after a Reset. */
    #dropped = "";

    /**
     * @param {HTMLElement} cell
     * @param {HTMLElement} code
     * @param {Snippet[]} earlier
     */
    constructor(cell, code, earlier) {
        this.cell = cell;
        this.earlier = earlier;
        this.original = (code.textContent ?? "").trimEnd();
        this.key = keyFor(`code ${cell.dataset.section} ${this.original}`);
        this.listing = /** @type {HTMLElement} */ (code.parentElement);
        const label = `Rust code of cell ${cell.dataset.cell}. Control and Enter runs it.`;
        this.editor = make("textarea", { class: "run-editor", spellcheck: "false", "aria-label": label }, this.original);
        for (const help of ["wrap", "autocapitalize", "autocorrect", "autocomplete"]) {
            this.editor.setAttribute(help, "off");
        }
        this.editor.addEventListener("input", () => this.#edit(this.editor.value));
        this.editor.addEventListener("keydown", (event) => this.#press(event));

        /** @type {(name: string, act: () => void) => HTMLButtonElement} */
        const button = (name, act) => {
            // Each button changes its meaning when pressed, so a double click counts once.
            const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || act();
            return Object.assign(make("button", { type: "button" }, name), { onclick });
        };
        this.runButton = button("Run", () => (this.#running ? this.#stop() : this.#run()));
        const editing = (/** @type {string} */ text) => {
            this.#edit(text);
            this.editor.focus();
        };
        this.editButton = button("Edit", () => editing(this.original));
        this.undoButton = button("Bring back my code", () => editing(this.#dropped));
        this.resetButton = button("Reset", () => this.#reset());
        this.status = make("span", { class: "run-status", role: "status" });
        this.problem = make("div", { class: "run-problem" });
        this.notice = make("p", { class: "run-stale", hidden: "" });
        for (const { cell: other } of [...earlier, this]) other.addEventListener("frogs-edit", () => this.#warn());
        const buttons = [this.runButton, this.editButton, this.resetButton, this.undoButton];
        const bar = make("div", { class: "run-bar" }, ...buttons, this.status);
        this.listing.after(this.editor, bar, this.problem, this.notice);
        const kept = recall(this.key);
        this.#reset();
        if (typeof kept === "string") this.#edit(kept);
    }

    /** @param {string} text */
    #edit(text) {
        this.listing.hidden = this.editButton.hidden = this.undoButton.hidden = true;
        this.editor.hidden = this.resetButton.hidden = false;
        this.editor.rows = text.split("\n").length + 1;
        this.editor.closest("details")?.toggleAttribute("open", true);
        this.#setCode(text);
    }

    /** @param {string} text */
    #setCode(text) {
        if (this.editor.value !== text) this.editor.value = text;
        keep(this.key, this.cell.classList.toggle("is-edited", text !== this.original) ? text : null);
        this.cell.dispatchEvent(new Event("frogs-edit"));
    }

    #code() {
        return [...this.earlier, this].map((snippet) => snippet.editor.value);
    }

    /** Says so, if the output is not that of the code as it now stands. */
    #warn() {
        const [now, then] = [this.#code(), this.#stored ? [...this.#ran] : [...this.earlier, this].map(({ original }) => original)];
        const isOwn = now.pop() !== then.pop();
        const isStale = isOwn || (String(now) !== String(then) && lasting(now) !== lasting(then));
        const source = this.#stored ? "an earlier run" : "the book's code";
        this.notice.textContent = `${isOwn ? "This" : "An earlier"} cell has changed, but the result below is still from ${source}. Press Run.`;
        this.notice.hidden = !isStale || !this.cell.querySelector(".cell-output > *");
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        // mdBook would search at an S.
        event.stopPropagation();
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey || event.shiftKey)) {
            event.preventDefault();
            if (!this.#running) this.#run();
        }
    }

    #reset() {
        const hadFocus = this.cell.contains(document.activeElement);
        this.#stop();
        this.#dropped = this.editor.value;
        this.undoButton.hidden = this.#dropped === this.original;
        this.#setCode(this.original);
        this.listing.hidden = this.editButton.hidden = false;
        this.editor.hidden = this.resetButton.hidden = true;
        this.#show(undefined);
        this.#say("");
        if (hadFocus) this.editButton.focus();
    }

    #stop() {
        this.#running?.abort();
        this.#running = undefined;
        this.runButton.textContent = "Run";
        this.#say("Stopped.");
    }

    async #run() {
        const running = (this.#running = new AbortController());
        this.runButton.textContent = "Stop";
        this.#say(WAITING);
        const reminder = setTimeout(() => running.signal.aborted || this.#say(STILL_WAITING), STILL_WAITING_MS);
        const code = this.#code();
        const outcome = await this.#evaluate(running.signal).catch((error) => error);
        clearTimeout(reminder);
        if (running.signal.aborted) return;
        this.#stop();
        this.resetButton.hidden = false;
        this.#ran = code;
        if (outcome instanceof Error) {
            this.#show(undefined);
            const expected = outcome instanceof NotRun || outcome instanceof Unbalanced;
            const message = expected ? outcome.message : `This could not be run: ${outcome.message}`;
            this.#say(message, { link: outcome instanceof Refused });
        } else {
            this.#report(outcome);
        }
    }

    /** @param {AbortSignal} stop */
    async #evaluate(stop) {
        const earlier = this.earlier.map((snippet) => snippet.editor.value);
        try {
            earlier.forEach(split);
        } catch (error) {
            throw new NotRun(`An earlier cell has a mistake. ${/** @type {Error} */ (error).message}`);
        }
        const outcome = await evaluate(earlier, this.editor.value, stop);
        // The cleaner is too heavy for a page's first load.
        const { render } = await import("./output.js");
        return { ...outcome, shown: outcome.parts.map(render) };
    }

    /** @param {import("./reply.js").Outcome & {shown: Node[]}} outcome */
    #report({ shown, failure, reason }) {
        const link = !isLocal && (failure === "slow" || failure === "killed");
        this.#show(link ? undefined : shown);
        const done = shown.length > 0 ? "Done." : "Done. It ran to its end, and has nothing to show.";
        this.#say(failure ? FAILURES[failure] : done, { link, reason, summary: failure === "compile" ? gist(reason ?? "") : "" });
    }

    /**
     * @param {string} message
     * @param {{link?: boolean, reason?: string, summary?: string}} more a link to the notebook, an error's own words, and their gist
     */
    #say(message, { link, reason, summary } = {}) {
        this.status.textContent = message;
        const notebook = document.querySelector(".notebook-link a[download]");
        if (link && notebook instanceof HTMLAnchorElement) {
            const { href, download } = notebook;
            const anchor = make("a", { href, download }, "this chapter's notebook");
            this.status.append(" Run it in ", anchor, ".");
        }
        const texts = [summary, reason].flatMap((text) => (text ? [text] : []));
        this.problem.replaceChildren(...texts.map((text) => make("pre", { tabindex: "0" }, make("samp", {}, text))));
    }

    /** @param {Node[] | undefined} nodes what a run showed, or nothing for the stored output */
    #show(nodes) {
        if (!nodes && !this.#stored) return;
        let output = this.cell.querySelector(".cell-output");
        if (!output) {
            output = make("div", { class: "cell-output" });
            this.cell.querySelector(".cell-code")?.after(output);
        }
        const stored = this.#stored ?? [...output.childNodes];
        output.replaceChildren(...(nodes ?? stored));
        this.#stored = nodes && stored;
        this.#warn();
        if (nodes) output.dispatchEvent(new CustomEvent("frogs-output", { bubbles: true }));
    }
}

/** Gives each snippet on the page its buttons. */
export function start() {
    const href = new URL("run.css", import.meta.url).href;
    document.head.append(make("link", { rel: "stylesheet", href }));
    /** @type {Snippet[]} */
    const snippets = [];
    for (const cell of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".code-cell"))) {
        const code = cell.querySelector(".cell-code code");
        if (!(code instanceof HTMLElement) || cell.querySelector(".frogs-question")) continue;
        const earlier = snippets.filter(
            (other) => other.cell.matches(".setup-cell") || other.cell.dataset.section === cell.dataset.section,
        );
        snippets.push(new Snippet(cell, code, earlier));
    }
    if (snippets.length > 0) showStrays(snippets.map(({ key }) => key));
}
