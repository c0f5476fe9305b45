// The teacher's workshop: one exercise file gives the sheets, the key, the link and the marking.

import { make, messageOf } from "../play/dom.js";
import { unpack } from "../play/link.js";
import { Task } from "../play/task.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { lessonCards, readyLessons } from "./lessons.js";
import { Marking } from "./marking.js";
import { Printing } from "./printing.js";
import { Sharing } from "./sharing.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Prepared } from "../play/types.js" */

/** How long typing must pause, in milliseconds, before the file is read. */
const PAUSE = 500;

/** @param {Engine} engine */
export async function openClassroom(engine) {
    const lessons = readyLessons();
    const draft = new Draft(engine, lessons.map(({ text }) => text));
    const editor = new Editor(engine, draft);
    const printing = new Printing();
    const sharing = new Sharing(engine, () => changed(false));
    const marking = new Marking(engine, () => draft.state.text);
    const summary = make("p", { class: "class-summary", role: "status" });
    const warnings = make("p", { class: "class-warnings", role: "status" });
    const task = new Task(engine, (message) => (summary.textContent = message), complain);
    let typing = 0;

    /** @param {boolean} isTyped */
    function changed(isTyped) {
        task.cancel();
        show(undefined);
        clearTimeout(typing);
        typing = setTimeout(prepare, isTyped ? PAUSE : 0);
    }

    async function prepare() {
        const { text, variants, seed } = draft.state;
        editor.form.compute();
        const prepared = await task.run("class.prepare", { exercise: text, variants, seed, hints: sharing.wantsWrittenHints });
        if (!prepared) return;
        editor.complain("");
        show(prepared);
    }

    /** @param {string} message */
    function complain(message) {
        summary.replaceChildren();
        editor.complain(message);
    }

    /** @param {Prepared | undefined} prepared Nothing is handed out from a file that has since changed. */
    function show(prepared) {
        summary.textContent = prepared?.summary.join("\n") ?? "";
        warnings.textContent = prepared?.warnings.join("\n") ?? "";
        printing.show(prepared);
        sharing.show(prepared);
    }

    draft.onChange = (isTyped, before) => {
        if (before.text !== draft.state.text) marking.clear();
        editor.show(isTyped);
        changed(isTyped);
    };
    const side = make("div", { class: "class-side" }, task.element, summary, warnings, printing.element);
    document.getElementById("class-lessons")?.replaceChildren(...lessonCards(engine, lessons, (text) => draft.replace(text)));
    document.getElementById("class-write")?.replaceChildren(make("div", { class: "class-desk" }, editor.element, side));
    document.getElementById("class-share")?.replaceChildren(sharing.element);
    document.getElementById("class-mark")?.replaceChildren(marking.element);
    show(undefined);
    try {
        // A link from the puzzle workshop brings a puzzle, which gets the standard questions.
        const puzzle = unpack("puzzle", location.hash);
        if (puzzle === undefined) return changed(false);
        // A reload must find the draft, not start again from the puzzle.
        history.replaceState(null, "", location.pathname);
        const exercise = await task.run("class.standard", puzzle);
        if (!exercise) return;
        draft.replace(exercise);
        changed(false);
    } catch (error) {
        complain(messageOf(error));
    }
}
