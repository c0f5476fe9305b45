// The Playground sends back the data of each picture, and the library's WebAssembly draws it here.

import { fetchModule, load } from "../play/engine.js";

/** @import { Engine } from "../play/engine.js" */
/** @import { Part } from "./reply.js" */

const DESCRIBED = /(<frogs-picture>[^<]*<\/frogs-picture>)/;
/** This finds a chart inside a gallery too. */
const CHART = /frogs-picture>(chart|heat_map) /;

/** @type {{full?: Engine, charts?: Engine}} */
const engines = {};

/** @type {(module: "full" | "charts", element: string) => Promise<string>} */
async function inWorker(module, element) {
    engines[module] ??= await load(await fetchModule(module), true);
    return engines[module].search("draw", element);
}

/**
 * The same output, with a picture in place of each description.
 * @param {Part} part
 * @returns {Promise<Part>}
 */
export async function withPictures({ type, text }, draw = inWorker) {
    const pieces = text.split(DESCRIBED);
    for (let index = 1; index < pieces.length; index += 2) {
        pieces[index] = await draw(CHART.test(pieces[index]) ? "charts" : "full", pieces[index]);
    }
    return { type, text: pieces.join("") };
}
