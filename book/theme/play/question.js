// A question that takes its answer in the page.

import { dealCards } from "./cards.js";
import { button, drawn, enable, make, primary } from "./dom.js";
import { keep, keyFor, recall } from "./store.js";
import { Task } from "./task.js";
import { translate } from "./words.js";

/** @import { Engine } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** The kinds of question whose answers run to several lines. */
const LONG = ["route", "free", "shapes", "theorem"];
const LABELS = { check: "Check", useMoves: "Use the moves I played", putBack: "Put back my earlier answer" };

/**
 * @typedef {object} Options
 * @property {Player} [player] The question's own board, whose moves can be the answer, or be measured by it.
 * @property {string} [key] Where the answer is kept between visits.
 * @property {{ check: string | null, useMoves: string, putBack: string }} [labels] With no `check`, answers are not checked.
 */

/**
 * @param {HTMLElement} root A `.frogs-question`.
 * @returns {string}
 */
export function kindOf(root) {
    return JSON.parse(root.dataset.question ?? "").exercise.question[0].kind;
}

/**
 * The parts of an answer that a board's meter can follow.
 * @param {string} kind
 * @param {string} answer
 */
export function measurable(kind, answer) {
    const [, score = "", shapes = ""] = (kind === "theorem" && answer.match(/([^;\n]*)[;\n]?(.*)/s)) || [];
    return { score: kind === "score" ? answer : score, shapes: kind === "shapes" ? answer : shapes };
}

/**
 * Puts a form in the library's `.frogs-question`. Gives a function that reads the answer as typed.
 * Every change to the answer sends an `input` event up through `root`, which has `data-earned` while the answer is right.
 * @param {HTMLElement} root
 * @param {Engine} engine
 * @param {Options} options
 */
export function makeAnswerable(root, engine, options) {
    const question = root.dataset.question ?? "";
    const { player, key = keyFor(question), labels = LABELS } = options;
    const kind = kindOf(root);
    const name = root.querySelector("strong")?.textContent ?? "";
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: String(kind === "free"), dir: "auto" };
    const blanks = [...root.querySelectorAll("td.frogs-blank")].map((cell) => {
        const { cellIndex, parentElement: row } = /** @type {HTMLTableCellElement} */ (cell);
        const column = cell.closest("table")?.rows[0].cells[cellIndex].textContent;
        const label = `${column}: ${row?.firstElementChild?.textContent}`;
        const input = make("input", { ...plain, size: "4", "aria-label": label });
        cell.replaceChildren(input);
        return input;
    });
    const single = make(LONG.includes(kind) ? "textarea" : "input", { ...plain, "aria-label": translate("board-your-answer", "Your answer to {name}", { name }) });
    if (kind === "shapes" || kind === "theorem") single.classList.add("play-shapes");
    const score = kind === "theorem" ? make("input", { ...plain }) : undefined;
    const fields = blanks.length > 0 ? blanks : score ? [score, single] : [single];
    const answer = () => {
        const typed = fields.map((field) => field.value.trim());
        return typed.some(Boolean) ? typed.map((text) => text || "?").join("; ") : "";
    };

    const verdict = make("div", { role: "status" });
    const show = (/** @type {Element | null} */ element) => {
        element?.removeAttribute("role");
        verdict.replaceChildren(element ?? "");
    };
    const task = new Task(engine, (message) => show(make("p", {}, message)));
    const kept = /** @type {{ typed?: unknown[], isChecked?: boolean, isRight?: boolean, earlier?: string } | null} */ (recall(key));
    /** The answer that the board's moves have taken the place of. */
    let earlier = String(kept?.earlier ?? "");
    const save = (/** @type {boolean} */ isChecked, isRight = root.hasAttribute("data-earned")) => {
        root.toggleAttribute("data-earned", isRight);
        keep(key, answer() || earlier ? { typed: fields.map((field) => field.value), isChecked, isRight, earlier: earlier || undefined } : null);
    };
    const board = kind === "route" ? player : undefined;
    /** The verdict on the board's own moves is said on the board too. */
    const echo = () => {
        const isOwn = board?.route === answer();
        player?.defer((isOwn && verdict.querySelector(":scope > :not([data-grade=blank])")?.textContent) || "");
        player?.element.setAttribute("data-mark", (isOwn && verdict.firstElementChild?.getAttribute("data-grade")) || "");
    };
    /** Only a person can mark a free answer. */
    const checkLabel = kind === "free" ? null : labels.check;
    const check = async () => {
        if (checkLabel === null) return;
        save(true);
        const html = await task.run("study.mark", { question, answer: answer() });
        if (!html || !root.isConnected) return;
        show(drawn(html).firstElementChild);
        save(true, verdict.querySelector("[data-grade=right]") !== null);
        echo();
    };

    const form = make("div", { class: "play-row play-answer" }, blanks.length > 0 ? "" : single);
    if (score) {
        single.removeAttribute("aria-label");
        const field = (/** @type {string} */ label, /** @type {Node} */ box) => make("label", { class: "play-field" }, label, box);
        form.append(field(translate("board-score", "Your score:"), score), field(translate("board-shapes", "Your shapes:"), single));
    }
    const { yes, no } = root.dataset;
    const give = (/** @type {string} */ text) => {
        single.value = text;
        single.dispatchEvent(new Event("input", { bubbles: true }));
        return check();
    };
    const offer = (/** @type {string} */ value) => Object.assign(button(value, () => give(value)), { value });
    const choices = (yes && no ? [yes, no] : []).map(offer);
    if (choices.length > 0) Object.assign(form, { role: "group", ariaLabel: name }).append(...choices);
    for (const item of root.querySelectorAll("[data-choice]")) {
        const choice = offer(item.getAttribute("data-choice") ?? "");
        choice.replaceChildren(...item.childNodes);
        item.append(choice);
        choices.push(choice);
    }
    if (choices.length === 0 && checkLabel !== null) form.append(primary(button(checkLabel, check)));
    const replaceWith = (/** @type {string} */ text) => {
        if (text === answer()) return undefined;
        // Nothing is lost if the new answer only goes on from the old.
        earlier = text.startsWith(answer()) ? earlier : answer();
        return give(text);
    };
    const putBack = button(labels.putBack, () => replaceWith(earlier));
    if (board) {
        const useMoves = button(labels.useMoves, () => replaceWith(board.route));
        const follow = () => enable(useMoves, board.route !== "");
        board.element.addEventListener("frogs-move", () => {
            follow();
            if (board.isSolved) replaceWith(board.route);
            // After the board's own words on the move.
            queueMicrotask(echo);
        });
        follow();
        form.append(useMoves, putBack);
    }
    // The stored verdict says what form an answer takes, which boxes and buttons make needless.
    const stored = root.querySelector(".frogs-verdict");
    stored?.before(form, task.element, verdict);
    stored?.remove();
    const showForm = () => {
        player?.measure(measurable(kind, answer()));
        // Its first words are "Not answered yet".
        stored?.querySelector("strong")?.toggleAttribute("hidden", answer() !== "");
        for (const choice of choices) choice.ariaPressed = String(choice.value === answer());
        // Beside the buttons, the box shows only to hold an answer that was typed before there were any.
        single.hidden = choices.length > 0 && ["", ...choices.map(({ value }) => value)].includes(answer());
        putBack.hidden = !earlier || earlier === answer();
        if (!stored || !verdict.contains(stored)) show(blanks.length + choices.length === 0 ? stored : null);
        echo();
    };
    for (const field of fields) {
        field.addEventListener("input", () => {
            // The module that checks answers loads while the reader types. Check tells of a failure.
            engine.fullModule().catch(() => {});
            task.cancel();
            save(false, false);
            showForm();
        });
        if (field instanceof HTMLInputElement) field.addEventListener("keydown", ({ key }) => key === "Enter" && check());
    }

    fields.forEach((field, index) => (field.value = String(kept?.typed?.[index] ?? "")));
    root.toggleAttribute("data-earned", kept?.isRight === true);
    dealCards(root, single);
    showForm();
    if (board?.isSolved && !answer()) give(board.route);
    else if (kept?.isChecked) check();
    root.classList.add("is-answerable");
    return answer;
}
