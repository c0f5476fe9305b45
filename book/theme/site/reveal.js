// The parts of a lesson that wait for a press. Each is a `details`, so it works without this.

import { keep, keyFor, recall } from "../play/store.js";

/** @param {HTMLElement} main */
export function followReveals(main) {
    const reveals = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (main.querySelectorAll("details.reveal"))];
    for (const reveal of reveals) {
        const key = keyFor(`reveal ${reveal.querySelector(".cell")?.getAttribute("data-cell")}`);
        reveal.open ||= recall(key) === true;
        reveal.addEventListener("toggle", () => keep(key, reveal.open || null));
    }

    // A link opens what hides its target. A search result opens what hides its words, in its own section.
    const showTarget = () => {
        const target = main.querySelector(":target");
        const section = target?.closest(".cell")?.getAttribute("data-section");
        const wanted = [target, ...main.querySelectorAll(`[data-section="${section}"] mark`)];
        const closed = reveals.filter((reveal) => !reveal.open && wanted.some((it) => reveal.contains(it)));
        for (const reveal of closed) reveal.open = true;
        if (closed.length > 0) target?.scrollIntoView();
    };
    addEventListener("hashchange", showTarget);
    showTarget();

    addEventListener("beforeprint", () => {
        const closed = reveals.filter((reveal) => !reveal.open);
        for (const reveal of closed) reveal.open = true;
        addEventListener("afterprint", () => closed.forEach((reveal) => (reveal.open = false)), { once: true });
    });
}
