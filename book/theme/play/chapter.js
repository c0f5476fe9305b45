// What a page's stored pictures and questions become.

import { make } from "./dom.js";
import { pack } from "./link.js";
import { Player } from "./player.js";
import { kindOf, makeAnswerable } from "./question.js";
import { savers } from "./saving.js";
import { keep, keyFor, recall } from "./store.js";

/** @import { Engine } from "./engine.js" */
/** @import { Options } from "./player.js" */
/** @import { Game } from "./types.js" */

/** The first line of the cell whose picture becomes the penny star. */
const PENNY_STAR = "// The penny star";
/** A cell that does nothing but show a question. */
const EXERCISE = /^\s*exercise\("[^"]*"\)\?(\.answer\(""\))?\s*$/;

/**
 * @param {HTMLElement} main
 * @param {Map<Element, string>} code The text of each cell's code.
 * @param {Engine} engine
 */
export function makePlayable(main, code, engine) {
    const calls = (/** @type {string} */ method) => [...code.values()].some((text) => text.includes(`.${method}()`));
    /** @type {string[]} */
    const seen = [];
    /** The games of each output, which go on if Run shows the same puzzle again. @type {Map<Element | null, Map<string, Player>>} */
    const games = new Map();
    /**
     * @param {Element} still The stored picture, which is kept for print.
     * @param {Game} game
     * @param {Options} options
     * @returns {Player | undefined}
     */
    const play = (still, game, options) => {
        const text = JSON.stringify(game);
        const output = still.closest(".cell-output");
        const earlier = games.get(output) ?? new Map();
        const start = () => {
            seen.push(text);
            return new Player(engine, game, { ...options, key: keyFor(text + seen.filter((other) => other === text).length) });
        };
        try {
            const player = earlier.get(text)?.element.isConnected === false ? earlier.get(text) : start();
            games.set(output, earlier.set(text, player));
            still.classList.add("play-still");
            still.after(player.element);
            return player;
        } catch (error) {
            console.warn("A puzzle keeps its picture.", error);
            return undefined;
        }
    };
    const playStored = (/** @type {Element} */ still, /** @type {Options} */ options) =>
        play(still, { puzzle: still.getAttribute("data-puzzle") ?? "" }, options);

    const firstOutput = main.querySelector(".frogs-puzzle")?.closest(".cell-output");
    /** The buttons that save each cell's picture. @type {Map<Element | null, Element>} */
    const saving = new Map();
    const bringToLife = (/** @type {Element} */ root) => {
        for (const output of [root, ...root.querySelectorAll(".cell-output")].filter((one) => one.matches(".cell > .cell-output"))) {
            const buttons = savers(output, engine);
            saving.get(output.parentElement)?.remove();
            saving.set(output.parentElement, buttons);
            output.after(buttons);
        }
        for (const still of root.querySelectorAll(".frogs-puzzle:not(.frogs-question *)")) {
            const isFirst = still.closest(".cell-output") === firstOutput;
            const workshop = new URL(`../../workshop.html${pack("puzzle", still.getAttribute("data-puzzle") ?? "")}`, import.meta.url).href;
            const help = still.closest(".no-help") ? [] : undefined;
            playStored(still, { help, ledger: isFirst && calls("ledger"), untangle: calls("strings"), workshop });
        }
        for (const question of root.querySelectorAll(".frogs-question")) {
            const still = question.querySelector(".frogs-puzzle");
            const [own, first] = [still, firstOutput?.querySelector(".frogs-puzzle")].map((one) => one?.getAttribute("data-puzzle"));
            const isScore = kindOf(/** @type {HTMLElement} */ (question)) === "score";
            question.classList.toggle("is-familiar", isScore && own === first && !firstOutput?.contains(question));
            const player = still ? playStored(still, { help: [] }) : undefined;
            makeAnswerable(/** @type {HTMLElement} */ (question), engine, { player });
        }
    };
    bringToLife(main);
    // A snippet has been run, and has a new output.
    main.addEventListener("frogs-output", ({ target }) => bringToLife(/** @type {Element} */ (target)));
    for (const [source, text] of code) {
        const cell = source.closest(".cell");
        const showPennies = () => {
            const picture = cell?.querySelector(".cell-output > .frogs");
            // A reader who has changed the code wants to see their own picture.
            if (picture && !cell?.matches(".is-edited")) play(picture, "pennies", {});
        };
        if (text.trimStart().startsWith(PENNY_STAR)) {
            play(/** @type {Element} */ (cell?.querySelector(".cell-output > .frogs")), "pennies", {});
            cell?.addEventListener("frogs-output", showPennies);
        }
        if (EXERCISE.test(text) && cell?.querySelector(".is-answerable")) cell.classList.add("no-code");
    }
}

/**
 * Adds the switch that hides the code, whose setting holds for every chapter.
 * @param {HTMLElement} main
 */
export function addCodeSwitch(main) {
    const box = make("input", { type: "checkbox", role: "switch" });
    const apply = () => main.classList.toggle("no-code", box.checked);
    box.checked = recall("hide-code") === true;
    box.addEventListener("change", () => keep("hide-code", apply() || null));
    apply();
    main.querySelector(".lesson-settings")?.append(make("label", {}, box, " Hide the code"));
}

/**
 * Lets the keyboard reach whatever is too wide for the page and so scrolls sideways.
 * @param {HTMLElement} main
 */
export function reachScrollers(main) {
    const observer = new ResizeObserver((changes) => {
        for (const { target } of changes) {
            if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
        }
    });
    const candidates = "pre > code, .cell-output, .frogs, .frogs-question, .table-wrapper, math[display=block]";
    for (const element of main.querySelectorAll(candidates)) observer.observe(element);
}
