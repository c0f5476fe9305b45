// Starts the pupil's page: `pupil.html` with a link, or an offline file that holds everything.

import { make, messageOf } from "../play/dom.js";
import { fetchModule, load } from "../play/engine.js";
import { damaged, fromBase64 } from "../play/link.js";
import { speak, spokenLanguage, translate } from "../play/words.js";
import { read } from "./assignment.js";
import { openAssignment } from "./pupil.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const inlined = document.getElementById("frogs-wasm");
const hash = inlined?.dataset.assignment ?? location.hash;
const language = new URLSearchParams(hash).get("lang");

/** @param {string} base64 */
function unzip(base64) {
    return new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

if (!inlined) addEventListener("hashchange", () => location.reload());
// The words of another language arrive with the library.
if (language) main.replaceChildren(make("progress", { "aria-label": "…" }));
try {
    const engine = await load(inlined ? await unzip(inlined.textContent ?? "") : await fetchModule("full"), true);
    if (language) speak(language, engine.ask("class.cover", `language = ${JSON.stringify(language)}`).words);
    await openAssignment(main, engine, read(hash)).catch((error) => {
        // The library tells of a mistake in a file in English, for its author.
        throw spokenLanguage() === "en" ? error : damaged();
    });
} catch (error) {
    document.title = translate("board-unopened", "The exercise cannot be opened");
    document.documentElement.lang = spokenLanguage();
    main.replaceChildren(make("h1", {}, document.title), make("p", { class: "play-problem", role: "alert" }, messageOf(error)));
}
document.documentElement.dataset.frogs = "ready";
