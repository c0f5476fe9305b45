// The workshop: build a puzzle, play it, and ask the library about it.

import { Builder } from "./builder.js";
import { Controls } from "./controls.js";
import { button, choice, drawn, enable, folded, make, messageOf, primary, row } from "./dom.js";
import { download, opener } from "./files.js";
import { pack, unpack } from "./link.js";
import { Player } from "./player.js";
import { savers } from "./saving.js";
import { Share } from "./share.js";
import { keep, keyFor, recall } from "./store.js";
import { Task } from "./task.js";

/** @import { Side } from "./builder.js" */
/** @import { Engine } from "./engine.js" */
/** @import { PuzzleFile, Sketch } from "./types.js" */

const FIRST = 'format = 1\nstart = "FFF_TTT"\n';
/** How long typing must pause, in milliseconds, before the text is read. */
const PAUSE = 500;
/** The teacher's form offers the last puzzle too. */
const [SCORE, LAST] = ["score", "last puzzle"].map(keyFor);
/** @type {[string, Side | undefined][]} */
const MODES = [["Play it", undefined], ["Set the start", "start"], ["Set the goal", "goal"]];

class Workshop {
    #engine;
    #catalog;
    #builder = new Builder((file) => this.#write(file));
    #controls = new Controls((file) => this.#write(file));
    #share = new Share();
    #modes = MODES.map(([name, side]) => button(name, () => this.#showMode(side)));
    #picker = make("select");
    #text = make("textarea", { rows: "8", spellcheck: "false", autocapitalize: "off", "aria-label": "Puzzle file", id: "puzzle-file" });
    #file = folded("Edit it as a file", this.#text);
    #problem = make("p", { class: "play-problem", role: "alert" });
    #stage = make("div");
    #status = make("p", { role: "status" });
    #result = make("div", { class: "play-result" });
    #asks = [
        primary(button("Solve", () => this.#solve())),
        button("Explain", () => this.#describe("study.explain", "The explanation is below.")),
        button("Position graph", () => this.#describe("study.graph", "The positions are below.")),
    ];
    #score = make("input", { id: "your-score", placeholder: "travel", spellcheck: "false", autocapitalize: "off" });
    #referee = button("What does it prove?", () => this.#judgeScore());
    #task;
    /** @type {AbortController | undefined} */
    #opening;
    /** @type {Player | undefined} */
    #player;
    /** The text that the board and the results belong to. @type {string | undefined} */
    #puzzle;
    /** What that text sets out, if it can be read at all. @type {Sketch | undefined} */
    #sketch;
    /** The picture that is being set. @type {Side | undefined} */
    #side;

    /**
     * @param {HTMLElement} root
     * @param {Engine} engine
     */
    constructor(root, engine) {
        this.#engine = engine;
        this.#catalog = engine.ask("catalog", null);
        this.#task = new Task(engine, (message) => (this.#status.textContent = message));
        const save = button("Download", () => download("puzzle.toml", this.#text.value, "application/toml"));
        this.#file.append(row(save, opener(engine, "Open a file", ".toml,.txt", (text) => this.#open(text), this.#problem)));
        const modes = row(...this.#modes);
        modes.classList.add("play-modes");
        root.classList.add("play-editor");
        root.replaceChildren(
            modes,
            this.#stage,
            this.#builder.element,
            this.#problem,
            row(...this.#asks),
            row(make("label", { for: this.#score.id }, "Invent a score"), this.#score, this.#referee),
            this.#task.element,
            this.#status,
            this.#result,
            savers(this.#result, engine),
            row(this.#known()),
            this.#controls.element,
            folded("Share it, or put it in your own page", this.#share.element),
            this.#file,
        );
        this.#listen();
        this.#follow();
    }

    #listen() {
        this.#score.value = String(recall(SCORE) ?? "");
        this.#score.addEventListener("input", () => {
            keep(SCORE, this.#score.value || null);
            this.#player?.measure(this.#score.value);
        });
        this.#score.addEventListener("keydown", ({ key }) => key === "Enter" && this.#referee.click());

        let typing = 0;
        const read = () => {
            clearTimeout(typing);
            // Back need not stop at a text that was only half typed.
            if (this.#text.value !== this.#puzzle) this.#open(this.#text.value, this.#sketch ? "pushState" : "replaceState");
        };
        this.#text.addEventListener("change", read);
        this.#text.addEventListener("input", () => {
            clearTimeout(typing);
            typing = setTimeout(read, PAUSE);
        });
        addEventListener("hashchange", () => this.#follow());
    }

    #known() {
        const titles = this.#catalog.map(([title], index) => /** @type {[string, string]} */ ([String(index), title]));
        const picker = (this.#picker = choice([["", "Choose a known puzzle"], ...titles]));
        picker.addEventListener("change", () => picker.value && this.#open(this.#catalog[Number(picker.value)][1]));
        return make("label", {}, "Start from ", picker);
    }

    /** Opens the puzzle in the page's address. After a link to a heading, it puts the puzzle back there. */
    #follow() {
        try {
            const text = unpack("puzzle", location.hash) ?? this.#puzzle ?? String(recall(LAST) ?? FIRST);
            if (text === this.#puzzle) history.replaceState(null, "", pack("puzzle", text));
            else this.#open(text, "replaceState");
        } catch (error) {
            this.#clear();
            this.#text.value = "";
            this.#problem.textContent = messageOf(error);
        }
    }

    /** @param {PuzzleFile} file */
    #write(file) {
        // A known puzzle's title no longer fits once it is changed.
        const title = this.#picker.value ? undefined : file.title;
        try {
            this.#open(this.#engine.ask("write", { ...file, title }));
        } catch (error) {
            this.#problem.textContent = `${messageOf(error)} The puzzle is unchanged.`;
        }
    }

    /** @param {Side | undefined} side */
    #showMode(side) {
        this.#side = side;
        this.#builder.show(this.#sketch, side);
        this.#stage.hidden = !this.#builder.element.hidden;
        this.#modes.forEach((mode, index) => (mode.ariaPressed = String(MODES[index][1] === side)));
    }

    #clear() {
        this.#opening?.abort();
        this.#player?.stop();
        this.#task.cancel();
        this.#player = this.#puzzle = this.#sketch = undefined;
        for (const part of [this.#problem, this.#status, this.#result]) part.replaceChildren();
        // The old board holds the page still until the new one is drawn.
        this.#stage.inert = true;
        for (const ask of [...this.#asks, this.#referee]) enable(ask, false);
    }

    /**
     * @param {string} puzzle
     * @param {"pushState" | "replaceState"} [record] How the address follows, for the Back button.
     */
    async #open(puzzle, record = "pushState") {
        this.#clear();
        this.#puzzle = puzzle;
        if (this.#text.value !== puzzle) this.#text.value = puzzle;
        history[record](null, "", pack("puzzle", puzzle));
        keep(LAST, puzzle);
        const known = this.#catalog.findIndex(([, text]) => text === puzzle);
        this.#picker.value = known < 0 ? "" : String(known);
        const sketch = this.#read(puzzle);
        this.#controls.show(sketch?.file);
        this.#share.show(puzzle, sketch?.start.length ?? 1);
        this.#showMode(this.#side);
        if (sketch && !sketch.problem) await this.#setUpBoard(puzzle);
    }

    /** @param {string} puzzle */
    #read(puzzle) {
        try {
            this.#sketch = this.#engine.ask("read", puzzle);
            this.#problem.textContent = this.#sketch.problem ?? "";
        } catch (error) {
            this.#problem.textContent = messageOf(error);
            this.#file.open = true;
        }
        return this.#sketch;
    }

    /** @param {string} puzzle */
    async #setUpBoard(puzzle) {
        for (const ask of [...this.#asks, this.#referee]) enable(ask, true);
        const { signal } = (this.#opening = new AbortController());
        const game = { puzzle };
        try {
            // Laying out a board of many lines takes a while.
            const board = await this.#engine.search("open", { game }, { signal });
            this.#player = new Player(this.#engine, game, { board, untangle: true, key: keyFor(puzzle) });
            this.#player.measure(this.#score.value);
            this.#stage.replaceChildren(this.#player.element);
        } catch (error) {
            if (signal.aborted) return;
            this.#stage.replaceChildren(make("p", {}, `${messageOf(error)} You can still ask about it.`));
        }
        this.#stage.inert = false;
    }

    async #solve() {
        this.#result.replaceChildren();
        const [html, moves] = (await this.#task.run("study.solve", this.#text.value)) ?? [];
        this.#show(html, "The answer is below.");
        if (!moves) return;
        this.#showMode(undefined);
        this.#player?.offer(moves, "The solution is ready. Step through it with Redo, or press Play.");
    }

    /**
     * @param {"study.explain" | "study.graph"} kind
     * @param {string} message
     */
    async #describe(kind, message) {
        this.#result.replaceChildren();
        this.#show(await this.#task.run(kind, this.#text.value), message);
    }

    async #judgeScore() {
        this.#result.replaceChildren();
        const details = { puzzle: this.#text.value, score: this.#score.value };
        this.#show(await this.#task.run("study.score", details), "What your score proves is below.");
    }

    /**
     * @param {string | undefined} html Nothing, if the search failed and has said so.
     * @param {string} message
     */
    #show(html, message) {
        if (!html) return;
        this.#result.replaceChildren(drawn(html));
        this.#status.textContent = message;
    }
}

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
export function openWorkshop(root, engine) {
    new Workshop(root, engine);
}
