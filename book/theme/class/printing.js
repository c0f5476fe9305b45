// The sheets and the key: a preview, printing and downloads.

import { button, enable, make, primary, row } from "../play/dom.js";
import { download, stemOf } from "../play/files.js";

/** @import { Prepared } from "../play/types.js" */

const NAMES = { worksheet: "the sheets", key: "the key" };

export class Printing {
    /** @type {Prepared | undefined} */
    #prepared;
    /** The key is shown only on request, since the class may see this screen. @type {keyof typeof NAMES} */
    #shown = "worksheet";
    /** No script runs in it. The page needs the two permissions to print it. */
    #frame = make("iframe", { class: "class-preview", title: "Preview", sandbox: "allow-same-origin allow-modals" });
    #tabs = {
        worksheet: button("Pupils' sheets", () => this.#turnTo("worksheet")),
        key: button("Answer key", () => this.#turnTo("key")),
    };
    #print = primary(button("", () => this.#printShown()));
    #save = button("", () => this.#download(this.#shown, `${this.#shown}.html`, "text/html"));
    #table = button("Download a blank answer table", () => this.#download("table", "answers.csv", "text/csv"));
    element = make("div", { class: "class-printing" }, row(...Object.values(this.#tabs)), this.#frame, row(this.#print, this.#save, this.#table));

    constructor() {
        this.#frame.addEventListener("load", () => enable(this.#print, this.#prepared !== undefined));
    }

    /** @param {Prepared | undefined} prepared Nothing while the file is being read, or has a mistake. */
    show(prepared) {
        this.#prepared = prepared;
        this.#turnTo(this.#shown);
    }

    /** @param {keyof typeof NAMES} shown */
    #turnTo(shown) {
        this.#shown = shown;
        for (const [name, tab] of Object.entries(this.#tabs)) tab.setAttribute("aria-pressed", String(name === shown));
        this.#print.textContent = `Print ${NAMES[shown]}`;
        this.#save.textContent = `Download ${NAMES[shown]}`;
        enable(this.#print, false);
        for (const control of [this.#save, this.#table, ...Object.values(this.#tabs)]) enable(control, this.#prepared !== undefined);
        this.#frame.inert = !this.#prepared;
        if (!this.#prepared) return;
        // A new `srcdoc` in a frame that stays in the page would add a step to the Back button.
        const place = this.#frame.previousElementSibling;
        this.#frame.remove();
        this.#frame.srcdoc = this.#prepared[shown];
        place?.after(this.#frame);
    }

    #printShown() {
        if (this.#shown !== "key") this.element.dispatchEvent(new Event("sent", { bubbles: true }));
        this.#frame.contentWindow?.print();
    }

    /**
     * @param {"worksheet" | "key" | "table"} part
     * @param {string} name
     * @param {string} type
     */
    #download(part, name, type) {
        if (!this.#prepared) return;
        download(`${stemOf(this.#prepared.title)}-${name}`, this.#prepared[part], type);
        if (part !== "key") this.element.dispatchEvent(new Event("sent", { bubbles: true }));
    }
}
