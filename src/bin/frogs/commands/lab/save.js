// A JupyterLab extension that saves a document a moment after each change.
//
// JupyterLab's own autosave waits ten times as long as the last save took, and forgets a change
// that is made during a save. Either would lose an answer at Ctrl-C.

// It is loaded as a classic script, so the braces keep its names to itself.
{
    const SAVE_MS = 700;
    /** A failed save has shown a dialog, which must not come straight back. */
    const RETRY_MS = 30_000;

    /**
     * @typedef {object} Context
     * @property {Promise<void>} ready
     * @property {boolean} isDisposed
     * @property {() => Promise<void>} save
     * @property {{dirty: boolean, contentChanged: {connect(listener: () => void): void}}} model
     * @typedef {{createNew(widget: unknown, context: Context): void}} Watcher
     */

    /** @type {WeakSet<Context>} */
    const watched = new WeakSet();
    const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));

    /** @param {Context} context */
    async function keepSaved(context) {
        // A document can be open in two views.
        if (watched.has(context)) return;
        watched.add(context);
        await context.ready;
        let [isChanged, isBusy] = [false, false];
        context.model.contentChanged.connect(async () => {
            isChanged = true;
            if (isBusy) return;
            isBusy = true;
            await pause(SAVE_MS);
            // Reloading a file changes the document too, but leaves nothing to save.
            isChanged = context.model.dirty;
            while (isChanged && !context.isDisposed) {
                isChanged = false;
                await context.save().catch(async () => {
                    await pause(RETRY_MS);
                    isChanged = context.model.dirty;
                });
                if (isChanged) await pause(SAVE_MS);
            }
            isBusy = false;
        });
    }

    const plugin = {
        id: "frogs-save:plugin",
        autoStart: true,
        /** @param {{docRegistry: {addWidgetExtension(kind: string, watcher: Watcher): void}}} lab */
        activate({ docRegistry }) {
            for (const kind of ["Notebook", "Editor"]) {
                docRegistry.addWidgetExtension(kind, { createNew: (_, context) => void keepSaved(context) });
            }
        },
    };

    // This is the shape in which JupyterLab loads a prebuilt extension.
    const page = /** @type {{_JUPYTERLAB?: Record<string, unknown>}} */ (globalThis);
    (page._JUPYTERLAB ??= {})["frogs-save"] = {
        init() {},
        get: async () => () => ({ __esModule: true, default: plugin }),
    };
}
