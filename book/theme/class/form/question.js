// One question as a card, with its computed answer.

import { button, drawn, enable, folded, make, row } from "../../play/dom.js";
import { Fields } from "./fields.js";
import { KINDS } from "./kinds.js";
import { ownPuzzle } from "./puzzle.js";
import { TIERS, tiersOf } from "./tiers.js";

/** @import { Preview } from "../../play/types.js" */
/** @import { Desk } from "./fields.js" */

export class Card {
    #prompt = make("div", { class: "class-prompt", dir: "auto" });
    #answers = make("div", { class: "class-answers" });
    #buttons;

    /**
     * @param {Desk} desk
     * @param {number} index
     * @param {string} kind
     * @param {(to: number | null, action: string) => void} move To another place, or to none.
     */
    constructor(desk, index, kind, move) {
        const fields = (this.fields = new Fields(desk, index));
        const { name = kind, controls, first } = Object.hasOwn(KINDS, kind) ? KINDS[kind] : {};
        const action = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number | null} */ to) =>
            Object.assign(button(sign, () => move(to, label)), { ariaLabel: label, title: label });
        this.kind = kind;
        this.#buttons = [action("↑", "Move up", index - 1), action("↓", "Move down", index + 1), action("×", "Remove", null)];
        fields.watch(() => {
            enable(this.#buttons[0], index > 0);
            enable(this.#buttons[1], index + 1 < desk.draft.keys?.question.length);
        });
        const words = (/** @type {string} */ label, /** @type {string} */ key) =>
            row(fields.text(label, key, { isLong: true, attributes: { placeholder: first?.prompt ? "" : "The usual words" } }));
        const prompt = words("Question", "prompt");
        const tiers = fields.ticks("tier", TIERS, () => tiersOf(desk.draft.keys));
        Object.keys(TIERS).forEach((tier, at) => fields.when(() => tiersOf(desk.draft.keys).includes(tier), tiers[at]));
        this.element = make(
            "li",
            { class: "class-card", "aria-label": `Question ${index + 1}`, ...fields.mark() },
            row(make("b", { class: "class-gap" }, `${index + 1}. ${name}`), ...this.#buttons),
            first?.prompt ? prompt : this.#prompt,
            ...(controls?.(fields) ?? []),
            this.#answers,
            fields.when(() => tiersOf(desk.draft.keys).length > 0, row("On the sheets", ...tiers)),
            folded(
                "Words, points and puzzle",
                first?.prompt ? "" : prompt,
                words("Hint", "hint"),
                words("For the key", "worked"),
                row(fields.number("Points", "points", { placeholder: "1", step: "any" }), fields.number("Lines to write on", "lines")),
                ...ownPuzzle(fields, "puzzle"),
            ),
        );
    }

    /** @param {string} action */
    focus(action) {
        this.#buttons.find(({ title }) => title === action)?.focus();
    }

    /**
     * Shows the answers, and gives the problems.
     * @param {Preview[]} previews One for each sheet that the question is on.
     */
    preview(previews) {
        const said = (/** @type {Preview} */ { answer, problem }) => problem?.in_form ?? answer ?? "You mark it.";
        const areAlike = new Set(previews.map(said)).size === 1;
        const some = previews.slice(0, areAlike ? 1 : undefined);
        const line = (/** @type {Preview} */ one) => make("p", {}, make("b", {}, areAlike ? "Answer: " : `Answer, ${one.tier}: `), said(one));
        const usual = previews.find(({ tier }) => tier === "core") ?? previews[0];
        this.#prompt.replaceChildren(drawn(usual?.prompt ?? ""));
        this.#answers.replaceChildren(...some.filter(({ problem }) => !problem).map(line));
        return some.flatMap(({ tier, problem }) => (problem ? [{ ...problem, in_form: `${areAlike ? "" : `On the ${tier} sheet: `}${problem.in_form}` }] : []));
    }
}
