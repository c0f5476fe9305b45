// Which of a notebook's exercises are done, by the verdicts in its outputs.

import { button, make } from "./play/dom.js";

/** @import { Panel } from "./jupyter.js" */

const ASKS = /^[^/\n]*\b(?:exercise|question)\("?([\d.]+)"?\)/m;
/** Each grade's sign and words. No machine marks a free answer, so giving one is enough. @type {Record<string, [string, string]>} */
const SIGNS = { right: [" ✓", "right"], unmarked: [" ✓", "answered"], wrong: [" ✗", "not right yet"], unreadable: [" ?", "could not be read"] };

/**
 * @param {Panel} panel
 * @param {(index: number) => void} show Goes to a cell.
 */
export function exerciseList(panel, show) {
    const list = make("nav", { "aria-label": "Exercises" });
    let shown = "";
    const follow = () => {
        /** The last try at each. @type {Map<string, [grade: string, index: number]>} */
        const tries = new Map();
        panel.content.widgets.forEach(({ model }, index) => {
            const label = model.outputs && model.sharedModel.getSource().match(ASKS)?.[1];
            if (!label) return;
            const html = String(model.outputs?.toJSON().map(({ data }) => data?.["text/html"]));
            const grade = html.match(/data-grade="(\w+)"/)?.[1] ?? "blank";
            if (grade in SIGNS || !tries.has(label)) tries.set(label, [grade, index]);
        });
        const now = JSON.stringify([...tries]);
        if (now === shown) return;
        shown = now;
        const inOrder = [...tries].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
        const buttons = inOrder.map(([label, [grade, index]]) => {
            const [sign, words] = SIGNS[grade] ?? ["", "not done"];
            return Object.assign(button(label + sign, () => show(index)), { className: `is-${grade}`, title: words, ariaLabel: `${label}: ${words}` });
        });
        const done = buttons.filter(({ textContent }) => textContent?.endsWith("✓")).length;
        list.replaceChildren(tries.size > 0 ? `Exercises: ${done} of ${tries.size} done` : "", ...buttons);
    };
    panel.context.model.contentChanged.connect(follow);
    follow();
    return list;
}
