// One drawing of a game, with a button on each stone.

import { drawn, make } from "./dom.js";

/** @import { Kit, Point, State, Step } from "./types.js" */
/** @typedef {{ step: Step, arcs: boolean, milliseconds: number }} Motion */

const SVG = "http://www.w3.org/2000/svg";
/** The side of a stone's button, in the drawing's units. */
const STONE = 48;
/** The least and the greatest scale. The least keeps a stone big enough to tap. */
const SCALES = [0.55, 1.7];
/** How high a jump goes. */
const ARC = 34;

const shift = (/** @type {Point} */ [x, y]) => `translate(${x}px, ${y}px)`;

export class BoardView {
    #kit;
    #pieces = document.createElementNS(SVG, "g");
    /** @type {Map<number, HTMLButtonElement>} */
    #stones = new Map();
    /** @type {State | undefined} */
    #shown;

    /**
     * @param {Kit} kit
     * @param {string} name
     * @param {{ choose(place: number): void, drag(step: Step): void }} player
     */
    constructor(kit, name, player) {
        this.#kit = kit;
        const [left, top, width, height] = kit.view_box;
        const picture = drawn(`${kit.definitions}<svg aria-hidden="true" viewBox="${kit.view_box}">${kit.ground}</svg>`);
        picture.lastElementChild?.append(this.#pieces);
        const board = make("div", { class: "play-board", role: "group", "aria-label": name }, picture);
        board.style.minWidth = `${width * SCALES[0]}px`;
        board.style.maxWidth = `min(${width * SCALES[1]}px, ${(55 * width) / height}vh)`;
        /** @type {number | undefined} */
        let pressed;
        kit.centres.forEach((centre, place) => {
            if (!centre) return;
            const stone = make("button", { type: "button", class: "play-stone", tabindex: "-1" });
            const percent = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
            Object.assign(stone.style, {
                left: percent(centre[0] - STONE / 2 - left, width),
                top: percent(centre[1] - STONE / 2 - top, height),
                width: percent(STONE, width),
                height: percent(STONE, height),
            });
            stone.addEventListener("click", () => player.choose(place));
            stone.addEventListener("pointerdown", () => (pressed = place));
            stone.addEventListener("pointerup", () => {
                if (pressed !== undefined && pressed !== place) player.drag([pressed, place]);
                pressed = undefined;
            });
            stone.addEventListener("keydown", (event) => this.#steer(event, place));
            stone.addEventListener("focus", () => this.#enterAt(stone));
            this.#stones.set(place, stone);
            board.append(stone);
        });
        board.addEventListener("pointerleave", () => (pressed = undefined));
        this.#enterAt(this.#stones.get(1));
        this.element = make("div", { class: "play-frame" }, board);
    }

    /**
     * Tab stops once on a board, and the arrow keys go from stone to stone.
     * @param {HTMLButtonElement | undefined} entry
     */
    #enterAt(entry) {
        for (const stone of this.#stones.values()) stone.tabIndex = stone === entry ? 0 : -1;
    }

    /**
     * @param {KeyboardEvent} event
     * @param {number} place
     */
    #steer(event, place) {
        const places = [...this.#stones.keys()];
        const centre = (/** @type {number} */ at) => this.#kit.centres[at] ?? [0, 0];
        const nearest = (/** @type {number} */ way) => {
            const offset = (/** @type {number} */ at) => centre(at).map((value, axis) => value - centre(place)[axis]);
            const distance = (/** @type {number} */ at) => Math.hypot(2 * offset(at)[0], offset(at)[1]);
            return places.filter((at) => offset(at)[1] * way > 0).sort((a, b) => distance(a) - distance(b))[0];
        };
        /** @type {Record<string, number | undefined>} */
        const targets = {
            ArrowLeft: place - 1,
            ArrowRight: place + 1,
            ArrowUp: nearest(-1),
            ArrowDown: nearest(1),
            Home: places[0],
            End: places.at(-1),
        };
        if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.#stones.get(targets[event.key] ?? place)?.focus();
    }

    /**
     * @param {number} kind
     * @param {number} place
     */
    #sprite(kind, place) {
        const sprite = document.createElementNS(SVG, "use");
        sprite.setAttribute("href", `#${this.#kit.sprites[kind][place]}`);
        sprite.setAttribute("transform", `translate(${this.#kit.seats[place] ?? [0, 0]})`);
        return sprite;
    }

    /**
     * @param {State} state
     * @param {Motion} [motion] The move that led here from the state last shown.
     */
    show(state, motion) {
        const sprites = state.pieces.map((kind, place) => (kind === null ? null : this.#sprite(kind, place)));
        this.#pieces.replaceChildren(...sprites.filter((sprite) => sprite !== null));
        for (const [place, stone] of this.#stones) stone.setAttribute("aria-label", state.labels[place]);
        if (motion && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
            const [from, to] = motion.step;
            // A piece that has gone to a bank, or a penny taken back, is seen only on its way.
            const mover = sprites[to] ?? this.#sprite(this.#shown?.pieces[from] ?? 0, from);
            const [a, b] = motion.step.map((place) => this.#kit.seats[place] ?? [0, 0]);
            const frames = Array.from({ length: 9 }, (_, index) => {
                const along = index / 8;
                const lift = motion.arcs ? 4 * ARC * along * (1 - along) : 0;
                return { transform: shift([a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along - lift]) };
            });
            this.#pieces.append(mover);
            const animation = mover.animate(frames, { duration: motion.milliseconds, easing: "ease-in-out" });
            if (!sprites[to]) animation.onfinish = () => mover.remove();
        }
        this.#shown = state;
    }

    /** @param {number[]} places The stones of a move that leaves the player's shapes. */
    cross(places) {
        for (const [place, stone] of this.#stones) stone.classList.toggle("play-crossed", places.includes(place));
    }

    /**
     * @param {number | undefined} chosen The stone whose piece is in the player's hand.
     * @param {number[]} marked The stones that some help is about.
     */
    highlight(chosen, marked) {
        for (const [place, stone] of this.#stones) {
            if (place === chosen) stone.setAttribute("aria-pressed", "true");
            else stone.removeAttribute("aria-pressed");
            stone.classList.toggle("play-marked", marked.includes(place));
        }
    }
}
