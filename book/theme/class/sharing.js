// The link for the class, and the offline file.

import { button, choice, copy, enable, make, messageOf, row } from "../play/dom.js";
import { download, stemOf } from "../play/files.js";
import { keep, keyFor, recall } from "../play/store.js";
import { write } from "./assignment.js";
import { offlineFile } from "./offline.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared } from "../play/types.js" */

/** Each kind of help, and whether it is on at first. @type {[string, string, boolean][]} */
const HELP = [
    ["written", "Written hints", true],
    ["check", "A Check button, which says what is wrong with an answer", true],
    ["counts", "Boards that count slides and jumps", true],
    ["lost", "On a route's board: the move that lost the game", false],
    ["hint", "On a route's board: a next move, as often as they ask", false],
];
/** Some mail and classroom programs cut a link that is longer. */
const LONG_LINK = 2000;
const PUPIL_PAGE = new URL("../../pupil.html", import.meta.url);
const KEPT = keyFor("help");

export class Sharing {
    #engine;
    #latest;
    /** @type {Prepared | undefined} */
    #prepared;
    #boxes = new Map(HELP.map(([name]) => [name, make("input", { type: "checkbox" })]));
    #sheet = choice([]);
    #sheetRow = row(make("label", {}, "Sheet ", this.#sheet));
    #link = make("input", { readonly: "", "aria-label": "Link for the class" });
    #try = make("a", { target: "_blank" }, "See what pupils see");
    #warning = make("p");
    #status = make("p", { role: "status" });
    #copy = button("Copy the link", () => this.#copyLink());
    #save = button("Download the offline file", () => this.#download());

    /**
     * @param {Engine} engine
     * @param {() => Promise<void>} latest Waits until `show` has been told of every change.
     * @param {() => void} hintsChanged The pupils' copy of the file must then be made again.
     */
    constructor(engine, latest, hintsChanged) {
        this.#engine = engine;
        this.#latest = latest;
        const kept = recall(KEPT);
        const labels = HELP.map(([name, label, isOn]) => {
            const box = /** @type {HTMLInputElement} */ (this.#boxes.get(name));
            box.checked = Array.isArray(kept) ? kept.includes(name) : isOn;
            box.addEventListener("change", () => {
                keep(KEPT, this.#allowed());
                if (name === "written") hintsChanged();
                else this.#update();
            });
            return make("label", {}, box, ` ${label}`);
        });
        this.#sheet.addEventListener("change", () => this.#update());
        this.#link.addEventListener("copy", () => this.#announce());
        for (const event of ["auxclick", "contextmenu"]) this.#try.addEventListener(event, () => this.#announce());
        this.#try.addEventListener("click", (event) => this.#tryLink(event));
        this.element = make(
            "div",
            {},
            make("fieldset", { class: "class-help" }, make("legend", {}, "Help that pupils get"), ...labels),
            this.#sheetRow,
            row(this.#link, this.#copy),
            row(this.#save, this.#try),
            this.#warning,
            this.#status,
        );
    }

    get wantsWrittenHints() {
        return this.#allowed().includes("written");
    }

    /**
     * @param {Prepared | undefined} prepared Nothing while the file is being read, or has a mistake.
     * @param {boolean} isComing A press then waits for it.
     */
    show(prepared, isComing) {
        this.#prepared = prepared;
        for (const control of [this.#copy, this.#save, this.#try]) enable(control, isComing || prepared !== undefined);
        if (prepared) {
            const { labels, allows_hints } = prepared;
            const chosen = this.#sheet.value;
            const options = labels.map((label, index) => make("option", { value: label }, `${index + 1}. ${label}`));
            this.#sheet.replaceChildren(make("option", { value: "" }, "Each pupil chooses"), ...options);
            this.#sheet.value = labels.includes(chosen) ? chosen : "";
            this.#sheetRow.hidden = labels.length < 2;
            this.#boxes.get("written")?.toggleAttribute("disabled", !allows_hints);
        }
        this.#update();
    }

    #allowed() {
        return [...this.#boxes].filter(([, box]) => box.checked).map(([name]) => name);
    }

    /** @param {Prepared} prepared */
    #assignment({ for_pupils, labels }) {
        const sheets = this.#sheet.value ? [this.#sheet.value] : labels;
        const { language } = this.#engine.ask("class.cover", for_pupils);
        return write({ exercise: for_pupils, sheets, help: this.#allowed().filter((name) => name !== "written") }, language);
    }

    #update() {
        const link = this.#prepared ? PUPIL_PAGE.href + this.#assignment(this.#prepared) : "";
        this.#link.value = link;
        if (link) this.#try.href = link;
        else this.#try.removeAttribute("href");
        this.#status.replaceChildren();
        const warnings = [
            this.#prepared?.allows_hints === false && "This exercise is set to have no written hints.",
            ["localhost", "127.0.0.1", "[::1]"].includes(PUPIL_PAGE.hostname) &&
                "This book is served by your own computer, so the link works only here. The offline file works anywhere.",
            link.length > LONG_LINK &&
                `The link has ${link.length.toLocaleString("en")} characters. If it arrives cut short, send the offline file.`,
        ];
        this.#warning.textContent = warnings.filter(Boolean).join(" ");
    }

    #announce() {
        if (this.#prepared) this.element.dispatchEvent(new Event("sent", { bubbles: true }));
    }

    async #copyLink() {
        const link = this.#latest().then(() => this.#link.value || Promise.reject(new Error("There is no link.")));
        // Safari lets a page copy only during the press, but it takes the promise of a text.
        const promised = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": link.then((text) => new Blob([text], { type: "text/plain" })) })]);
        const [made, written] = await Promise.allSettled([link, promised()]);
        if (made.status === "rejected") return;
        this.#announce();
        this.#status.textContent = written.status === "fulfilled" ? "Copied." : await copy(this.#link);
    }

    /** @param {Event} event */
    async #tryLink(event) {
        const latest = this.#latest();
        if (this.#prepared || this.#try.ariaDisabled === "true") return this.#announce();
        event.preventDefault();
        // A browser opens a tab only during the press.
        const tab = window.open();
        await latest;
        this.#announce();
        if (this.#prepared) tab?.location.replace(this.#link.value);
        else tab?.close();
    }

    async #download() {
        await this.#latest();
        if (!this.#prepared) return;
        this.#announce();
        const name = `${stemOf(`${this.#prepared.title} ${this.#sheet.value}`)}.html`;
        try {
            const cover = this.#engine.ask("class.cover", this.#prepared.for_pupils);
            download(name, await offlineFile(this.#assignment(this.#prepared), await this.#engine.fullModule(), cover), "text/html");
            this.#status.textContent = `${name} is in your downloads.`;
        } catch (error) {
            this.#status.textContent = messageOf(error);
        }
    }
}
