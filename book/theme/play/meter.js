// A player's own score, shown as they move.

import { make } from "./dom.js";
import { translate } from "./words.js";

/** @import { Engine } from "./engine.js" */
/** @import { Moment } from "./types.js" */

export class Meter {
    /** A formula, as the player typed it. */
    score = "";
    #now = make("span", { role: "status" });
    #scale = make("span");
    element = make("div", { class: "play-row play-meter", hidden: "" }, this.#now, this.#scale);

    /**
     * @param {Engine} engine
     * @param {Moment} at
     */
    show(engine, at) {
        let reading;
        try {
            if (this.score.trim()) reading = engine.ask("meter", { at, score: this.score });
        } catch {
            // The formula is half typed. The referee says what is wrong with it, when asked.
        }
        this.element.hidden = !reading;
        if (!reading) return;
        const { start, now, goal, change, part } = reading;
        const bar = make("meter", { value: String(part), "aria-label": translate("board-score-way", "Way to the goal's score") });
        const last = change ? ` ${translate("board-score-change", "({change} on that move)", { change })}` : "";
        this.#now.replaceChildren(translate("board-score", "Your score:"), " ", make("b", {}, now), last);
        const from = translate("board-score-start", "start {score}", { score: start });
        this.#scale.replaceChildren(from, bar, translate("board-score-goal", "goal {score}", { score: goal }));
    }
}
