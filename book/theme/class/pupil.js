// The pupil's page: whose work it is, choosing a sheet, and handing in its answers.

import { button, copy, drawn, make, primary, row } from "../play/dom.js";
import { keep, keyFor, recall } from "../play/store.js";
import { Task } from "../play/task.js";
import { speak, spokenLanguage } from "../play/words.js";
import { pose } from "./pose.js";
import { Work } from "./work.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Head } from "../play/types.js" */
/** @import { Assignment } from "./assignment.js" */

/**
 * @param {HTMLElement} main
 * @param {Engine} engine
 * @param {Assignment} assignment
 */
export async function openAssignment(main, engine, { exercise, sheets, help }) {
    const { title, kept_as, language, direction, phrases, words } = engine.ask("class.cover", exercise);
    speak(language, words);
    const work = new Work(kept_as, exercise);
    /** Where the choice of sheet is kept. */
    const choice = keyFor(kept_as + sheets);
    const heading = make("h1", { tabindex: "-1" }, title);
    const status = make("p", { role: "status", dir: "auto", lang: spokenLanguage() });
    const body = make("div");
    const task = new Task(engine, (message) => (status.textContent = message));

    /** @param {...(Node | string)} parts */
    function show(...parts) {
        const hadFocus = body.contains(document.activeElement);
        status.replaceChildren();
        body.replaceChildren(...parts);
        if (hadFocus) heading.focus();
    }

    function offer() {
        keep(choice, null);
        const item = (/** @type {string} */ label) => make("li", {}, row(button(label, () => open(label))));
        show(make("p", {}, phrases.page_choose), make("ol", { class: "sheets" }, ...sheets.map(item)));
    }

    function clear() {
        if (!confirm(phrases.page_clear_sure)) return;
        keep(choice, null);
        work.clear();
        return resume();
    }

    /** Shows no work until the pupil has said that it is theirs. */
    function arrive() {
        if (work.held().length === 0) return resume();
        history.replaceState(null, "");
        show(make("p", {}, phrases.page_earlier), row(button(phrases.page_carry_on, resume), button(phrases.page_start_clean, clear)));
    }

    function resume() {
        // This outlasts a reload, which then need not ask.
        history.replaceState(exercise, "");
        const label = sheets.length === 1 ? sheets[0] : sheets.find((one) => one === recall(choice));
        show();
        return label === undefined ? offer() : open(label);
    }

    /** @type {(label: string) => Promise<void>} */
    async function open(label) {
        const known = work.held();
        const sheet = await task.run("class.sheet", { exercise, label });
        keep(choice, sheet && sheets.length > 1 ? label : null);
        if (!sheet) return;
        const keys = work.keysFor(sheet, label);
        // Work on an earlier version of the exercise is found only by its questions.
        if (work.held().some((key) => !known.includes(key))) return arrive();
        const posed = sheet.questions.map((question, index) => pose(question, engine, { key: keys[index], help, phrases }));
        const questions = make("div", { class: "questions" }, ...posed.map(({ element }) => element));
        show(
            row(
                label ? make("b", { class: "label" }, `${phrases.sheet} `, make("bdi", {}, sheet.head.label)) : "",
                sheets.length > 1 ? button(phrases.page_change, offer) : "",
            ),
            drawn(sheet.opening),
            questions,
            handIn(sheet.head, questions, () => posed.map(({ answer }) => answer())),
            make("footer", { class: "play-row play-help" }, button(phrases.page_clear, clear)),
        );
    }

    /**
     * @param {Head} head
     * @param {HTMLElement} questions
     * @param {() => string[]} read
     */
    function handIn(head, questions, read) {
        const line = make("textarea", { readonly: "", rows: "3", dir: "ltr", "aria-label": phrases.page_hand_in });
        const [missing, copied] = [make("p"), make("p", { role: "status" })];
        const update = () => {
            const answers = read();
            const blank = answers.flatMap((answer, index) => (answer ? [] : [index + 1]));
            line.value = engine.ask("class.line", { head, answers });
            missing.textContent = blank.length > 0 ? `${phrases.page_blank} ${blank.join(", ")}` : "";
            copied.replaceChildren();
        };
        questions.addEventListener("input", update);
        update();
        const take = async () => (copied.textContent = await copy(line, phrases.page_copied, phrases.page_selected));
        const parts = [make("p", {}, phrases.page_how), missing, row(line), row(primary(button(phrases.page_copy, take))), copied];
        return make("section", {}, make("h2", {}, phrases.page_hand_in), ...parts);
    }

    document.title = title;
    Object.assign(document.documentElement, { lang: language, dir: direction });
    main.replaceChildren(heading, status, task.element, body);
    work.watch(arrive);
    // A browser does not load a link again in a tab that has just that address.
    if (location.hash) history.replaceState(history.state, "", `?${Date.now()}${location.hash}`);
    addEventListener("pageshow", ({ persisted }) => persisted && arrive());
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    await (visit?.type === "reload" && history.state === exercise ? resume() : arrive());
}
