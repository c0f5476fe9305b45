// Saves a document a moment after each change.
//
// JupyterLab's own autosave waits ten times as long as the last save took, and forgets a change
// that is made during a save. Either would lose an answer at Ctrl-C.

/** @import { Context } from "./jupyter.js" */

const SAVE_MS = 700;
/** A failed save has shown a dialog, which must not come straight back. */
const RETRY_MS = 30_000;

/** @type {WeakSet<Context>} */
const watched = new WeakSet();
const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));

/** @param {Context} context */
export async function keepSaved(context) {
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
