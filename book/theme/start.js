// mdBook loads only classic scripts, so this one starts the modules.
// Browsers refuse modules to a page opened as a file, which then keeps its stored pictures.
const giveUp = () => (document.documentElement.dataset.frogs = "failed");
if (location.protocol === "file:") {
    giveUp();
    const why = "This page was opened as a file. Its boards and answer boxes work when it is served, as by frogs serve.";
    for (const place of document.querySelectorAll(".frogs-question, .opening .frogs")) {
        place.append(Object.assign(document.createElement("p"), { className: "play-problem boards-missing", textContent: why }));
    }
} else {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    import(new URL("page.js", script.src).href).catch((error) => {
        giveUp();
        throw error;
    });
}
