// Buttons that save a picture as SVG, its table as CSV and its graph as DOT.

import { button, make, messageOf } from "./dom.js";
import { download, stemOf } from "./files.js";

/** @import { Engine } from "./engine.js" */

/**
 * The buttons for whatever picture `place` holds. They stand outside it, and follow it as it changes.
 * @param {Element} place
 * @param {Engine} engine
 */
export function savers(place, engine) {
    const problem = make("span", { role: "alert" });
    /** @type {[ending: string, type: string, selector: string, text: (found: Element) => string | Promise<string>][]} */
    const forms = [
        ["svg", "image/svg+xml", ".frogs-copy, svg[*|xmlns]", standalone],
        ["csv", "text/csv", ".frogs table", (table) => engine.search("study.csv", cellsOf(table))],
        ["dot", "text/vnd.graphviz", "[data-dot]", (graph) => graph.getAttribute("data-dot") ?? ""],
    ];
    const find = (/** @type {string} */ selector) => place.querySelector(`:is(${selector}):not(.frogs-question *, .play *)`);
    const buttons = forms.map(([ending, type, selector, text]) =>
        button(ending.toUpperCase(), async () => {
            const found = find(selector);
            const title = found?.closest(".frogs")?.querySelector("caption, p > b")?.textContent ?? document.title;
            try {
                if (found) download(`${stemOf(title)}.${ending}`, await text(found), type);
                problem.replaceChildren();
            } catch (error) {
                problem.textContent = messageOf(error);
            }
        }),
    );
    const element = make("div", { class: "play-saving", role: "group", "aria-label": "Save this picture" }, problem, "Save as", ...buttons);
    const follow = () => {
        forms.forEach(([, , selector], index) => (buttons[index].hidden = !find(selector)));
        element.hidden = buttons.every((one) => one.hidden);
    };
    new MutationObserver(follow).observe(place, { childList: true });
    follow();
    return element;
}

/**
 * The library's pictures carry their file, as the address of an image. A chart that plotters drew directly is a whole SVG.
 * @param {Element} picture
 */
function standalone(picture) {
    const file = picture.getAttribute("src")?.match(/,([^#]*)/)?.[1];
    return file ? decodeURIComponent(file) : new XMLSerializer().serializeToString(picture);
}

/** @param {Element} table */
function cellsOf(table) {
    // A spreadsheet knows no minus sign but the hyphen, and no commas in a number.
    const plain = (/** @type {string} */ text) => (/^[−+-]?\d{1,3}(,\d{3})*$/.test(text) ? text.replace("−", "-").replace(/[+,]/g, "") : text);
    return [...table.querySelectorAll("tr")].map((row) => [...row.children].map((cell) => plain(cell.textContent ?? "")));
}
