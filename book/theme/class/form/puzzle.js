// A puzzle in the form: its picture, the workshop's controls, and others to take in its place.

import { Controls } from "../../play/controls.js";
import { button, choice, drawn, folded, make, messageOf, row } from "../../play/dom.js";
import { keyOn, recall } from "../../play/store.js";

/** @import { Fields } from "./fields.js" */

const IN_WORKSHOP = keyOn(new URL("../../../workshop.html", import.meta.url).pathname, "last puzzle");

/**
 * Shows the puzzle under a key, if there is one.
 * @param {Fields} fields
 * @param {string} key
 */
export function puzzleField(fields, key) {
    const { engine, draft, complain } = fields.desk;
    const element = make("div", { class: "class-puzzle", ...fields.mark(key) });
    const picture = make("div");
    const put = (/** @type {string} */ text) => fields.editPuzzles([{ puzzle: [fields.place(key), text] }]);
    /** Most questions have no puzzle of their own, so this waits until it is needed. @type {Controls | undefined} */
    let controls;
    let shown = "";
    fields.watch(() => {
        const source = fields.get(key);
        element.hidden = source === undefined;
        if (element.hidden) return;
        if (!controls) {
            controls = new Controls((file) => {
                try {
                    put(engine.ask("write", { ...file, title: undefined }));
                } catch (error) {
                    complain(messageOf(error));
                    shown = "";
                    fields.show();
                }
            }, true);
            element.append(picture, controls.element, others(fields, put));
        }
        let sketch;
        try {
            const text = engine.ask("class.puzzle", { exercise: draft.state.text, source });
            if (text === shown) return;
            shown = text;
            sketch = engine.ask("read", text);
            picture.replaceChildren(drawn(engine.ask("class.picture", text)));
            element.dataset.flaw = "";
        } catch {
            shown = "";
            picture.replaceChildren();
            element.dataset.flaw = sketch?.advice ?? "This makes no puzzle, or one that is too large. Change it, or take another.";
        }
        controls.show(sketch?.file);
    });
    return element;
}

/**
 * The same with a tick, for a tier or a question that may share the exercise's puzzle.
 * @param {Fields} fields
 * @param {string} key
 */
export function ownPuzzle(fields, key) {
    const change = (/** @type {boolean} */ isOn) => fields.editPuzzles([fields.setting(key, isOn ? (fields.desk.draft.keys?.puzzle ?? 3) : null)]);
    return [row(fields.tick("Its own puzzle", () => fields.get(key) !== undefined, change)), puzzleField(fields, key)];
}

/**
 * A list and a button. The list alone does nothing, so that the arrow keys can look through it.
 * @param {Fields} fields
 * @param {(text: string) => void} put
 */
function others({ desk }, put) {
    const named = desk.engine.ask("catalog", null);
    const picker = choice([["", "My puzzle in the workshop"], ...named.map(([title], index) => /** @type {[string, string]} */ ([String(index), title]))]);
    const take = () => {
        const text = picker.value ? named[Number(picker.value)][1] : recall(IN_WORKSHOP);
        if (typeof text === "string") put(text);
        else desk.complain("Make a puzzle in the puzzle workshop first.");
    };
    return folded("Another puzzle", row(make("label", {}, "Take ", picker), button("Take it", take)));
}
