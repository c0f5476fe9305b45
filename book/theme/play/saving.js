// Buttons that save a picture as SVG, its table as CSV and its graph as DOT.

import { button, drawn, make, messageOf } from "./dom.js";
import { download, stemOf } from "./files.js";
import { equip } from "./stepping.js";
import { keyFor } from "./store.js";

/** @import { Engine } from "./engine.js" */

/** The parts of a search's tree that come and go with its steps. */
const STEPPED = "g[style*='--step']";

/**
 * The buttons for whatever picture `place` holds. They stand outside it, and follow it as it changes.
 * @param {Element} place
 * @param {Engine} engine
 */
export function savers(place, engine) {
    const problem = make("span", { role: "alert" });
    /** @type {[ending: string, type: string, selector: string, text: (found: Element) => string | Promise<string>][]} */
    const forms = [
        ["svg", "image/svg+xml", ".frogs-copy, svg[*|xmlns]", (picture) => new XMLSerializer().serializeToString(played(place) ?? standalone(picture))],
        ["csv", "text/csv", ".frogs table", (table) => engine.search("study.csv", cellsOf(table))],
        ["dot", "text/vnd.graphviz", "[data-dot]", (graph) => graph.getAttribute("data-dot") ?? ""],
    ];
    const find = (/** @type {string} */ selector) => place.querySelector(`:is(${selector}):not(.frogs-question *, .play *)`);
    const buttons = forms.map(([ending, type, selector, textOf]) =>
        button(ending.toUpperCase(), async () => {
            const found = find(selector);
            if (!found) return;
            const title = found.closest(".frogs")?.querySelector("caption, p > b")?.textContent ?? document.title;
            try {
                const text = await textOf(found);
                // Many pictures share a title.
                download(`${stemOf(title)}-${keyFor(text).replace(/.*:/, "")}.${ending}`, text, type);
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
        equip(place);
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
    const text = picture.getAttribute("src")?.match(/,([^#]*)/)?.[1];
    if (!text) return picture;
    const file = new DOMParser().parseFromString(decodeURIComponent(text), "image/svg+xml");
    const shown = picture.parentElement?.querySelectorAll(STEPPED) ?? [];
    file.querySelectorAll(STEPPED).forEach((part, index) => {
        part.removeAttribute("style");
        part.setAttribute("opacity", getComputedStyle(shown[index]).opacity);
    });
    return file;
}

/**
 * A drawing of the board as it stands, if a move has been played on it.
 * @param {Element} place
 */
function played(place) {
    const board = place.querySelector(".play[data-moved] .play-board");
    const drawing = board?.querySelector("svg[viewBox]:last-of-type");
    if (!board || !(drawing instanceof SVGSVGElement)) return undefined;
    const { x, y, width, height } = drawing.viewBox.baseVal;
    const frame = `viewBox="${[x, y, width, height]}" width="${2 * width}" height="${2 * height}" color="#1b1b1b" font-family="system-ui,sans-serif"`;
    const file = drawn(`<svg ${frame}><rect x="${x}" y="${y}" width="100%" height="100%" fill="#fff"/></svg>`).firstElementChild;
    for (const part of board.querySelectorAll(":scope > svg > *")) file?.append(part.cloneNode(true));
    return file;
}

/** @param {Element} table */
function cellsOf(table) {
    // A spreadsheet knows no minus sign but the hyphen, and no commas in a number.
    const plain = (/** @type {string} */ text) => (/^[−+-]?\d{1,3}(,\d{3})*$/.test(text) ? text.replace("−", "-").replace(/[+,]/g, "") : text);
    return [...table.querySelectorAll("tr")].map((row) => [...row.children].map((cell) => plain(cell.textContent ?? "")));
}
