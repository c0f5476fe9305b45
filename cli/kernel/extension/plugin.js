// What JupyterLab does for a notebook that runs on the kernel of `frogs`. It leaves others alone.

import { keepSaved } from "./save.js";

/** @import { Lab, Notebook, Packages, Panel } from "./jupyter.js" */

const KERNEL = "Rust (frogs)";
/** With no other key held, these work a board, a button or the steps of a search. */
const KEYS = /^(Arrow\w+|Home|End|Enter| )$/;

/**
 * @param {Lab} lab
 * @param {<Name extends keyof Packages>(name: Name) => Promise<Packages[Name]>} borrow
 */
export async function activate(lab, borrow) {
    const [{ PageConfig }, { NotebookActions }, { Widget }] = await Promise.all([
        borrow("@jupyterlab/coreutils"),
        borrow("@jupyterlab/notebook"),
        borrow("@lumino/widgets"),
    ]);
    // Only `frogs lab` gives this, and only there is JupyterLab's own saving turned off.
    const book = PageConfig.getOption("frogsBook");
    for (const kind of book ? ["Notebook", "Editor"] : []) {
        lab.docRegistry.addWidgetExtension(kind, { createNew: (_, context) => void keepSaved(context) });
    }

    /** @type {WeakSet<Notebook>} */
    const ours = new WeakSet();
    const adopt = async (/** @type {Panel} */ panel) => {
        if (panel.sessionContext.kernelDisplayName !== KERNEL || ours.has(panel.content)) return;
        ours.add(panel.content);
        panel.node.classList.add("frogs-notebook");
        panel.node.addEventListener("keydown", keepKey);
        const [{ bookLink }, { exerciseList }, { makePlayable }] = await Promise.all([
            import("./book.js"),
            import("./exercises.js"),
            import("./boards.js"),
            addStyles(),
        ]);
        const node = Object.assign(document.createElement("div"), { className: "frogs-bar" });
        node.append(exerciseList(panel, (index) => show(panel.content, index)), bookLink(panel, lab, book));
        panel.contentHeader.addWidget(new Widget({ node }));
        makePlayable(panel, async (index) => {
            await show(panel.content, index);
            await lab.commands.execute("notebook:run-cell");
            if (panel.content.activeCellIndex === index) show(panel.content, index);
        });
    };
    lab.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => panel.sessionContext.kernelChanged.connect(() => adopt(panel)) });

    // Run All leaves the last cell in view, wherever it stopped.
    NotebookActions.executed.connect((_, { notebook, cell }) => {
        const index = notebook.widgets.indexOf(cell);
        const hasFailed = cell.model.outputs?.toJSON().some((output) => output.output_type === "error");
        const isBeingWorkedOn = [index, index + 1].includes(notebook.activeCellIndex);
        if (ours.has(notebook) && hasFailed && !isBeingWorkedOn) show(notebook, index);
    });
}

/**
 * @param {Notebook} notebook
 * @param {number} index
 */
async function show(notebook, index) {
    notebook.mode = "command";
    notebook.activeCellIndex = index;
    notebook.deselectAll();
    // JupyterLab brings the cell into the page, but only guesses the heights of those out of view.
    await notebook.scrollToItem(index, "center").catch(() => {});
    await new Promise(requestAnimationFrame);
    notebook.widgets[index]?.node.scrollIntoView({ block: "center" });
}

/** @param {KeyboardEvent} event JupyterLab would take it to move among the cells. */
function keepKey(event) {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
    const isInPicture = /** @type {Element} */ (event.target).closest(".frogs, .play, .frogs-question");
    if (isPlain && isInPicture && KEYS.test(event.key)) event.stopPropagation();
}

/** @type {Promise<unknown> | undefined} */
let styled;

function addStyles() {
    return (styled ??= new Promise((done) => {
        const href = new URL("notebook.css", import.meta.url).href;
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done }));
    }));
}
