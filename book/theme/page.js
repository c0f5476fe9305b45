// Brings a page of the book to life.

import { addCodeSwitch, makePlayable, reachScrollers } from "./play/chapter.js";
import { make } from "./play/dom.js";
import { fetchModule, load } from "./play/engine.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const workshop = document.getElementById("puzzle-workshop");
const classroom = document.getElementById("class-write");

async function start() {
    // Run changes the cells, so their code is read first.
    const code = new Map([...main.querySelectorAll(".cell-code")].map((cell) => [cell, cell.textContent ?? ""]));
    addCodeSwitch(main);
    reachScrollers(main);
    const run = code.size > 0 && import("./run/run.js").then((module) => module.start());
    if (workshop || classroom || main.querySelector(".frogs, .frogs-question")) {
        // On a first start, the server is still compiling the module.
        const notice = make("p", { role: "status", class: "boards-coming" }, "The boards will be ready to play soon.");
        const timer = setTimeout(() => main.append(notice), 3000);
        const engine = await fetchModule(classroom ? "full" : "frogs")
            .then((bytes) => load(bytes, classroom !== null))
            .catch((error) => console.warn("The boards cannot be played.", error));
        clearTimeout(timer);
        notice.remove();
        if (engine) makePlayable(main, code, engine);
        if (engine && workshop) (await import("./play/workshop.js")).openWorkshop(workshop, engine);
        if (engine && classroom) (await import("./class/teacher.js")).openClassroom(engine);
    }
    await run;
}

// mdBook's switch for the table of contents is a bare label, which a keyboard cannot reach.
const contents = document.getElementById("mdbook-sidebar-toggle");
if (contents) {
    Object.assign(contents, { role: "button", tabIndex: 0 });
    contents.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        contents.click();
    });
}

// The page that prints the whole book keeps its stored pictures.
if (!/\/print(\.html)?$/.test(location.pathname)) await start();
document.documentElement.dataset.frogs = "ready";
