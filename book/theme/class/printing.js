// The sheets and the key: a preview, printing and downloads.

import { button, enable, make, primary, row } from "../play/dom.js";
import { download, stemOf } from "../play/files.js";

/** @import { Prepared } from "../play/types.js" */

const NAMES = { worksheet: "the sheets", key: "the key" };

export class Printing {
    /** @type {Prepared | undefined} */
    #prepared;
    #latest;
    /** Settles when the frame holds what is shown. @type {Promise<unknown> | undefined} */
    #loaded;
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

    /** @param {() => Promise<void>} latest Waits until `show` has been told of every change. */
    constructor(latest) {
        this.#latest = latest;
    }

    /**
     * @param {Prepared | undefined} prepared Nothing while the file is being read, or has a mistake.
     * @param {boolean} isComing A press then waits for it.
     */
    show(prepared, isComing) {
        this.#prepared = prepared;
        for (const control of this.element.querySelectorAll("button")) enable(control, isComing || prepared !== undefined);
        this.#turnTo(this.#shown);
    }

    /** @param {keyof typeof NAMES} shown */
    #turnTo(shown) {
        this.#shown = shown;
        for (const [name, tab] of Object.entries(this.#tabs)) tab.setAttribute("aria-pressed", String(name === shown));
        this.#print.textContent = `Print ${NAMES[shown]}`;
        this.#save.textContent = `Download ${NAMES[shown]}`;
        this.#frame.inert = !this.#prepared;
        if (!this.#prepared) return;
        // A new `srcdoc` in a frame that stays in the page would add a step to the Back button.
        const place = this.#frame.previousElementSibling;
        this.#frame.remove();
        this.#frame.srcdoc = this.#prepared[shown];
        this.#loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve, { once: true }));
        place?.after(this.#frame);
    }

    async #printShown() {
        await this.#latest();
        await this.#loaded;
        if (!this.#prepared) return;
        if (this.#shown !== "key") this.element.dispatchEvent(new Event("sent", { bubbles: true }));
        this.#frame.contentWindow?.print();
    }

    /**
     * @param {"worksheet" | "key" | "table"} part
     * @param {string} name
     * @param {string} type
     */
    async #download(part, name, type) {
        await this.#latest();
        if (!this.#prepared) return;
        download(`${stemOf(this.#prepared.title)}-${name}`, this.#prepared[part], type);
        if (part !== "key") this.element.dispatchEvent(new Event("sent", { bubbles: true }));
    }
}
