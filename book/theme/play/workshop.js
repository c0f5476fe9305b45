// The workshop: change a puzzle, play it, and ask the library about it.

import { Controls } from "./controls.js";
import { button, choice, copy, drawn, enable, make, messageOf, row } from "./dom.js";
import { download, opener } from "./files.js";
import { pack, unpack } from "./link.js";
import { Player } from "./player.js";
import { keep, keyFor, recall } from "./store.js";
import { Task } from "./task.js";

/** @import { Engine } from "./engine.js" */
/** @import { PuzzleFile } from "./types.js" */

const FIRST = 'format = 1\nstart = "FFF_TTT"\n';
/** How long typing must pause, in milliseconds, before the text is read. */
const PAUSE = 500;
const SCORE = keyFor("score");

class Workshop {
    #engine;
    #catalog;
    #controls = new Controls((file) => this.#write(file));
    #text = make("textarea", { rows: "8", spellcheck: "false", autocapitalize: "off", id: "puzzle-file" });
    #link = make("input", { readonly: "", "aria-label": "Link to this puzzle" });
    #problem = make("p", { class: "play-problem", role: "alert" });
    #stage = make("div");
    #status = make("p", { role: "status" });
    #result = make("div", { class: "play-result" });
    #asks = [
        button("Solve", () => this.#solve()),
        button("Explain", () => this.#describe("study.explain", "The explanation is below.")),
        button("Position graph", () => this.#describe("study.graph", "The positions are below.")),
    ];
    #score = make("input", { id: "your-score", placeholder: "travel", spellcheck: "false", autocapitalize: "off" });
    #referee = button("What does it prove?", () => this.#judgeScore());
    #worksheet = make("a", {}, "Make a worksheet of it");
    #task;
    /** @type {AbortController | undefined} */
    #opening;
    /** @type {Player | undefined} */
    #player;
    /** The text that the board and the results belong to. @type {string | undefined} */
    #puzzle;

    /**
     * @param {HTMLElement} root
     * @param {Engine} engine
     */
    constructor(root, engine) {
        this.#engine = engine;
        this.#catalog = engine.ask("catalog", null);
        this.#task = new Task(engine, (message) => (this.#status.textContent = message));
        const shared = make("span", { role: "status" });
        const save = button("Download", () => download("puzzle.toml", this.#text.value, "application/toml"));
        const open = opener(engine, "Open a file", ".toml,.txt", (text) => this.#open(text), this.#problem);
        const share = button("Copy link", async () => (shared.textContent = await copy(this.#link)));
        const editor = make(
            "div",
            { class: "play-editor" },
            this.#controls.element,
            make("div", {}, make("label", { for: this.#text.id }, "Puzzle file"), this.#text, row(save, open)),
        );
        root.replaceChildren(
            row(this.#picker()),
            editor,
            this.#problem,
            this.#stage,
            row(make("label", { for: this.#score.id }, "Invent a score"), this.#score, this.#referee),
            row(this.#link, share, shared),
            row(...this.#asks, this.#worksheet),
            this.#task.element,
            this.#status,
            this.#result,
        );
        root.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());

        this.#score.value = String(recall(SCORE) ?? "");
        this.#score.addEventListener("input", () => {
            keep(SCORE, this.#score.value || null);
            this.#player?.measure(this.#score.value);
        });
        this.#score.addEventListener("keydown", ({ key }) => key === "Enter" && this.#referee.click());

        let typing = 0;
        const read = () => {
            clearTimeout(typing);
            if (this.#text.value !== this.#puzzle) this.#open(this.#text.value, "replaceState");
        };
        this.#text.addEventListener("change", read);
        this.#text.addEventListener("input", () => {
            clearTimeout(typing);
            typing = setTimeout(read, PAUSE);
        });
        addEventListener("hashchange", () => this.#follow());
        this.#follow();
    }

    #picker() {
        const titles = this.#catalog.map(([title], index) => /** @type {[string, string]} */ ([String(index), title]));
        const picker = choice([["", "Choose a known puzzle"], ...titles]);
        picker.addEventListener("change", () => picker.value && this.#open(this.#catalog[Number(picker.value)][1]));
        for (const other of [this.#controls.element, this.#text]) other.addEventListener("input", () => (picker.value = ""));
        return make("label", {}, "Start from ", picker);
    }

    /** Opens the puzzle in the page's address. A link to a heading leaves the puzzle alone. */
    #follow() {
        try {
            const text = unpack("puzzle", location.hash);
            if (text !== undefined || !location.hash || this.#puzzle === undefined) this.#open(text ?? FIRST, null);
        } catch (error) {
            this.#clear();
            this.#text.value = "";
            this.#problem.textContent = messageOf(error);
        }
    }

    /** @param {PuzzleFile} file */
    #write(file) {
        // A known puzzle's title no longer fits once it is changed.
        if (this.#catalog.some(([, text]) => text === this.#puzzle)) delete file.title;
        try {
            this.#open(this.#engine.ask("write", file));
        } catch (error) {
            this.#problem.textContent = `${messageOf(error)} The puzzle is unchanged.`;
        }
    }

    #clear() {
        this.#opening?.abort();
        this.#player?.stop();
        this.#task.cancel();
        this.#player = this.#puzzle = undefined;
        for (const part of [this.#problem, this.#status, this.#result]) part.replaceChildren();
        // The old board holds the page still until the new one is drawn.
        this.#stage.inert = true;
        for (const ask of [...this.#asks, this.#referee]) enable(ask, false);
        this.#worksheet.removeAttribute("href");
    }

    /**
     * @param {string} puzzle
     * @param {"pushState" | "replaceState" | null} [record] How the address follows, for the Back button.
     */
    async #open(puzzle, record = "pushState") {
        this.#clear();
        this.#puzzle = puzzle;
        if (this.#text.value !== puzzle) this.#text.value = puzzle;
        this.#link.value = new URL(pack("puzzle", puzzle), location.href).href;
        if (record) history[record](null, "", this.#link.value);
        try {
            this.#controls.show(this.#engine.ask("read", puzzle));
        } catch (error) {
            this.#controls.show(undefined);
            this.#problem.textContent = messageOf(error);
            return;
        }
        for (const ask of [...this.#asks, this.#referee]) enable(ask, true);
        this.#worksheet.href = `classroom.html${pack("puzzle", puzzle)}`;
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
        if (!html) return;
        this.#show(html, "The answer is below.");
        if (moves) this.#player?.offer(moves, "The solution is ready. Step through it with Redo, or press Play.");
    }

    /**
     * @param {"study.explain" | "study.graph"} kind
     * @param {string} message
     */
    async #describe(kind, message) {
        this.#result.replaceChildren();
        const html = await this.#task.run(kind, this.#text.value);
        if (html) this.#show(html, message);
    }

    async #judgeScore() {
        this.#result.replaceChildren();
        const html = await this.#task.run("study.score", { puzzle: this.#text.value, score: this.#score.value });
        if (html) this.#show(html, "What your score proves is below.");
    }

    /**
     * @param {string} html
     * @param {string} message
     */
    #show(html, message) {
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
