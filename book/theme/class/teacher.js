// The teacher's workshop: one exercise file gives the sheets, the key, the link and the marking.

import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { exerciseList } from "./exercises.js";
import { lessonCards, readyLessons } from "./lessons.js";
import { Marking } from "./marking.js";
import { Shelf } from "./shelf.js";

/** @import { Engine } from "../play/engine.js" */

/** @param {Engine} engine */
export async function openClassroom(engine) {
    const lessons = readyLessons();
    const shelf = new Shelf(lessons.map(({ text }) => text));
    const draft = new Draft(engine, shelf);
    const desk = new Desk(engine, draft);
    draft.onChange = (isTyped) => desk.show(isTyped);
    addEventListener("sent", () => shelf.addVersion());

    function goToForm() {
        const heading = [...document.querySelectorAll("h2:has(~ #class-write) a")].at(-1);
        heading?.scrollIntoView();
        if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    }

    const pick = (/** @type {string} */ text) => {
        draft.replace(text);
        goToForm();
    };
    const own = exerciseList(engine, shelf, draft, goToForm);
    document.getElementById("class-lessons")?.replaceChildren(...lessonCards(engine, shelf, lessons, pick), ...own);
    document.getElementById("class-mark")?.replaceChildren(new Marking(engine, shelf).element);
    await desk.open();
}
