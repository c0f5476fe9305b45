// The book's player, laid over each puzzle in a notebook's outputs. The outputs themselves stay pictures.

import { button, enable, primary, row } from "./play/dom.js";
import { fetchModule, load } from "./play/engine.js";
import { Player } from "./play/player.js";
import { kindOf, measurable } from "./play/question.js";
import { keyOn } from "./play/store.js";

/** @import { Panel } from "./jupyter.js" */
/** @import { Engine } from "./play/engine.js" */

const ANSWER = /\.answer\("([^"\\]*)"\)/;

/** @type {Promise<Engine> | undefined} */
let loading;

/**
 * @param {Panel} panel
 * @param {(index: number) => void} run Runs a cell.
 */
export async function makePlayable(panel, run) {
    const engine = await (loading ??= fetchModule("frogs").then((bytes) => load(bytes, false)));
    /** @type {WeakSet<Element>} */
    const seen = new WeakSet();
    const play = (/** @type {Element} */ still) => {
        const cell = panel.content.widgets.find(({ node }) => node.contains(still));
        if (!cell) return;
        const puzzle = still.getAttribute("data-puzzle") ?? "";
        const question = /** @type {HTMLElement | null} */ (still.closest(".frogs-question"));
        const key = keyOn(panel.context.path, cell.model.id + puzzle);
        const isUnaided = question || cell.model.getMetadata("tags")?.includes("no-help");
        const player = new Player(engine, { puzzle }, { key, untangle: true, help: isUnaided ? [] : undefined });
        const text = cell.model.sharedModel;
        if (question) player.measure(measurable(kindOf(question), text.getSource().match(ANSWER)?.[1].trim() ?? ""));
        const addCell = (/** @type {string} */ source) => {
            const below = panel.content.widgets.indexOf(cell) + 1;
            panel.context.model.sharedModel.insertCell(below, { cell_type: "code", source, metadata: { trusted: true } });
            run(below);
        };
        const toCode = () => addCell(`let my_route = ${engine.ask("code", puzzle)}.play("${player.route}")?;\nmy_route`);
        const toAnswer = () => {
            const source = text.getSource().replace(ANSWER, `.answer("${player.route}")`);
            // An answer that the learner gave is never written over.
            if (text.getSource().match(ANSWER)?.[1] !== "") return addCell(source);
            text.setSource(source);
            return run(panel.content.widgets.indexOf(cell));
        };
        if (!question || (kindOf(question) === "route" && ANSWER.test(text.getSource()))) {
            const use = primary(question ? button("Use my moves as the answer", toAnswer) : button("Turn my moves into code", toCode));
            const follow = () => enable(use, player.route !== "");
            player.element.addEventListener("frogs-move", follow);
            follow();
            player.element.querySelector(".play-help")?.before(row(use));
        }
        still.classList.add("play-still");
        still.after(player.element);
    };
    const look = () => {
        for (const still of panel.node.querySelectorAll(".jp-OutputArea-output .frogs-puzzle[data-puzzle]")) {
            try {
                if (!seen.has(still) && seen.add(still)) play(still);
            } catch (error) {
                console.warn("A puzzle keeps its picture.", error);
            }
        }
    };
    new MutationObserver(look).observe(panel.node, { subtree: true, childList: true });
    look();
}
