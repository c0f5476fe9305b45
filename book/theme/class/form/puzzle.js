// A puzzle in the form: its picture, the workshop's controls, and others to take in its place.

import { Controls } from "../../play/controls.js";
import { button, choice, drawn, make, messageOf, row } from "../../play/dom.js";
import { keyOn, recall } from "../../play/store.js";

/** @import { Fields } from "./fields.js" */

const IN_WORKSHOP = keyOn(new URL("../../../workshop.html", import.meta.url).pathname, "last puzzle");

/**
 * The text of the puzzle file for a size, a name or a puzzle's keys. Throws if there is none.
 * @param {Fields} fields
 * @param {unknown} source
 */
export function puzzleText({ desk }, source) {
    return desk.engine.ask("class.puzzle", { exercise: desk.draft.state.text, source });
}

/**
 * Shows the puzzle under a key, if there is one.
 * @param {Fields} fields
 * @param {string} key
 */
export function puzzleField(fields, key) {
    const { engine } = fields.desk;
    const element = make("div", { class: "class-puzzle" });
    const picture = make("div");
    const put = (/** @type {string} */ text) => fields.edit([{ puzzle: [fields.place(key), text] }]);
    /** Most questions have no puzzle of their own, so this waits until it is needed. @type {Controls | undefined} */
    let controls;
    let shown = "";
    fields.watch(() => {
        const source = fields.get(key);
        element.hidden = source === undefined;
        if (element.hidden) return;
        if (!controls) {
            controls = new Controls((file) => put(engine.ask("write", { ...file, title: undefined })), true);
            element.append(picture, controls.element, others(fields, put));
        }
        let file;
        try {
            const text = puzzleText(fields, source);
            if (text === shown) return;
            shown = text;
            ({ file } = engine.ask("read", text));
            picture.replaceChildren(drawn(engine.ask("class.picture", text)));
        } catch (error) {
            shown = "";
            picture.replaceChildren(make("p", { class: "play-problem" }, messageOf(error).replace(/^Line \d+: /, "")));
        }
        controls.show(file);
    });
    return element;
}

/**
 * The same with a tick, for a tier or a question that may share the exercise's puzzle.
 * @param {Fields} fields
 * @param {string} key
 */
export function ownPuzzle(fields, key) {
    const change = (/** @type {boolean} */ isOn) => fields.edit([fields.setting(key, isOn ? (fields.desk.draft.keys?.puzzle ?? 3) : null)]);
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
    return row(make("label", {}, "Or take ", picker), button("Take it", take));
}
