// One question on a pupil's page, with its boards and the help that the teacher allows.

import { choice, drawn, folded, make, row } from "../play/dom.js";
import { Player } from "../play/player.js";
import { kindOf, makeAnswerable } from "../play/question.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Practice, Shown } from "../play/types.js" */

/** @type {("hint" | "lost")[]} */
const BOARD_HELP = ["hint", "lost"];

/**
 * Gives the question's element, and a function that reads its answer.
 * @param {Shown} question
 * @param {Engine} engine
 * @param {{ key: string, help: string[], phrases: Record<string, string> }} setting
 */
export function pose({ html, boards }, engine, { key, help, phrases }) {
    const element = /** @type {HTMLElement} */ (drawn(html).firstElementChild);
    const isRoute = kindOf(element) === "route";
    const play = (/** @type {number} */ index) => {
        const { puzzle, position, rules } = boards[index];
        // On any other question, a board's help would be the answer.
        const asks = BOARD_HELP.filter((kind) => isRoute && help.includes(kind));
        const options = { key: `${key}:${index}`, help: asks, rules, hidesCounts: !help.includes("counts") };
        return new Player(engine, { from: { puzzle, position } }, options);
    };
    const still = element.querySelector(".frogs-puzzle");
    const player = boards.length === 1 && (still || isRoute) ? play(0) : undefined;
    const verdict = element.querySelector(".frogs-verdict");
    if (player) {
        for (const picture of element.querySelectorAll(".frogs-puzzle, .frogs-figure")) picture.classList.add("play-still");
        element.insertBefore(player.element, verdict);
    } else if (boards.length > 0) {
        verdict?.after(practice(phrases.page_board, boards, play));
    }
    const labels = { check: help.includes("check") ? phrases.page_check : null, useMoves: phrases.page_use_moves, putBack: phrases.page_put_back };
    return { element, answer: makeAnswerable(element, engine, { player, key, labels }) };
}

/**
 * Boards that are drawn when they are first unfolded.
 * @param {string} name
 * @param {Practice[]} boards
 * @param {(index: number) => Player} play
 */
function practice(name, boards, play) {
    const picker = choice(boards.map((board, index) => [String(index), board.name]));
    picker.setAttribute("aria-label", name);
    const stage = make("div");
    const details = folded(name, boards.length > 1 ? row(picker) : "", stage);
    /** @type {Player | undefined} */
    let player;
    const draw = () => {
        player?.stop();
        player = play(Number(picker.value));
        stage.replaceChildren(player.element);
    };
    details.addEventListener("toggle", draw, { once: true });
    picker.addEventListener("change", draw);
    return details;
}
