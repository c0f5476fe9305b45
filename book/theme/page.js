// Brings a page of the book to life.

import { addCodeSwitch, makePlayable, reachScrollers } from "./play/chapter.js";
import { button, make, messageOf, row } from "./play/dom.js";
import { fetchModule, load } from "./play/engine.js";
import { mendFrame } from "./site/frame.js";
import { followLesson, showProgress } from "./site/progress.js";
import { followReveals } from "./site/reveal.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const workshop = document.getElementById("puzzle-workshop");
const classroom = document.getElementById("class-write");
// Run changes the cells, so their code is read first.
const code = new Map([...main.querySelectorAll(".cell-code code")].map((cell) => [cell, cell.textContent ?? ""]));

/**
 * Says why, wherever a board or an answer box should have been.
 * @param {unknown} error
 */
function apologise(error) {
    const places = main.querySelectorAll(".frogs-question, .opening .frogs, main > .cell-output, #puzzle-workshop, #class-write");
    for (const place of places) {
        const why = make("span", {}, `The boards and answer boxes are not working. ${messageOf(error)}`);
        place.append(make("div", { class: "play-problem boards-missing" }, row(why, button("Try again", startBoards))));
    }
}

async function startBoards() {
    for (const apology of main.querySelectorAll(".boards-missing")) apology.remove();
    // On a first start, the server is still compiling the module.
    const notice = make("p", { role: "status", class: "boards-coming" }, "The boards will be ready to play soon.");
    const timer = setTimeout(() => main.append(notice), 3000);
    const engine = await fetchModule(classroom ? "full" : "frogs")
        .then((bytes) => load(bytes, classroom !== null))
        .catch(apologise);
    clearTimeout(timer);
    notice.remove();
    if (!engine) return;
    makePlayable(main, code, engine);
    if (main.querySelector(".cell")) followLesson(main);
    if (workshop) (await import("./play/workshop.js")).openWorkshop(workshop, engine);
    if (classroom) (await import("./class/teacher.js")).openClassroom(engine);
}

mendFrame();
showProgress();
// The page that prints the lessons keeps its stored pictures.
if (!/\/print(\.html)?$/.test(location.pathname)) {
    addCodeSwitch(main);
    followReveals(main);
    reachScrollers(main);
    const run = code.size > 0 && import("./run/run.js").then((module) => module.start());
    if (workshop || classroom || main.querySelector(".frogs, .frogs-question")) await startBoards();
    await run;
}
document.documentElement.dataset.frogs = "ready";
