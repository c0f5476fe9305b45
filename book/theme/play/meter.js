// A player's own score and shapes, shown as they move.

import { make } from "./dom.js";
import { translate } from "./words.js";

/** @import { Engine } from "./engine.js" */
/** @import { Moment } from "./types.js" */

/**
 * Nothing, while a text is empty or half typed. The referee says what is wrong with it, when asked.
 * @template T
 * @param {string} text
 * @param {() => T} ask
 */
function ifReadable(text, ask) {
    try {
        return text.trim() ? ask() : undefined;
    } catch {
        return undefined;
    }
}

export class Meter {
    /** As the player typed them. */
    typed = { score: "", shapes: "" };
    #now = make("span", { role: "status" });
    #scale = make("span");
    #score = make("div", { class: "play-row play-meter", hidden: "" }, this.#now, this.#scale);
    #fit = make("p", { class: "play-fit", role: "status", hidden: "" });
    elements = [this.#score, this.#fit];

    /**
     * Gives the stones to mark, for a move that leaves the shapes.
     * @param {Engine} engine
     * @param {Moment} at
     */
    show(engine, at) {
        const { score, shapes } = this.typed;
        const reading = ifReadable(score, () => engine.ask("meter", { at, score }));
        const fit = ifReadable(shapes, () => engine.ask("fit", { at, shapes }));
        Object.assign(this.#fit, { hidden: !fit, textContent: fit?.text ?? "" });
        this.#score.hidden = !reading;
        if (reading) {
            const { start, now, goal, change, part } = reading;
            const bar = make("meter", { value: String(part), "aria-label": translate("board-score-way", "Way to the goal's score") });
            const last = change ? ` ${translate("board-score-change", "({change} on that move)", { change })}` : "";
            this.#now.replaceChildren(translate("board-score", "Your score:"), " ", make("b", {}, now), last);
            const from = translate("board-score-start", "start {score}", { score: start });
            this.#scale.replaceChildren(from, bar, translate("board-score-goal", "goal {score}", { score: goal }));
        }
        return fit?.marked ?? [];
    }
}
