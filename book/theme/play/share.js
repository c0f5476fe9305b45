// Ways to pass on the workshop's puzzle: a link, a board for another web page, and a worksheet.

import { button, copy, make, row } from "./dom.js";
import { pack } from "./link.js";

/** The height of a board in a frame, in pixels: with one row, and for each row more. */
const HEIGHTS = [520, 80];

export class Share {
    #link = make("input", { readonly: "", "aria-label": "Link to this puzzle" });
    #snippet = make("textarea", { readonly: "", rows: "2", "aria-label": "HTML for your own page" });
    #withSolution = make("input", { type: "checkbox", checked: "" });
    #status = make("p", { role: "status" });
    /** The learners' edition of the book has no such link. */
    #worksheet = document.querySelector('main a[href="classroom.html"]') && make("a", {}, "Make a worksheet of it");
    #puzzle = "";
    #rows = 1;

    constructor() {
        const copier = (/** @type {string} */ name, /** @type {HTMLInputElement | HTMLTextAreaElement} */ field) =>
            button(name, async () => (this.#status.textContent = await copy(field)));
        this.element = make(
            "div",
            {},
            row(this.#link, copier("Copy link", this.#link)),
            row(this.#snippet, copier("Copy HTML", this.#snippet), make("label", {}, this.#withSolution, " With hints and a solution")),
            row(this.#worksheet ?? ""),
            this.#status,
        );
        this.#withSolution.addEventListener("change", () => this.show(this.#puzzle, this.#rows));
    }

    /**
     * @param {string} puzzle The text of its file.
     * @param {number} rows
     */
    show(puzzle, rows) {
        [this.#puzzle, this.#rows] = [puzzle, rows];
        const at = (/** @type {string} */ page) => new URL(page + pack("puzzle", puzzle), location.href).href;
        const src = at("embed.html") + (this.#withSolution.checked ? "" : "&solution=no");
        const height = String(HEIGHTS[0] + HEIGHTS[1] * Math.min(rows - 1, 5));
        this.#link.value = at("");
        this.#snippet.value = make("iframe", { src, title: "A puzzle to play", width: "100%", height, style: "border:0" }).outerHTML;
        this.#worksheet?.setAttribute("href", at("classroom.html"));
        this.#status.replaceChildren();
    }
}
