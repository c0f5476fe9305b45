// The form. It holds nothing of its own: each control reads and changes the draft's file.

import { button, choice, folded, make, row } from "../../play/dom.js";
import { Fields, group, listOf } from "./fields.js";
import { KINDS } from "./kinds.js";
import { Notes } from "./notes.js";
import { puzzleField } from "./puzzle.js";
import { Card } from "./question.js";
import { questionsOf, tiersPart, variantsPart } from "./tiers.js";

/** @import { Engine } from "../../play/engine.js" */
/** @import { Remark } from "../../play/types.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Note } from "./notes.js" */

const ANIMALS = ["frog", "toad"];
const TRANSLATED =
    "The translations were made by a language model, and no native speaker has checked them. Your own words stay as you type them.";

export class Form {
    #fields;
    /** @type {Card[]} */
    #cards = [];
    #list = make("ol", { class: "class-cards" });
    #kind = choice(Object.entries(KINDS).map(([kind, { name }]) => [kind, name]));
    /** @type {AbortController | undefined} */
    #computing;
    /** What is wrong with each question. @type {Remark[]} */
    #problems = [];
    /** What was said of the whole exercise. @type {Note[]} */
    #remarks = [];

    /**
     * @param {Engine} engine
     * @param {Draft} draft
     * @param {(message: string) => void} complain
     */
    constructor(engine, draft, complain) {
        const fields = (this.#fields = new Fields({ engine, draft, complain }));
        const languages = engine.ask("class.languages", null);
        const flag = (/** @type {string} */ name, /** @type {string} */ key, /** @type {unknown} */ value) =>
            row(fields.tick(name, () => fields.get(key) === value, (isOn) => fields.edit([fields.setting(key, isOn ? value : null)])));
        const give = button("Give the exercise a puzzle", () => fields.editPuzzles([fields.setting("puzzle", 3)]));
        const controls = make(
            "div",
            {},
            row(fields.text("Title", "title"), fields.pick("Language", "language", () => [["", "English"], ...languages])),
            fields.when(() => fields.get("language"), make("p", { class: "class-note" }, TRANSLATED)),
            group(
                "Puzzle",
                {},
                puzzleField(fields, "puzzle"),
                fields.when(() => fields.get("puzzle") === undefined, row("Each tier or question has its own.", give)),
            ),
            this.#list,
            row(make("label", {}, "Add a question ", this.#kind), button("Add", () => this.#add())),
            ...tiersPart(fields),
            ...variantsPart(fields),
            row(fields.text("Introduction", "text", { isLong: true })),
            folded(
                "Names, formulas and the board",
                ...ANIMALS.map((_, side) => row(this.#name(side, 0), this.#name(side, 1))),
                flag("Typeset LaTeX between $ signs", "latex", true),
                flag("Print no board for counters", "board", "none"),
            ),
        );
        const broken = make("p", {}, "The form cannot show this file. Press Undo, or mend it under File.");
        this.element = make("div", { class: "class-form" }, fields.when(() => draft.keys, controls), fields.when(() => !draft.keys, broken));
        this.#kind.dataset.key = "question";
        this.notes = new Notes(this.element);
    }

    /** @param {Note[]} remarks The reason that nothing can be handed out, or else any warnings. */
    remark(remarks = this.#remarks) {
        this.#remarks = remarks;
        const others = remarks.filter(({ key }) => this.#problems.every((problem) => problem.key !== key));
        this.notes.show([...this.#problems, ...others]);
    }

    /** @param {boolean} isTyped The answers that are shown can then stay until there are new ones. */
    show(isTyped) {
        const { desk, keys } = this.#fields;
        this.#computing?.abort();
        this.#list.ariaBusy = "true";
        this.#fields.show();
        const kinds = questionsOf(keys).map((question) => String(question.kind ?? ""));
        for (const card of this.#cards.splice(kinds.length)) card.element.remove();
        kinds.forEach((kind, index) => {
            const old = this.#cards[index];
            if (old?.kind !== kind) {
                const card = (this.#cards[index] = new Card(desk, index, kind, (to, action) => this.#move(index, to, action)));
                if (old) old.element.replaceWith(card.element);
                else this.#list.append(card.element);
            }
            this.#cards[index].fields.show();
        });
        this.#list.classList.toggle("is-stale", !isTyped);
    }

    /** Works out each question's answer, or what is wrong with it. */
    async compute() {
        const { engine, draft } = this.#fields.desk;
        this.#computing?.abort();
        const { signal } = (this.#computing = new AbortController());
        // A mistake in the whole file is reported with the sheets.
        const previews = await engine.search("class.previews", draft.state.text, { signal }).catch(() => []);
        if (signal.aborted) return;
        this.#problems = this.#cards.flatMap((card, index) => card.preview(previews[index] ?? []));
        this.remark();
        this.#list.ariaBusy = "false";
        this.#list.classList.remove("is-stale");
    }

    /**
     * A box for the name of one side's animals, or for its plural.
     * @param {number} side
     * @param {0 | 1} number
     */
    #name(side, number) {
        const fields = this.#fields;
        const names = () => ANIMALS.map((usual, at) => listOf(fields.get("animals"))[at] ?? usual);
        const forms = () => [...names()[side].replace(new RegExp(`^${ANIMALS[side]}(?=/|$)`), "").split("/"), ""].slice(0, 2);
        const change = (/** @type {string} */ typed, /** @type {HTMLElement} */ typist) => {
            const [one, many] = forms().with(number, typed.replaceAll("/", " ").trim());
            const animals = names().with(side, [one || ANIMALS[side], many].filter(Boolean).join("/"));
            fields.edit([fields.setting("animals", String(animals) === String(ANIMALS) ? null : animals)], { typist });
        };
        return fields.box(number ? `Several ${ANIMALS[side]}s are` : `A ${ANIMALS[side]} is called`, () => forms()[number], change);
    }

    #add() {
        const kind = this.#kind.value;
        this.#fields.edit([{ add: { kind, ...KINDS[kind].first } }]);
        this.#cards.at(-1)?.element.classList.add("is-new");
        const box = KINDS[kind].first?.prompt && this.#cards.at(-1)?.element.querySelector("textarea");
        box?.focus();
        box?.select();
    }

    /**
     * @param {number} from
     * @param {number | null} to
     * @param {string} action The button that keeps the focus.
     */
    #move(from, to, action) {
        this.#fields.edit([{ move: [from, to] }]);
        for (const { element } of this.#cards) element.classList.remove("is-new");
        const card = this.#cards[to ?? from] ?? this.#cards.at(-1);
        if (card) card.focus(action);
        else this.#kind.focus();
    }
}
