// A playable puzzle: its board, its history and its buttons.

import { BoardView } from "./board.js";
import { button, choice, copy, drawn, enable, folded, make, messageOf, row } from "./dom.js";
import { Meter } from "./meter.js";
import { keep, recall } from "./store.js";
import { Task } from "./task.js";
import { spokenLanguage, translate } from "./words.js";

/** @import { Motion } from "./board.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Board, Game, State, Step } from "./types.js" */
/**
 * @typedef {object} Options
 * @property {string} [key] Where the moves are kept between visits.
 * @property {Board} [board] The reply to `open`, if it has been asked for already.
 * @property {("hint" | "lost" | "finish")[]} [help] The help on offer: all of it, unless told.
 * @property {boolean} [hidesCounts] Whether the player must count the slides and jumps unaided.
 * @property {boolean} [ledger] Whether a ledger fills in under a row.
 * @property {boolean} [untangle] Whether a tangled board can be shown untangled too.
 * @property {string} [rules] A teacher's words for the rules.
 * @property {string} [workshop] The address at which the puzzle can be changed.
 */

/** Milliseconds for each move of a replay. @returns {[string, string][]} */
const speeds = () => [
    ["1600", translate("board-slow", "slow")],
    ["800", translate("board-medium", "medium")],
    ["250", translate("board-fast", "fast")],
];
const MOVE_MILLISECONDS = 300;
/** A pupil is never offered a solution, so that needs no translation. */
const helpNames = () => ({ hint: translate("board-hint", "Hint"), lost: translate("board-lost", "Where was it lost?"), finish: "Show a solution" });

export class Player {
    #engine;
    #game;
    #options;
    #board;
    #task;
    #meter = new Meter();
    #state;
    /** Every move, those that Redo would play included. @type {Step[]} */
    #history = [];
    #played = 0;
    /** The player's own game, while a solution has taken its place. @type {[Step[], number, number?] | undefined} */
    #own;
    /** How many moves at the start of the history were made by hand, and not taken from a solution. */
    #byHand = 0;
    /** Whether the player has ever reached the goal by hand. */
    #hasWon = false;
    /** Whether a question says what reaching the goal is worth. */
    #isJudged = false;
    /** Whether the history is a solution that was offered, with no new move since. */
    #isOffered = false;
    /** @type {number | undefined} */
    #chosen;
    /** The timer of a replay that is running. @type {number | undefined} */
    #replay;
    /** @type {BoardView[]} */
    #views = [];
    #boards = make("div", { class: "play-boards" });
    #status = make("p", { class: "play-status", role: "status" });
    #counts = make("p");
    #route = make("textarea", { readonly: "", rows: "2", "aria-label": translate("board-played", "Moves played") });
    #ledger = make("div");
    #speed = choice(speeds());
    #buttons = {
        undo: button(translate("board-undo", "Undo"), () => this.#undo()),
        redo: button(translate("board-redo", "Redo"), () => this.#redo()),
        restart: button(translate("board-restart", "Restart"), () => this.#restart()),
        replay: button("", () => this.#toggleReplay()),
    };
    #takeBack = button("Back to my moves", () => this.#returnToOwn());

    /**
     * Throws if the puzzle cannot be read, or is too big to draw.
     * @param {Engine} engine
     * @param {Game} game
     * @param {Options} [options]
     */
    constructor(engine, game, options = {}) {
        this.#engine = engine;
        this.#game = game;
        this.#options = options;
        this.#board = options.board ?? engine.ask("open", { game });
        this.#task = new Task(engine, (message) => this.#say(message));
        this.#state = this.#restore();
        this.element = this.#build();
        this.#addView(this.#board.kit, translate("board-name", "Board"));
        this.#go(this.#played);
        this.#say(this.#verdict() || this.#board.how);
    }

    /** The moves played, as `frogs check` reads them. */
    get route() {
        return this.#state.route;
    }

    get isSolved() {
        return this.#state.outcome === "solved";
    }

    /**
     * Leaves it to a question to say whether reaching the goal is a success.
     * @param {string} [verdict] The question's words on the moves played.
     */
    defer(verdict = "") {
        this.#isJudged = true;
        this.element.removeAttribute("data-earned");
        if (this.isSolved) this.#say(`${this.#verdict()} ${verdict}`.trim());
    }

    /**
     * Puts a route under Redo and Play, keeping the moves played as far as they agree with it.
     * @param {Step[]} moves
     * @param {string} message
     */
    offer(moves, message) {
        const agreed = this.#moves().findIndex((step, index) => String(step) !== String(moves[index]));
        const lostAt = this.#history.findIndex((step, index) => String(step) !== String(moves[index]));
        this.stop();
        if (lostAt >= 0 && !this.#isOffered) this.#own = [this.#history, this.#played, this.#byHand];
        if (lostAt >= 0) this.#byHand = Math.min(this.#byHand, lostAt);
        [this.#history, this.#isOffered] = [moves, true];
        this.#go(agreed < 0 ? this.#played : agreed);
        this.#say(message);
    }

    /** @param {Meter["typed"]} typed What a meter follows from now on. */
    measure(typed) {
        this.#meter.typed = typed;
        const leaving = this.#meter.show(this.#engine, { game: this.#game, moves: this.#moves() });
        for (const view of this.#views) view.cross(leaving);
    }

    /** Stops a replay and a search. */
    stop() {
        clearTimeout(this.#replay);
        this.#replay = undefined;
        this.#task.cancel();
        this.#showButtons();
    }

    #build() {
        const { title, rules, goal, has_ledger, is_tangled } = this.#board;
        const { help = ["hint", "lost", "finish"], hidesCounts, ledger, untangle, workshop } = this.#options;
        this.#speed.selectedIndex = 1;
        const asks = help.map((kind) => button(helpNames()[kind], () => this.#help(kind)));
        asks.push(button(translate("board-read", "Read out"), () => this.#say(this.#state.reading)));
        if (untangle && is_tangled) asks.push(this.#untangler());
        const element = make(
            "div",
            { class: "play", role: "group", "aria-label": title ?? translate("board-puzzle", "Playable puzzle"), dir: "ltr", lang: spokenLanguage() },
            title ? make("p", {}, make("b", {}, title)) : "",
            this.#boards,
            // Whatever changes size comes after the buttons, so that they stay under the hand.
            make("div", { class: "play-row play-history" }, ...Object.values(this.#buttons)),
            make("div", { class: "play-row play-help" }, ...asks),
            ...this.#meter.elements,
            this.#status,
            this.#task.element,
            row(this.#takeBack),
            make("div", { class: "play-aim" }, drawn(goal), make("p", {}, this.#options.rules ?? rules)),
            folded(
                hidesCounts ? translate("board-moves", "Moves") : translate("board-counts", "Moves and counts"),
                hidesCounts ? "" : this.#counts,
                row(this.#route, button(translate("board-copy", "Copy"), async () => this.#say(await copy(this.#route)))),
                row(
                    make("label", {}, translate("board-speed", "Speed of a replay"), " ", this.#speed),
                    workshop ? make("a", { href: workshop }, "Change or share this puzzle") : "",
                ),
            ),
        );
        if (ledger && has_ledger) element.append(folded("Your ledger", this.#ledger));
        element.addEventListener("keydown", (event) => {
            if (event.key === "Escape" && this.#chosen !== undefined) this.#choose(this.#chosen);
        });
        return element;
    }

    /**
     * @param {Board["kit"]} kit
     * @param {string} name
     */
    #addView(kit, name) {
        const view = new BoardView(kit, translate("board-keys", "{name}. Arrow keys go from stone to stone.", { name }), {
            choose: (place) => this.#choose(place),
            drag: (step) => this.#move(step),
        });
        view.show(this.#state);
        this.#views.push(view);
        this.#boards.append(view.element);
    }

    #untangler() {
        const toggle = button("Untangle", async () => {
            if (this.#views.length > 1) {
                this.#views.pop()?.element.remove();
            } else {
                const kit = await this.#task.run("untangle", { game: this.#game });
                if (!kit) return;
                this.#addView(kit, "The same board, untangled");
                this.#say("The two boards are one game. Play on either.");
            }
            toggle.setAttribute("aria-pressed", String(this.#views.length > 1));
        });
        toggle.setAttribute("aria-pressed", "false");
        return toggle;
    }

    #verdict() {
        const { outcome, length } = this.#state;
        if (outcome === "playing") return "";
        if (outcome === "solved") {
            if (this.#isJudged) return translate("board-reached", "This is the goal.");
            return this.#options.hidesCounts ? translate("board-solved", "Solved!") : translate("board-solved-in", "Solved in {length}!", { length });
        }
        const stuck = translate("board-stuck", "Stuck: nothing can move.");
        return this.#played > 0 ? `${stuck} ${translate("board-try-again", "Undo or restart.")}` : stuck;
    }

    #moves(count = this.#played) {
        return this.#history.slice(0, count);
    }

    /** Takes up the game of the last visit, if the library accepts its moves. */
    #restore() {
        try {
            const kept = /** @type {[Step[], number, [Step[], number, number?]?, number?, boolean?]} */ (recall(this.#options.key ?? ""));
            const [history, played, own, byHand = own ? 0 : history.length, hasWon = false] = kept;
            this.#engine.ask("state", { game: this.#game, moves: history });
            [this.#history, this.#own, this.#isOffered] = [history, own ?? undefined, Boolean(own)];
            [this.#byHand, this.#hasWon] = [byHand, hasWon];
            this.#played = history.slice(0, played).length;
        } catch {
            // Nothing was kept, or nothing that fits this puzzle.
        }
        return this.#engine.ask("state", { game: this.#game, moves: this.#moves() });
    }

    /**
     * Shows the position after so many moves of the history.
     * @param {number} played
     * @param {number} [milliseconds] Animates a single step, either way.
     */
    #go(played, milliseconds) {
        const [game, moves] = [this.#game, this.#moves(played)];
        const state = this.#engine.ask("state", { game, moves });
        /** @type {Motion | undefined} */
        let motion;
        if (milliseconds) {
            const isForward = played > this.#played;
            const [from, to] = this.#history[Math.min(played, this.#played)];
            const arcs = (isForward ? state : this.#state).last?.[0] !== "slide";
            motion = { step: isForward ? [from, to] : [to, from], arcs, milliseconds };
        }
        [this.#state, this.#played, this.#chosen] = [state, played, undefined];
        for (const view of this.#views) view.show(state, motion);
        this.element.dataset.outcome = state.outcome;
        this.element.toggleAttribute("data-moved", played > 0);
        this.#hasWon ||= this.isSolved && played <= this.#byHand;
        this.element.toggleAttribute("data-earned", this.#hasWon && !this.#isJudged);
        this.#counts.textContent = state.counts;
        this.#route.value = state.route;
        this.measure(this.#meter.typed);
        if (this.element.contains(this.#ledger)) this.#ledger.replaceChildren(drawn(this.#engine.ask("ledger", { game, moves })));
        this.#showButtons();
        if (this.#options.key) keep(this.#options.key, this.#history.length ? [this.#history, played, this.#own, this.#byHand, this.#hasWon] : null);
        this.element.dispatchEvent(new Event("frogs-move"));
    }

    #showButtons() {
        const { undo, redo, restart, replay } = this.#buttons;
        const hasMore = this.#played < this.#history.length;
        enable(undo, this.#played > 0);
        enable(restart, this.#played > 0);
        enable(redo, hasMore);
        this.#takeBack.hidden = !this.#own;
        enable(replay, this.#history.length > 0);
        const start = hasMore ? translate("board-play", "Play") : translate("board-replay", "Replay");
        replay.textContent = this.#replay ? translate("board-pause", "Pause") : start;
    }

    /**
     * @param {string} message
     * @param {number[]} [marked]
     */
    #say(message, marked = []) {
        // A new node is announced even if its words are the same.
        this.#status.replaceChildren(make("span", {}, message));
        for (const view of this.#views) view.highlight(this.#chosen, marked);
    }

    /** @param {number} place */
    #choose(place) {
        const startingAt = (/** @type {number} */ at) => this.#state.legal.filter(([from]) => from === at);
        const [chosen, steps] = [this.#chosen, startingAt(place)];
        this.stop();
        this.#chosen = undefined;
        if (chosen === place) {
            this.#say(this.#board.how);
        } else if (chosen !== undefined && !(steps.length > 0 && this.#state.pieces[place] !== null)) {
            this.#move([chosen, place]);
        } else if (steps.length === 0) {
            const why = this.#engine.ask("blocked", { game: this.#game, moves: this.#moves(), stone: place });
            this.#say(`${why} ${this.#verdict()}`.trim());
        } else if (steps.length === 1 && this.#board.one_tap) {
            this.#move(steps[0]);
        } else {
            this.#chosen = place;
            this.#say(translate("board-where-to", "{label}. Now choose where to go.", { label: this.#state.labels[place] }));
        }
    }

    /** @param {Step} step */
    #move(step) {
        const moves = [...this.#moves(), step];
        this.stop();
        this.#chosen = undefined;
        try {
            this.#engine.ask("state", { game: this.#game, moves });
        } catch (illegal) {
            this.#say(messageOf(illegal));
            return;
        }
        const isNew = String(step) !== String(this.#history[this.#played]);
        if (isNew) [this.#history, this.#isOffered] = [moves, false];
        if (this.#byHand === this.#played || (isNew && this.#byHand > this.#played)) this.#byHand = moves.length;
        this.#forward(MOVE_MILLISECONDS);
    }

    /** @param {number} milliseconds */
    #forward(milliseconds) {
        this.#go(this.#played + 1, milliseconds);
        this.#say(`${this.#state.last?.[1]} ${this.#verdict()}`.trim());
    }

    #redo() {
        this.stop();
        this.#forward(MOVE_MILLISECONDS);
    }

    #undo() {
        const move = this.#state.last?.[1] ?? "";
        this.stop();
        this.#go(this.#played - 1, MOVE_MILLISECONDS);
        this.#say(translate("board-taken-back", "Taken back: {move}", { move }));
    }

    #restart() {
        this.stop();
        this.#go(0);
        this.#say(`${translate("board-at-start", "Back at the start.")} ${this.#board.how}`);
    }

    #returnToOwn() {
        const [history, played, byHand = history.length] = this.#own ?? [this.#history, this.#played, this.#byHand];
        this.stop();
        [this.#history, this.#own, this.#isOffered, this.#byHand] = [history, undefined, false, byHand];
        this.#go(played);
        this.#say(`These are your own moves again. ${this.#verdict()}`.trim());
        this.#buttons.undo.focus();
    }

    #toggleReplay() {
        const wasRunning = this.#replay !== undefined;
        this.stop();
        if (wasRunning) return;
        const pace = () => Number(this.#speed.value);
        const next = () => {
            if (!this.element.isConnected) return this.stop();
            this.#replay = this.#played + 1 < this.#history.length ? setTimeout(next, pace()) : undefined;
            this.#forward(0.7 * pace());
        };
        if (this.#played < this.#history.length) return next();
        this.#replay = setTimeout(next, pace());
        this.#go(0);
        this.#say(translate("board-from-start", "From the start."));
    }

    /** @param {keyof ReturnType<typeof helpNames>} kind */
    async #help(kind) {
        this.stop();
        const help = await this.#task.run(kind, { game: this.#game, moves: this.#moves() });
        if (!help) return;
        if (kind === "finish" && help.moves.length > 0) this.offer(help.moves, help.text);
        else this.#say(help.text, kind === "hint" ? help.moves.flat() : []);
    }
}
