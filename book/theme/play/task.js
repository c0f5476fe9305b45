// One search at a time, with its progress and a way to cancel it.

import { button, make, messageOf } from "./dom.js";
import { spokenLanguage, translate } from "./words.js";

/** @import { Engine } from "./engine.js" */
/** @import { Requests } from "./types.js" */

/** A search that ends sooner than this, in milliseconds, shows no progress. */
const PATIENCE = 300;

export class Task {
    #engine;
    #say;
    #complain;
    #progress = make("span");
    /** @type {AbortController | undefined} */
    #running;

    /**
     * @param {Engine} engine
     * @param {(message: string) => void} say Tells the reader of a wait.
     * @param {(message: string) => void} [complain] Tells the reader of a failure.
     */
    constructor(engine, say, complain = say) {
        this.#engine = engine;
        this.#say = say;
        this.#complain = complain;
        const cancel = button(translate("board-cancel", "Cancel"), () => {
            this.cancel();
            say(translate("board-cancelled", "The search was cancelled."));
        });
        const bar = make("progress", { "aria-label": translate("board-searching", "Searching…") });
        this.element = make("div", { class: "play-row play-task", hidden: "" }, bar, cancel, this.#progress);
    }

    cancel() {
        this.#running?.abort();
    }

    /**
     * Gives the reply, or nothing if the search failed, was cancelled or gave way to another.
     * @template {keyof Requests} K
     * @param {K} kind
     * @param {Requests[K][0]} details
     * @returns {Promise<Requests[K][1] | undefined>}
     */
    async run(kind, details) {
        this.cancel();
        const { signal } = (this.#running = new AbortController());
        const asker = document.activeElement;
        this.#progress.textContent = "";
        const waiting = setTimeout(() => {
            this.element.hidden = false;
            this.#say(translate("board-searching", "Searching…"));
        }, PATIENCE);
        try {
            return await this.#engine.search(kind, details, {
                signal,
                onProgress: (count, depth) => {
                    const positions = spokenLanguage() === "en" ? count.toLocaleString("en") : count;
                    this.#progress.textContent = translate("board-progress", "{positions} positions, {depth} deep", { positions, depth });
                },
            });
        } catch (error) {
            if (!signal.aborted) this.#complain(messageOf(error));
            return undefined;
        } finally {
            clearTimeout(waiting);
            if (this.element.contains(document.activeElement) && asker instanceof HTMLElement) asker.focus();
            this.element.hidden = true;
        }
    }
}
