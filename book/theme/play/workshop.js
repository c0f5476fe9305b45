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
const [SCORE, SHAPES, LAST] = ["score", "shapes", "last puzzle"].map(keyFor);
/** @type {[string, Side | undefined][]} */
const MODES = [["Play it", undefined], ["Set the start", "start"], ["Set the goal", "goal"]];

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
export function openWorkshop(root, engine) {
    const catalog = engine.ask("catalog", null);
    const builder = new Builder(write);
    const controls = new Controls(write);
    const share = new Share();
    const modes = MODES.map(([name, side]) => button(name, () => showMode(side)));
    const titles = catalog.map(([title], index) => /** @type {[string, string]} */ ([String(index), title]));
    const picker = choice([["", "Choose a known puzzle"], ...titles]);
    const box = make("textarea", { rows: "8", spellcheck: "false", autocapitalize: "off", "aria-label": "Puzzle file", id: "puzzle-file" });
    const problem = make("p", { class: "play-problem", role: "alert" });
    const save = button("Download", () => download("puzzle.toml", box.value, "application/toml"));
    const fold = folded("Edit it as a file", box, row(save, opener(engine, "Open a file", ".toml,.txt", open, problem)));
    const stage = make("div");
    const status = make("p", { role: "status" });
    const result = make("div", { class: "play-result" });
    const asks = [
        primary(button("Solve", solve)),
        button("Explain", () => describe("study.explain", "The explanation is below.")),
        button("Position graph", () => describe("study.graph", "The positions are below.")),
    ];
    const scoreBox = make("input", { id: "your-score", placeholder: "travel", spellcheck: "false", autocapitalize: "off" });
    const referee = button("What does it prove?", () => describe("study.score", "What your score proves is below."));
    const shapesBox = make("textarea", { id: "your-shapes", class: "play-shapes", placeholder: "F* _ T*", spellcheck: "false", autocapitalize: "off" });
    const anyGaps = make("input", { type: "checkbox" });
    const prove = button("Prove it for every size", () =>
        describe("study.theorem", shapesBox.value.trim() ? "The verdict on your shapes is below." : "You gave no shapes, so the library's own proof is below."),
    );
    const measure = () => player?.measure({ score: scoreBox.value, shapes: shapesBox.value });
    const task = new Task(engine, (message) => (status.textContent = message));
    /** @type {AbortController | undefined} */
    let opening;
    /** @type {Player | undefined} */
    let player;
    /** The text that the board and the results belong to. @type {string | undefined} */
    let current;
    /** What that text sets out, if it can be read at all. @type {Sketch | undefined} */
    let sketch;
    /** The picture that is being set. @type {Side | undefined} */
    let chosenSide;

    root.classList.add("play-editor");
    root.replaceChildren(
        make("div", { class: "play-row play-modes" }, ...modes),
        stage,
        builder.element,
        problem,
        row(...asks),
        row(make("label", { for: scoreBox.id }, "Invent a score"), scoreBox, referee),
        row(make("label", { for: shapesBox.id }, "Describe shapes"), shapesBox),
        row(prove, make("label", {}, anyGaps, " with any number of gaps")),
        task.element,
        status,
        result,
        savers(result, engine),
        row(make("label", {}, "Start from ", picker)),
        controls.element,
        folded("Share it, or put it in your own page", share.element),
        fold,
    );
    picker.addEventListener("change", () => picker.value && open(catalog[Number(picker.value)][1]));
    for (const [key, field] of Object.entries({ [SCORE]: scoreBox, [SHAPES]: shapesBox })) {
        field.value = String(recall(key) ?? "");
        field.addEventListener("input", () => {
            keep(key, field.value || null);
            measure();
        });
    }
    scoreBox.addEventListener("keydown", ({ key }) => key === "Enter" && referee.click());

    let typing = 0;
    const readTyped = () => {
        clearTimeout(typing);
        // Back need not stop at a text that was only half typed.
        if (box.value !== current) open(box.value, sketch ? "pushState" : "replaceState");
    };
    box.addEventListener("change", readTyped);
    box.addEventListener("input", () => {
        clearTimeout(typing);
        typing = setTimeout(readTyped, PAUSE);
    });
    addEventListener("hashchange", follow);
    follow();

    /** Opens the puzzle in the page's address. After a link to a heading, it puts the puzzle back there. */
    function follow() {
        try {
            const text = unpack("puzzle", location.hash) ?? current ?? String(recall(LAST) ?? FIRST);
            if (text === current) history.replaceState(null, "", pack("puzzle", text));
            else open(text, "replaceState");
        } catch (error) {
            clear();
            box.value = "";
            problem.textContent = messageOf(error);
        }
    }

    /** @param {PuzzleFile} file */
    function write(file) {
        // A known puzzle's title no longer fits once it is changed.
        const title = picker.value ? undefined : file.title;
        try {
            open(engine.ask("write", { ...file, title }));
        } catch (error) {
            problem.textContent = `${messageOf(error)} The puzzle is unchanged.`;
        }
    }

    /** @param {Side | undefined} side */
    function showMode(side) {
        chosenSide = side;
        builder.show(sketch, side);
        stage.hidden = !builder.element.hidden;
        modes.forEach((mode, index) => (mode.ariaPressed = String(MODES[index][1] === side)));
    }

    function clear() {
        opening?.abort();
        player?.stop();
        task.cancel();
        player = current = sketch = undefined;
        for (const part of [problem, status, result]) part.replaceChildren();
        // The old board holds the page still until the new one is drawn.
        stage.inert = true;
        for (const ask of [...asks, referee, prove]) enable(ask, false);
    }

    /**
     * @param {string} puzzle
     * @param {"pushState" | "replaceState"} [record] How the address follows, for the Back button.
     */
    async function open(puzzle, record = "pushState") {
        clear();
        current = puzzle;
        const isTyped = box.value === puzzle && !chosenSide;
        if (box.value !== puzzle) box.value = puzzle;
        history[record](null, "", pack("puzzle", puzzle));
        keep(LAST, puzzle);
        const known = catalog.findIndex(([, text]) => text === puzzle);
        picker.value = known < 0 ? "" : String(known);
        read(puzzle, isTyped);
        controls.show(sketch?.file);
        share.show(puzzle, sketch?.start.length ?? 1);
        showMode(chosenSide);
        if (sketch && !sketch.problem) await setUpBoard(puzzle);
    }

    /**
     * @param {string} puzzle
     * @param {boolean} isTyped
     */
    function read(puzzle, isTyped) {
        try {
            sketch = engine.ask("read", puzzle);
            // Whoever is typing the file is told its line and its key.
            problem.textContent = (!isTyped && sketch.advice) || (sketch.problem ?? "");
        } catch (error) {
            problem.textContent = messageOf(error);
            fold.open = true;
        }
    }

    /** @param {string} puzzle */
    async function setUpBoard(puzzle) {
        for (const ask of [...asks, referee, prove]) enable(ask, true);
        const { signal } = (opening = new AbortController());
        const game = { puzzle };
        try {
            // Laying out a board of many lines takes a while.
            const board = await engine.search("open", { game }, { signal });
            player = new Player(engine, game, { board, untangle: true, key: keyFor(puzzle) });
            measure();
            stage.replaceChildren(player.element);
        } catch (error) {
            if (signal.aborted) return;
            stage.replaceChildren(make("p", {}, `${messageOf(error)} You can still ask about it.`));
        }
        stage.inert = false;
    }

    async function solve() {
        result.replaceChildren();
        const [html, moves] = (await task.run("study.solve", box.value)) ?? [];
        show(html, "The answer is below.");
        if (!moves) return;
        showMode(undefined);
        player?.offer(moves, "The solution is ready. Step through it with Redo, or press Play.");
    }

    /**
     * @param {"study.explain" | "study.graph" | "study.score" | "study.theorem"} kind
     * @param {string} message
     */
    async function describe(kind, message) {
        result.replaceChildren();
        const proof = { puzzle: box.value, score: scoreBox.value, shapes: shapesBox.value, any_gaps: anyGaps.checked };
        show(await task.run(kind, kind === "study.score" || kind === "study.theorem" ? proof : box.value), message);
    }

    /**
     * @param {string | undefined} html Nothing, if the search failed and has said so.
     * @param {string} message
     */
    function show(html, message) {
        if (!html) return;
        result.replaceChildren(drawn(html));
        status.textContent = message;
    }
}
