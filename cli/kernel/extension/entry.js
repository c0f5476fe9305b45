// The shape in which JupyterLab loads a prebuilt extension. The braces keep a classic script's names to itself.
{
    const plugin = new URL("plugin.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
    /** JupyterLab's own packages, by name and then by version. @type {Record<string, Record<string, {get(): Promise<() => unknown>}>>} */
    let shared = {};
    const borrow = async (/** @type {string} */ name) => (await Object.values(shared[name])[0].get())();
    const page = /** @type {{_JUPYTERLAB?: Record<string, unknown>}} */ (globalThis);
    (page._JUPYTERLAB ??= {}).frogs = {
        init: (/** @type {typeof shared} */ packages) => void (shared = packages),
        async get() {
            const { activate } = await import(plugin);
            const start = (/** @type {unknown} */ lab) => activate(lab, borrow);
            return () => ({ __esModule: true, default: { id: "frogs:plugin", autoStart: true, activate: start } });
        },
    };
}
