// The ready lessons, as cards with pictures.

import { button, drawn, folded, make } from "../play/dom.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Keys } from "../play/types.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {{ note: string, text: string }} Lesson */

/** The files that the page holds. @returns {Lesson[]} */
export function readyLessons() {
    const held = [...document.querySelectorAll('script[type="application/toml"]')];
    return held.map((script) => ({ note: script.getAttribute("data-note") ?? "", text: `${script.textContent?.trim()}\n` }));
}

/**
 * Those of the course's own lessons are folded away.
 * @param {Engine} engine
 * @param {Shelf} shelf
 * @param {Lesson[]} lessons
 * @param {(text: string) => void} open
 */
export function lessonCards(engine, shelf, lessons, open) {
    /** @type {Map<HTMLElement, string>} */
    const texts = new Map();
    const card = (/** @type {Lesson} */ { note, text }) => {
        try {
            const { title } = engine.ask("class.cover", text);
            const element = button("", () => open(text));
            texts.set(element, text);
            element.append(picture(engine, text), make("b", {}, title), make("small", {}, note));
            return [element];
        } catch {
            // A course of one's own may have dropped or broken this file.
            return [];
        }
    };
    const grid = (/** @type {Lesson[]} */ some) => make("div", { class: "class-lessons" }, ...some.flatMap(card));
    const ofCourse = lessons.filter(({ note }) => /^Lesson \d/.test(note));
    const all = [grid(lessons.filter((one) => !ofCourse.includes(one))), folded("The questions of this book's lessons", grid(ofCourse))];
    const follow = () => {
        const { text } = shelf.get();
        for (const [element, own] of texts) element.ariaPressed = String(own === text);
    };
    shelf.addEventListener("change", follow);
    follow();
    return all;
}

/**
 * The exercise's puzzle, or else the last that it names.
 * @param {Engine} engine
 * @param {string} exercise
 */
function picture(engine, exercise) {
    const keys = engine.ask("class.keys", exercise);
    const parts = /** @type {Keys[]} */ ([...Object.values(keys.tiers ?? {}), ...keys.question]);
    const source = keys.puzzle ?? parts.findLast((part) => part.puzzle)?.puzzle;
    const element = make("span", { "aria-hidden": "true", inert: "" });
    try {
        element.append(drawn(engine.ask("class.picture", engine.ask("class.puzzle", { exercise, source }))));
    } catch {
        // The card will do without.
    }
    return element;
}
