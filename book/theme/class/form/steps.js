// The controls for the steps of a proof.

import { button, enable, row } from "../../play/dom.js";
import { group } from "./fields.js";

/** @import { Fields } from "./fields.js" */
/** @typedef {{ text?: string, needs?: number[], shows?: string, flaw?: string }} Step */

const MOST_STEPS = 12;

/** @param {Fields} fields */
export function steps(fields) {
    /** @returns {Step[]} */
    const all = () => (Array.isArray(fields.get("step")) ? fields.get("step") : []);
    const needsOf = (/** @type {Step | undefined} */ step) => [step?.needs ?? []].flat();
    const isOrdered = () => !fields.get("find");
    const save = (/** @type {Step[]} */ list, /** @type {HTMLElement | null} */ typist = null) => {
        const tidy = list.map((step) => ({ ...step, needs: needsOf(step).length > 0 ? step.needs : undefined }));
        fields.edit([fields.setting("step", tidy)], { typist: typist ?? undefined });
    };
    /** Adds or removes a step, and renumbers the needs. @type {(at: number, by: 1 | -1) => void} */
    const splice = (at, by) => {
        const renumbered = (/** @type {number} */ need) => (need <= at ? [need] : need + by > at ? [need + by] : []);
        const list = all().map((step) => ({ ...step, needs: needsOf(step).flatMap(renumbered) }));
        save(by > 0 ? list.toSpliced(at, 0, { text: "", needs: [] }) : list.toSpliced(at, 1));
    };
    const controls = (/** @type {number} */ at) => {
        const change = (/** @type {Step} */ keys, /** @type {HTMLElement | null} */ typist = null) => save(all().with(at, { ...all()[at], ...keys }), typist);
        const box = (/** @type {string} */ name, /** @type {"text" | "shows" | "flaw"} */ key) =>
            row(fields.box(name, () => all()[at]?.[key] ?? "", (typed, typist) => change({ [key]: key === "text" ? typed : typed || undefined }, typist)));
        const needs = () => needsOf(all()[at]);
        const tick = (/** @type {number} */ need) =>
            fields.tick(`step ${need}`, () => needs().includes(need), (isOn) => change({ needs: isOn ? [...needs(), need] : needs().filter((other) => other !== need) }));
        const add = button("Add a step below", () => {
            splice(at + 1, 1);
            step.nextElementSibling?.querySelector("input")?.focus();
        });
        const remove = button("Remove this step", () => splice(at, -1));
        fields.watch(() => [enable(add, all().length < MOST_STEPS), enable(remove, all().length > 1)]);
        const ticks = Array.from({ length: at }, (_, index) => tick(index + 1));
        const step = group(
            `Step ${at + 1}`,
            fields.mark(`step.${at}`),
            box("It says", "text"),
            fields.when(() => at > 0 && (isOrdered() || needs().length > 0), row("It rests on", ...ticks)),
            box("If it is false, why", "flaw"),
            fields.when(() => isOrdered() && all().some((step) => needsOf(step).includes(at + 1)), box("Without it, nothing yet shows", "shows")),
            row(add, remove),
        );
        return step;
    };
    const task = fields.pick("Pupils", "find", () => [["", "put the steps in order"], ["flaw", "find the false step"]]);
    const first = fields.when(() => all().length === 0, row(button("Add a step", () => splice(0, 1))));
    return [row(task), first, ...Array.from({ length: MOST_STEPS }, (_, at) => fields.when(() => at < all().length, controls(at)))];
}
