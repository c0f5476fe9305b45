// How far the reader has got: in the table of contents, and on the front page.

import { make } from "../play/dom.js";
import { kindOf } from "../play/question.js";
import { keep, recall } from "../play/store.js";

/** @typedef {{ last?: string, lessons: Record<string, { done: string[], of: number }> }} Progress */

const KEY = `${new URL("../..", import.meta.url).pathname}:progress`;

/** @returns {Progress} */
const read = () => ({ lessons: {}, .../** @type {object | null} */ (recall(KEY)) });

/** @param {{ pathname: string }} address */
const nameOf = ({ pathname }) => pathname.replace(/^.*\/|\.html$/g, "");

/** The lessons are the pages with numbers. */
const lessonLinks = () =>
    [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".chapter > li > span > a[href]"))].filter((link) =>
        link.querySelector("strong"),
    );

/**
 * Keeps a record of a lesson. Its tasks are its first board, and the questions that a machine can mark.
 * @param {HTMLElement} main
 */
export function followLesson(main) {
    const questions = /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(".frogs-question"));
    const marked = [...questions].filter((question) => kindOf(question) !== "free");
    const note = () => {
        const board = main.querySelector(".opening .play");
        const right = marked.filter((question) => question.querySelector("[data-grade=right]"));
        const now = right.map((question) => question.querySelector("strong")?.textContent ?? "");
        if (board?.matches("[data-outcome=solved]")) now.push("board");
        const [progress, name] = [read(), nameOf(location)];
        const done = [...new Set([...(progress.lessons[name]?.done ?? []), ...now])];
        keep(KEY, { last: name, lessons: { ...progress.lessons, [name]: { done, of: marked.length + (board ? 1 : 0) } } });
        showProgress();
    };
    new MutationObserver(note).observe(main, { subtree: true, childList: true });
    note();
}

export function showProgress() {
    const { last, lessons } = read();
    const links = lessonLinks();
    const isFinished = (/** @type {string} */ name) => lessons[name]?.done.length >= Math.max(lessons[name]?.of, 1);
    for (const link of links) {
        const { done = [], of = 0 } = lessons[nameOf(link)] ?? {};
        link.parentElement?.querySelector(".lesson-progress")?.remove();
        if (done.length === 0) continue;
        const label = { role: "img", "aria-label": `${done.length} of ${of} done` };
        link.after(make("span", { class: "lesson-progress", ...label }, isFinished(nameOf(link)) ? "✓" : `${done.length}/${of}`));
    }

    const at = links.findIndex((link) => nameOf(link) === last);
    const next = at < 0 ? undefined : links.slice(at).find((link) => !isFinished(nameOf(link)));
    const door = document.querySelector("#learn a");
    if (next && door instanceof HTMLAnchorElement) {
        Object.assign(door, { href: next.href, textContent: `Go on with lesson ${next.textContent?.replace(".", ":")}` });
    }
}
