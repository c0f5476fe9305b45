// Starts `embed.html`: one board, for a frame in somebody else's page.

import { make, messageOf } from "./dom.js";
import { fetchModule, load } from "./engine.js";
import { unpack } from "./link.js";
import { Player } from "./player.js";
import { keyFor } from "./store.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

addEventListener("hashchange", () => location.reload());
try {
    const puzzle = unpack("puzzle", location.hash);
    if (puzzle === undefined) throw new Error("This address holds no puzzle. Copy the HTML from the book's workshop.");
    const help = new URLSearchParams(location.hash.slice(1)).get("solution") === "no" ? [] : undefined;
    const engine = await load(await fetchModule("frogs"), false);
    main.replaceChildren(new Player(engine, { puzzle }, { help, untangle: true, key: keyFor(location.hash) }).element);
} catch (error) {
    main.replaceChildren(make("p", { class: "play-problem", role: "alert" }, messageOf(error)));
}
document.documentElement.dataset.frogs = "ready";
