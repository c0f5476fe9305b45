// How far the reader has got: at the end of a lesson, in the table of contents, and on the front page.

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
 * Lists a lesson's tasks, and keeps a record of them. They are its first board and its questions.
 * Those that need a person to mark them are not counted.
 * @param {HTMLElement} main
 */
export function followLesson(main) {
    const questions = [.../** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(".frogs-question"))];
    const board = main.querySelector(".opening > .cell-output:has(.play):not(:has(.frogs-question))");
    const all = [...(board ? [board] : []), ...questions].map((place) => {
        const name = place === board ? "board" : (place.querySelector("strong")?.textContent ?? "");
        const [label, about] = place === board ? ["The first board", "Solve it yourself."] : [name, place.children[1].textContent ?? ""];
        place.id ||= label.toLowerCase().replaceAll(" ", "-");
        const isWritten = place !== board && kindOf(/** @type {HTMLElement} */ (place)) === "free";
        const sign = isWritten ? make("span", {}, "In writing:") : make("span", { role: "img" });
        // A question's words may give away the reveal that holds it.
        const words = make("small", {}, about);
        const withhold = () => (words.hidden = place.closest(".reveal:not([open])") !== null);
        main.addEventListener("toggle", withhold, { capture: true });
        withhold();
        return { name, place, sign, isWritten, item: make("li", {}, sign, make("a", { href: `#${place.id}` }, label), words) };
    });
    const tasks = all.filter(({ isWritten }) => !isWritten);
    const [lesson, heading] = [nameOf(location), make("h2", { id: "your-tasks" })];
    const list = make("nav", { class: "lesson-tasks", "aria-labelledby": heading.id }, heading, make("ul", {}, ...all.map(({ item }) => item)));
    if (tasks.length > 0) main.append(list);

    const note = () => {
        const { last, lessons } = read();
        const before = lessons[lesson]?.done ?? [];
        // A tick outlasts a restart, and the wait while a kept answer is marked again. It does not outlast an answer that fails.
        const isDone = (/** @type {typeof tasks[0]} */ { name, place }) =>
            (place === board ? place.querySelector("[data-earned]") : place.matches("[data-earned]")) ||
            (before.includes(name) && !place.querySelector("[data-grade=wrong], [data-grade=unreadable]"));
        const done = tasks.filter(isDone).map(({ name }) => name);
        const hasGained = done.some((name) => !before.includes(name));
        keep(KEY, { last: hasGained ? lesson : last, lessons: { ...lessons, [lesson]: { done, of: tasks.length } } });
        heading.textContent = `Your tasks: ${done.length} of ${tasks.length} done`;
        for (const { name, sign } of tasks) {
            Object.assign(sign, done.includes(name) ? { textContent: "✓", ariaLabel: "Done" } : { textContent: "", ariaLabel: "To do" });
        }
        showProgress();
    };
    const observer = new MutationObserver(note);
    for (const { place } of tasks) observer.observe(place, { subtree: true, childList: true, attributeFilter: ["data-earned"] });
    note();
}

export function showProgress() {
    const { last, lessons } = read();
    const links = lessonLinks();
    const count = (/** @type {HTMLAnchorElement} */ link) => lessons[nameOf(link)]?.done.length ?? 0;
    const isFinished = (/** @type {HTMLAnchorElement} */ link) => count(link) >= Math.max(lessons[nameOf(link)]?.of, 1);
    const begun = links.filter(count);
    for (const old of document.querySelectorAll(".lesson-progress")) old.remove();
    for (const link of begun) {
        const { of } = lessons[nameOf(link)];
        const label = { role: "img", "aria-label": `${count(link)} of ${of} done` };
        link.after(make("span", { class: "lesson-progress", ...label }, isFinished(link) ? "✓" : `${count(link)}/${of}`));
    }

    const latest = begun.find((link) => nameOf(link) === last) ?? begun.at(-1);
    const next = latest && [...links.slice(links.indexOf(latest)), ...links].find((link) => !isFinished(link));
    for (const door of document.querySelectorAll("#learn a, .once-solved a")) {
        if (next) Object.assign(door, { href: next.href, textContent: `Go on with lesson ${next.textContent?.replace(".", ":")}` });
    }
}
