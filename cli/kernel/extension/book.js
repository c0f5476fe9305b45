// Links from a notebook to the book. A lesson names the book's source, which is beside only the original.

import lessons from "./lessons.js";
import { button } from "./play/dom.js";

/** @import { Lab, Panel } from "./jupyter.js" */

/** Where `frogs serve` puts the book. */
const USUAL = "http://127.0.0.1:8642/";

/**
 * Sends a notebook's links to the book, and gives a button that opens its own chapter.
 * @param {Panel} panel
 * @param {Lab} lab
 * @param {string} book Its address and token, if `frogs lab` is serving it.
 */
export function bookLink(panel, lab, book) {
    const open = async (/** @type {string} */ page) => {
        const address = new URL(page, book || USUAL);
        address.search = new URL(book || USUAL).search;
        const isServed = book || (await fetch(USUAL, { mode: "no-cors" }).catch(() => false));
        const message = "The book is not being served. Run frogs serve in the course's folder, and try again.";
        if (isServed) window.open(address, "_blank", "noopener");
        else lab.commands.execute("apputils:notify", { message, type: "warning", options: { autoClose: 15_000 } });
    };
    const follow = (/** @type {MouseEvent} */ event) => {
        const link = /** @type {Element} */ (event.target).closest("a");
        const page = link?.origin === location.origin && link.pathname.match(/\/book\/src\/(.+)\.md$/)?.[1];
        if (!page || event.button > 1) return;
        event.preventDefault();
        event.stopPropagation();
        open(`./${page}.html${link.hash}`);
    };
    panel.node.addEventListener("click", follow, true);
    panel.node.addEventListener("auxclick", follow, true);
    return button("Book", () => {
        // A copy's name starts with its lesson's.
        const lesson = lessons.findLast((stem) => panel.context.path.replace(/^.*\//, "").startsWith(stem));
        open(lesson ? `${encodeURIComponent(lesson)}.html` : "");
    });
}
