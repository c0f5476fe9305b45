// Work that the reader did on cells and questions that a lesson no longer has in the same words.

import { folded, make } from "../play/dom.js";
import { keyFor, keysFrom, recall } from "../play/store.js";

/** @param {string[]} snippets The keys under which the page's code is kept. */
export function showStrays(snippets) {
    const questions = [...document.querySelectorAll(".frogs-question")].map((one) => keyFor(one.getAttribute("data-question") ?? ""));
    const strays = keysFrom(keyFor("").replace(/[^:]*$/, "")).filter((key) => ![...snippets, ...questions].includes(key));
    // Code is kept as plain text, and an answer as what was typed in each box.
    const texts = strays.map(recall).map((kept) => (typeof kept === "string" ? kept : Object(kept).typed?.join("\n")));
    const listings = texts.filter(Boolean).map((text) => make("pre", { tabindex: "0" }, text));
    if (listings.length > 0) document.querySelector("main")?.append(folded("Your work on parts of this lesson that have changed", ...listings));
}
