// A question that takes its answer in the page.

import { dealCards } from "./cards.js";
import { button, drawn, enable, make, primary } from "./dom.js";
import { keep, keyFor, recall } from "./store.js";
import { Task } from "./task.js";

/** @import { Engine } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** The kinds of question whose answers run to several lines. */
const LONG = ["route", "free"];

/**
 * @typedef {object} Options
 * @property {Player} [player] The question's own board, whose moves can be the answer, or be measured by it.
 * @property {string} [key] Where the answer is kept between visits.
 * @property {{ check: string | null, useMoves: string }} [labels] With no `check`, answers are not checked.
 */

/**
 * @param {HTMLElement} root A `.frogs-question`.
 * @returns {string}
 */
export function kindOf(root) {
    return JSON.parse(root.dataset.question ?? "").exercise.question[0].kind;
}

/**
 * Puts a form in the library's `.frogs-question`. Gives a function that reads the answer as typed.
 * Every change to the answer sends an `input` event up through `root`.
 * @param {HTMLElement} root
 * @param {Engine} engine
 * @param {Options} options
 */
export function makeAnswerable(root, engine, options) {
    const question = root.dataset.question ?? "";
    const { player, key = keyFor(question), labels = { check: "Check", useMoves: "Use the moves I played" } } = options;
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
    const single = make(LONG.includes(kind) ? "textarea" : "input", { ...plain, "aria-label": `Your answer to ${name}` });
    const fields = blanks.length > 0 ? blanks : [single];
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
    const save = (/** @type {boolean} */ isChecked) =>
        keep(key, answer() ? { typed: fields.map((field) => field.value), isChecked } : null);
    const check = async () => {
        if (labels.check === null) return;
        save(true);
        const html = await task.run("study.mark", { question, answer: answer() });
        if (html) show(drawn(html).firstElementChild);
    };

    const form = make("div", { class: "play-row play-answer" }, blanks.length > 0 ? "" : single);
    const { yes, no } = root.dataset;
    const give = (/** @type {string} */ text) => {
        single.value = text;
        single.dispatchEvent(new Event("input", { bubbles: true }));
        return check();
    };
    const choices = (yes && no ? [yes, no] : []).map((label) => button(label, () => give(label)));
    if (choices.length > 0) Object.assign(form, { role: "group", ariaLabel: name }).append(...choices);
    else if (labels.check !== null) form.append(primary(button(labels.check, check)));
    if (player && kind === "route") {
        const useMoves = button(labels.useMoves, () => give(player.route));
        const offer = () => enable(useMoves, player.route !== "");
        player.element.addEventListener("frogs-move", offer);
        offer();
        form.append(useMoves);
    }
    // The stored verdict says what form an answer takes, which boxes and buttons make needless.
    const stored = root.querySelector(".frogs-verdict");
    stored?.before(form, task.element, verdict);
    stored?.remove();
    const showForm = () => {
        if (kind === "score") player?.measure(answer());
        // Its first words are "Not answered yet".
        stored?.querySelector("strong")?.toggleAttribute("hidden", answer() !== "");
        for (const choice of choices) choice.ariaPressed = String(choice.textContent === answer());
        // Beside the buttons, the box shows only to hold an answer that was typed before there were any.
        single.hidden = choices.length > 0 && ["", yes, no].includes(answer());
        if (!stored || !verdict.contains(stored)) show(blanks.length + choices.length === 0 ? stored : null);
    };
    for (const field of fields) {
        field.addEventListener("input", () => {
            // The module that checks answers loads while the reader types. Check tells of a failure.
            engine.fullModule().catch(() => {});
            task.cancel();
            save(false);
            showForm();
        });
        if (field instanceof HTMLInputElement) field.addEventListener("keydown", ({ key }) => key === "Enter" && check());
    }

    const kept = /** @type {{ typed?: unknown[], isChecked?: boolean } | null} */ (recall(key));
    fields.forEach((field, index) => (field.value = String(kept?.typed?.[index] ?? "")));
    dealCards(root, single);
    showForm();
    if (kept?.isChecked) check();
    root.classList.add("is-answerable");
    return answer;
}
