// Opening and saving files. Both happen in the browser: nothing is uploaded.

import { button, make, messageOf } from "./dom.js";

/** @import { Engine } from "./engine.js" */

/**
 * A text file's contents, read as `frogs` reads them, and any warning.
 * @param {Engine} engine
 * @param {File} file
 * @param {number} mebibytes
 */
async function readText(engine, file, mebibytes) {
    if (file.size > mebibytes << 20) throw new Error(`${file.name} is over the limit of ${mebibytes} MiB.`);
    return engine.search("study.decode", [...new Uint8Array(await file.arrayBuffer())]).catch((error) => {
        throw new Error(`${file.name}: ${messageOf(error)}`);
    });
}

/**
 * A button that asks for a text file.
 * @param {Engine} engine
 * @param {string} label
 * @param {string} accept The endings to offer.
 * @param {(text: string) => void} take
 * @param {HTMLElement} problem Where to say why a file cannot be read.
 */
export function opener(engine, label, accept, take, problem, mebibytes = 1) {
    const input = make("input", { type: "file", accept, hidden: "" });
    const warning = make("span", { role: "status" });
    input.addEventListener("change", async () => {
        try {
            for (const file of input.files ?? []) {
                const [text, doubt] = await readText(engine, file, mebibytes);
                warning.replaceChildren(doubt ? make("p", { class: "class-warnings" }, `${file.name}: ${doubt}`) : "");
                take(text);
            }
        } catch (error) {
            problem.textContent = messageOf(error);
        }
        input.value = "";
    });
    const parts = new DocumentFragment();
    parts.append(button(label, () => input.click()), input, warning);
    return parts;
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
    // Without this mark, a spreadsheet misreads accents.
    const mark = type === "text/csv" && /\P{ASCII}/u.test(text) ? "\ufeff" : "";
    const href = URL.createObjectURL(new Blob([mark, text], { type }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A title as the start of a file's name.
 * @param {string} title
 */
export function stemOf(title) {
    const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["exercise"];
    return [...words.join("-")].slice(0, 60).join("");
}
