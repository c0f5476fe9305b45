// Setting out a puzzle's start or goal by tapping its stones. The library judges the result.

import { button, drawn, enable, make, row } from "./dom.js";

/** @import { PuzzleFile, Sketch } from "./types.js" */
/** @typedef {"start" | "goal"} Side */

const SVG = "http://www.w3.org/2000/svg";
/** The most stones along a side that the buttons will add. */
const MOST = 45;
/** @type {Record<string, string>} */
const MARKS = { _: "gap", "#": "no stone", "?": "anything" };

export class Builder {
    element = make("div", { class: "play play-builder", hidden: "" });
    #onChange;
    /** The symbol that a tap puts down. */
    #brush = "";

    /** @param {(file: PuzzleFile) => void} onChange */
    constructor(onChange) {
        this.#onChange = onChange;
    }

    /**
     * @param {Sketch | undefined} sketch
     * @param {Side | undefined} side Nothing, while the puzzle is being played.
     */
    show(sketch, side) {
        this.element.hidden = !sketch || !side;
        if (!sketch || !side) return this.element.replaceChildren();
        const buttons = () => [...this.element.querySelectorAll("button")];
        const focused = buttons().find((one) => one === document.activeElement)?.dataset.id;
        const brushes = [...sketch.pieces.map(({ symbol }) => symbol), "_", side === "start" ? "#" : "?"];
        if (!brushes.includes(this.#brush)) this.#brush = brushes[0];
        const brush = (/** @type {string} */ symbol) => {
            const choose = button(nameOf(sketch, symbol), () => {
                this.#brush = symbol;
                this.show(sketch, side);
            });
            choose.ariaPressed = String(symbol === this.#brush);
            choose.prepend(picture(sketch, symbol));
            return Object.assign(choose, { className: "play-brush" });
        };
        this.element.replaceChildren(
            drawn(sketch.definitions),
            make("p", { class: "play-status" }, `Choose what to put down, then tap the stones of the ${side}.`),
            row(...brushes.map(brush)),
            side === "start" ? row(...this.#resizers(sketch)) : row(this.#usualGoal(sketch.file)),
            // It comes last, since it changes size.
            make("div", { class: "play-frame" }, this.#grid(sketch, side)),
        );
        for (const one of buttons()) one.dataset.id ??= one.textContent ?? "";
        buttons().find((one) => one.dataset.id === focused)?.focus();
    }

    /**
     * @param {Sketch} sketch
     * @param {Side} side
     */
    #grid(sketch, side) {
        const grid = make("div", { class: "play-grid", role: "group", "aria-label": `The ${side}` });
        grid.style.setProperty("--columns", String(sketch[side][0].length));
        sketch[side].forEach((line, y) =>
            line.forEach((symbol, x) => {
                const stone = button("", () => {
                    const next = structuredClone({ start: sketch.start, goal: sketch.goal });
                    next[side][y][x] = symbol === this.#brush ? "_" : this.#brush;
                    // A stone comes and goes in both pictures at once.
                    if ([symbol, next.start[y]?.[x]].includes("#") && next.goal[y]) next.goal[y][x] = next.start[y][x] === "#" ? "#" : "_";
                    this.#set(sketch.file, next, side === "goal");
                });
                stone.dataset.id = `${y} ${x}`;
                stone.ariaLabel = `Row ${y + 1}, column ${x + 1}: ${nameOf(sketch, symbol)}`;
                enable(stone, side === "start" || symbol !== "#");
                stone.append(picture(sketch, symbol));
                grid.append(stone);
            }),
        );
        return grid;
    }

    /** @param {Sketch} sketch */
    #resizers({ file, start, goal }) {
        const [rows, columns] = [start.length, start[0].length];
        /** @type {[string, number, number][]} */
        const sizes = [["Narrower", rows, columns - 1], ["Wider", rows, columns + 1], ["Shorter", rows - 1, columns], ["Taller", rows + 1, columns]];
        return sizes.map(([name, height, width]) => {
            const resized = (/** @type {string[][]} */ old) =>
                Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => old[y]?.[x] ?? "_"));
            const resize = button(name, () => this.#set(file, { start: resized(start), goal: resized(goal) }, false));
            enable(resize, Math.min(height, width) > 0 && Math.max(height, width) <= MOST);
            return resize;
        });
    }

    /** @param {PuzzleFile} file */
    #usualGoal(file) {
        const reset = button("Make it the start, reversed", () => this.#onChange({ ...file, goal: undefined, goals: undefined }));
        enable(reset, (file.goal ?? file.goals) !== undefined);
        return reset;
    }

    /**
     * @param {PuzzleFile} file
     * @param {Record<Side, string[][]>} pictures
     * @param {boolean} isGoalSet Until it is, the goal follows the start.
     */
    #set(file, { start, goal }, isGoalSet) {
        const between = start.flat().some((symbol) => /\d\d/.test(symbol)) ? " " : "";
        const written = (/** @type {string[][]} */ lines) => lines.map((line) => line.join(between)).join("\n");
        // Of several goals, the first is the one that is shown.
        if (file.goals) this.#onChange({ ...file, start: written(start), goals: file.goals.with(0, written(goal)) });
        else this.#onChange({ ...file, start: written(start), goal: isGoalSet || file.goal !== undefined ? written(goal) : undefined });
    }
}

/** @type {(sketch: Sketch, symbol: string) => string} */
const nameOf = (sketch, symbol) => MARKS[symbol] ?? sketch.pieces.find((piece) => piece.symbol === symbol)?.name ?? symbol;

/**
 * A stone, with what is on it.
 * @param {Sketch} sketch
 * @param {string} symbol
 */
function picture(sketch, symbol) {
    const sprite = sketch.pieces.find((piece) => piece.symbol === symbol)?.sprite;
    const tile = make("span", { class: "play-tile", "data-symbol": symbol, "aria-hidden": "true" }, symbol === "?" ? "?" : "");
    if (!sprite) return tile;
    const svg = tile.appendChild(document.createElementNS(SVG, "svg"));
    svg.setAttribute("viewBox", "-25 -26 50 50");
    svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${sprite}`);
    return tile;
}
