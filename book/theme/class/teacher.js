// The teacher's workshop: one exercise file gives the sheets, the key, the link and the marking.

import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { lessonCards, readyLessons } from "./lessons.js";
import { Marking } from "./marking.js";

/** @import { Engine } from "../play/engine.js" */

/** @param {Engine} engine */
export async function openClassroom(engine) {
    const lessons = readyLessons();
    const draft = new Draft(engine, lessons.map(({ text }) => text));
    const desk = new Desk(engine, draft);
    const marking = new Marking(engine, () => draft.state.text);
    draft.onChange = (isTyped, before) => {
        if (before.text !== draft.state.text) marking.clear();
        desk.show(isTyped);
    };
    document.getElementById("class-lessons")?.replaceChildren(...lessonCards(engine, lessons, (text) => draft.replace(text)));
    document.getElementById("class-mark")?.replaceChildren(marking.element);
    await desk.open();
}
